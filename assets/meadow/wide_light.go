package meadow

import (
	"regexp"
	"slices"
	"strconv"
	"sync"

	"foxling/assets/vector"
)

var seasonColumn = map[string]int{spring: 0, summer: 1, autumn: 2, winter: 3}

// seasonPalette gives each colour of the sheets by day in each season.
var seasonPalette = map[uint32][4]uint32{
	0xC0DED3: {0xC6E2D8, 0xB8DCD6, 0xDDD6C4, 0xD2DEEE}, // farthest range
	0xA3CFCB: {0xA9D0D0, 0x9CCACB, 0xBFBCBC, 0xBCCCE6}, // mountains
	0x8FC1C4: {0x96C0CA, 0x88BAC4, 0xABA8B4, 0xA4B8DA}, // their shade
	0x72B09A: {0x78B6A0, 0x68A892, 0x9A9880, 0x86A6B8}, // far pines
	0x8CC4A4: {0x98CEA8, 0x8CC09A, 0xC8B484, 0xDCE7F5}, // far hill
	0x7CB89E: {0x84C29C, 0x76B288, 0xC49C6C, 0xC8D8EE}, // middle hill
	0x559B76: {0x559B76, 0x4C946E, 0x5C8868, 0x4F8680}, // firs
	0x3F826C: {0x3F826C, 0x387A64, 0x466E5E, 0x3B6C72}, // their shade
	0x559B77: {0x66AC74, 0x559B66, 0xBC7444, 0x4F8680}, // bushes
	0x3F826D: {0x4A9068, 0x3F825E, 0x985040, 0x3B6C72}, // their shade
	0xA5CF7E: {0xA8D684, 0xC2CE70, 0xDCB464, 0xE2EBF8}, // near hill
	0xC6DE7C: {0xC8E68A, 0xC6DA6C, 0xD4CC7C, 0xF8FAFE}, // far grass
	0x8FC163: {0x88C66E, 0x82B654, 0xA0A256, 0xD6E3F4}, // near grass
	0xDCE994: {0xE0F0A6, 0xE8E690, 0xECDA98, 0xFFFFFF}, // clearing
	0x6FAA5A: {0x6CB262, 0x66A04E, 0x9A8644, 0xB8CAE4}, // tufts and shadows
	0x5C9458: {0x62A45E, 0x4C8A52, 0xA08446, 0xB49E84}, // reeds
	0xBDE8DE: {0xBDE8DE, 0xA8E2DC, 0xB8D8CE, 0xD4ECF8}, // far water
	0x5FB4C4: {0x66BACC, 0x4CACC4, 0x5C9EAE, 0x9CCAE8}, // near water
	0x4C98A4: {0x4C98A4, 0x3C8C9C, 0x4C8490, 0x8CB2D8}, // shadows on it
	0xF1EADA: {0xF1EADA, 0xF1EADA, 0xF6EEDE, 0xA8989A}, // birches
	0x3F8562: {0x3F8C66, 0x3C7F56, 0x74603E, 0x52769A}, // verge
	0x2A6354: {0x2A6756, 0x265E4C, 0x503C38, 0x34506F}, // foreground
}

// A sky is the colours of its zenith, its middle and its horizon.
type sky [3]uint32

// sheetSky is the sky as the sheet has it.
var sheetSky = sky{0x6FC3CF, 0xB4E2D8, 0xFFF1C9}

var daySkies = map[string]sky{
	spring: {0x7CC8DA, 0xBFE6E0, 0xFFF3DA},
	summer: {0x54B6D8, 0xA4DEE0, 0xFFF1C0},
	autumn: {0x7AB8C6, 0xC8DED0, 0xFFE4B4},
	winter: {0x86B6E0, 0xC2DCF0, 0xFCEEE4},
}

// An hour is the light of a time of day.
type hour struct {
	dry, wet     sky
	white, black uint32 // what those become on the land
	cloud        uint32
	shade        uint32
	shadeAmount  float64
}

