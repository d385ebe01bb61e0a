package ocean

import "foxling/assets/vector"

// look is the colour and the life of one dream.
type look struct {
	water   vector.Dyes
	light   uint32  // of shafts, ripples and motes
	shadow  uint32  // of the nearest fronds
	shafts  []spot  // size is their strength
	ripples bool    // the surface is open
	current float64 // units a second, to the right
	weed    string  // the part that sways
	leaves  vector.Dyes
	tall    []float64 // where tall and short weeds are rooted
	short   []float64
	bubbles int
	mote    string
	motes   int
	sink    float64 // of motes, in units a second
}

func depths(surface, shallow, middle, deep uint32) vector.Dyes {
	return vector.Dyes{0x84D6CC: surface, 0x3C9DB0: shallow, 0x2F74A0: middle, 0x34508E: deep}
}

func leaves(lit, shaded uint32) vector.Dyes { return vector.Dyes{0x4E9E6C: lit, 0x2F7A5C: shaded} }

var looks = [dreams]look{
	pond: {
		water: depths(0x9AD6A4, 0x429C88, 0x28786F, 0x1B5558), light: 0xF6FFC8, shadow: 0x0C2E33,
		shafts: []spot{{250, 0, 1}, {430, 0, 0.7}, {620, 0, 1}}, ripples: true,
		weed: "pondweed", leaves: leaves(0x4E9E6C, 0x2F7A5C), tall: []float64{92, 896}, short: []float64{150, 388, 620, 842},
		bubbles: 10, mote: "mote", motes: 16, sink: -5,
	},
	river: {
		water: depths(0x9CD4DA, 0x4A93AC, 0x326E8E, 0x24496A), light: 0xE4FAFF, shadow: 0x10263C,
		shafts: []spot{{330, 0, 0.7}, {560, 0, 1}}, ripples: true, current: 110,
		weed: "ribbon", leaves: leaves(0x4C9A86, 0x2F7470), tall: []float64{40, 120, 836}, short: []float64{250, 470, 560, 770},
		bubbles: 10, mote: "streak", motes: 16,
	},
	reef: {
		water: depths(0x7EE0D6, 0x2C9FC0, 0x236CAC, 0x2E4290), light: 0xE8FFF4, shadow: 0x191C52,
		shafts: []spot{{220, 0, 1}, {450, 0, 1}, {690, 0, 0.7}}, ripples: true,
		weed: "sea-pen", leaves: leaves(0x52C0B4, 0x2F8F9E), tall: []float64{34, 922}, short: []float64{196, 592, 776},
		bubbles: 16, mote: "mote", motes: 10, sink: -8,
	},
	lake: {
		water: depths(0x86B4CE, 0x466F98, 0x2C4A72, 0x1B2C4C), light: 0xEAF6FF, shadow: 0x0C152B,
		shafts: []spot{{584, 0, 1}, {614, 0, 0.7}},
		weed:   "stalk", leaves: leaves(0x8FAEC6, 0x56769A), tall: []float64{110, 884}, short: []float64{190, 550},
		bubbles: 4, mote: "flake", motes: 30, sink: 17,
	},
	moon: {
		water: depths(0x54489A, 0x332E78, 0x22215A, 0x17173F), light: 0xC9E4FF, shadow: 0x090922,
		shafts: []spot{{600, 0, 0.5}, {740, 0, 0.5}}, ripples: true,
		weed: "lamp-kelp", leaves: leaves(0x5752AC, 0x3A3884), tall: []float64{96, 896}, short: []float64{150, 430, 610},
		bubbles: 6, mote: "spark", motes: 24, sink: -9,
	},
	endless: {
		water: depths(0xF0B0A8, 0x7A70AC, 0x2E5488, 0x142C54), light: 0xFFE8C8, shadow: 0x08142C,
		shafts: []spot{{340, 0, 0.7}, {480, 0, 1}, {640, 0, 0.7}}, ripples: true,
		weed: "lamp-kelp", leaves: leaves(0x3C8C9C, 0x286478), tall: []float64{44, 914}, short: []float64{130, 820},
		bubbles: 12, mote: "mote", motes: 20, sink: -6,
	},
}