var hours = map[string]hour{
	dawn:  {sky{0x8C9CD4, 0xEEBCC8, 0xFFE4B0}, sky{0x7C82A6, 0xB4A8BA, 0xE6D0C2}, 0xFAE6E6, 0x10081E, 0xFFE6DE, 0xE89CA8, 0.1},
	day:   {sheetSky, sky{0x66809A, 0x93AEB9, 0xCBD9D0}, 0xFFFFFF, 0x000000, 0xFFFBEE, 0x4A6484, 0},
	dusk:  {sky{0x54488A, 0xCC7C98, 0xFFBC7C}, sky{0x4A4668, 0x86708C, 0xC89C90}, 0xC8B8D0, 0x0C0624, 0xF2AEA4, 0x7A3C6A, 0.2},
	night: {sky{0x1C1E48, 0x343A78, 0x6A62A0}, sky{0x1C2240, 0x30385E, 0x50567E}, 0x6C80C0, 0x04061E, 0x4C5090, 0x242C68, 0.36},
}

func (w Wide) sky() sky {
	h := hours[w.Light]
	switch {
	case w.Wet && w.Season == winter:
		for i, c := range h.wet {
			h.wet[i] = vector.Mix(c, w.lit(0xE4E8FA), 0.3)
		}
		return h.wet
	case w.Wet:
		return h.wet
	case w.Light == day:
		return daySkies[w.Season]
	}
	return h.dry
}

// lit is a daylight colour as it looks in this light and weather.
func (w Wide) lit(rgb uint32) uint32 {
	switch {
	case w.Wet && w.Season == winter:
		rgb = between(0x080C18, 0xE6EAF4, rgb)
	case w.Wet:
		rgb = between(0x040A16, 0xC0D6E0, vector.Mix(rgb, 0x8CA0A8, 0.06))
	}
	h := hours[w.Light]
	return between(h.black, h.white, rgb)
}

// Shade is the tint for whatever stands in the meadow.
func (w Wide) Shade() (rgb uint32, amount float64) {
	h := hours[w.known().Light]
	if w.Wet {
		return vector.Mix(h.shade, 0x34466C, 0.5), 0.12 + 0.8*h.shadeAmount
	}
	return h.shade, h.shadeAmount
}

// landColours is every colour that the light falls on.
var landColours = sync.OnceValue(func() (colours []uint32) {
	for _, hex := range regexp.MustCompile(`#[0-9A-F]{6}`).FindAll(slices.Concat(wideLandSVG, wideSeasonsSVG), -1) {
		rgb, _ := strconv.ParseUint(string(hex[1:]), 16, 32) // the pattern admits only what parses
		colours = append(colours, uint32(rgb))
	}
	slices.Sort(colours)
	return slices.Compact(colours)
})

func (w Wide) dyes() vector.Dyes {
	dyes := vector.Dyes{}
	for _, drawn := range landColours() {
		rgb := drawn
		if bySeason, ok := seasonPalette[drawn]; ok {
			rgb = bySeason[seasonColumn[w.Season]]
		}
		dyes[drawn] = w.lit(rgb)
	}
	sky := w.sky()
	for i, drawn := range sheetSky {
		dyes[drawn] = sky[i]
	}
	if w.Light != day {
		// Distance and water take on the colour of the sky.
		for drawn, share := range map[uint32]float64{0xC0DED3: 0.55, 0xA3CFCB: 0.35, 0x8FC1C4: 0.3, 0x8CC4A4: 0.2, 0x72B09A: 0.15} {
			dyes[drawn] = vector.Mix(dyes[drawn], vector.Mix(sky[0], sky[1], 0.7), share)
		}
		dyes[farWater] = vector.Mix(dyes[farWater], vector.Mix(sky[1], sky[2], 0.7), 0.75)
		dyes[nearWater] = vector.Mix(dyes[nearWater], sky[0], 0.5)
	}
	if w.lampLit() {
		dyes[lampGlass], dyes[wick] = 0xFFDC86, 0xFFEDB8
	}
	return dyes
}

const farWater, nearWater, lampGlass, wick = 0xBDE8DE, 0x5FB4C4, 0xFFE9B4, 0xFFC247

func cloudDyes(body, shade uint32) vector.Dyes { return vector.Dyes{0xFFFBEE: body, 0xDCEEE4: shade} }

// between goes from one colour to another, each channel as far as that channel of by is towards full.
func between(from, to, by uint32) (rgb uint32) {
	for shift := 0; shift < 24; shift += 8 {
		a, b, t := from>>shift&0xFF, to>>shift&0xFF, by>>shift&0xFF
		rgb |= (a*(0xFF-t) + b*t) / 0xFF << shift
	}
	return rgb
}
