package goblins

import "foxling/assets/vector"

// Kind is a type of monster.
type Kind int

// The kinds. The last three are bosses.
const (
	Goblin Kind = iota
	Imp
	Troll
	Shaman
	Shieldbearer
	Bomber
	King
	Hag
	Giant
)

// Looks is how many variations each kind has.
const Looks = 4

// monsterBuild is a kind's proportions, in the sheet's units but for size.
type monsterBuild struct {
	name           string  // starts the ids of its parts
	size           float64 // of the whole
	headY          float64
	shoulderX      float64
	shoulderY      float64
	limb, hip, fat float64 // limb scales arms and feet; fat is half the body's width
	head           float64 // its scale
	reach          float64 // the length of an arm
	swing          float64 // the share of a pose's turn that the weapon makes
	lying          float64 // the scale at which it fits the card when down
	heavy          bool    // too much so to move far
	backed, laden  bool    // it has a part behind its body; one in front
	sheet          func(id string) *vector.Part
	looks          [Looks]look
}

type look struct {
	hat                            string // "" for the kind's own
	skin, shade, cloth, clothShade uint32
}

var builds = [...]monsterBuild{
	Goblin: {
		name: "goblin", sheet: bodyPart, size: 0.76, headY: -82, shoulderX: 22, shoulderY: -46, limb: 1, hip: 12, fat: 28,
		head: 1, reach: 24, swing: 1, lying: 1,
		looks: [Looks]look{
			{"tuft", 0x93BE58, 0x679A4E, 0x7A5A8C, 0x634774},
			{"toadstool", 0x7FB48C, 0x569078, 0xA0673F, 0x7B4836},
			{"pot", 0xB3C45A, 0x869E48, 0xC04A5A, 0x96384E},
			{"bandana", 0x74B566, 0x4C8E58, 0x4A6AA5, 0x3C4F86},
		},
	},
	Imp: {
		name: "imp", sheet: bodyPart, size: 0.64, headY: -80, shoulderX: 17, shoulderY: -43, limb: 0.9, hip: 9, fat: 22,
		head: 1, reach: 24, swing: 1, lying: 1,
		looks: [Looks]look{
			{"flame", 0xE2596B, 0xB53C5C, 0x6E3A66, 0x552C54},
			{"curl", 0xA67AD4, 0x7D56B0, 0x5C3F8C, 0x46306E},
			{"crown", 0xDC6FAE, 0xAF4C90, 0x61408A, 0x4A3070},
			{"goggles", 0x8A82DE, 0x655AB8, 0x9A4474, 0x76335E},
		},
	},
	Troll: {
		name: "troll", sheet: bodyPart, size: 0.81, headY: -92, shoulderX: 37, shoulderY: -60, limb: 1.35, hip: 19, fat: 38,
		head: 1, reach: 18, swing: 0.62, lying: 0.9, heavy: true,
		looks: [Looks]look{
			{"sprout", 0x8CA9C6, 0x667FA6, 0x8E5C40, 0x6E4234},
			{"shrooms", 0x7FB0B8, 0x598798, 0x7A5A8C, 0x634774},
			{"nest", 0x9EA3C8, 0x7578A6, 0xB0505A, 0x883C4E},
			{"daisies", 0x7699C4, 0x5673A4, 0xC08A48, 0x98643C},
		},
	},
	Shaman: {
		name: "shaman", sheet: bandPart, size: 0.68, headY: -78, shoulderX: 24, shoulderY: -44, limb: 0.95, hip: 11, fat: 26,
		head: 0.95, reach: 28, swing: 0.5, lying: 0.95,
		looks: [Looks]look{
			{"", 0x7FB48C, 0x569078, 0x35A39C, 0x257878},
			{"", 0x93BE58, 0x679A4E, 0x8E5CB8, 0x69408E},
			{"", 0x74B566, 0x4C8E58, 0xD9485A, 0xA83450},
			{"", 0xB3C45A, 0x869E48, 0x4F7CC4, 0x3C5A9A},
		},
	},
	Shieldbearer: {
		name: "shieldbearer", sheet: bandPart, size: 0.7, headY: -84, shoulderX: 27, shoulderY: -44, limb: 1.1, hip: 15, fat: 31,
		head: 0.95, reach: 24, swing: 0.5, lying: 1, laden: true,
		looks: [Looks]look{
			{"", 0xB3C45A, 0x869E48, 0x4F7CC4, 0x3C5A9A},
			{"", 0x74B566, 0x4C8E58, 0xD9485A, 0xA83450},
			{"", 0x93BE58, 0x679A4E, 0x35A39C, 0x257878},
			{"", 0x7FB48C, 0x569078, 0x8E5CB8, 0x69408E},
		},
	},
	Bomber: {
		name: "bomber", sheet: bandPart, size: 0.66, headY: -72, shoulderX: 18, shoulderY: -42, limb: 0.9, hip: 10, fat: 24,
		head: 0.88, reach: 26, swing: 1, lying: 1, backed: true,
		looks: [Looks]look{
			{"", 0x93BE58, 0x679A4E, 0xC08A48, 0x98643C},
			{"", 0xB3C45A, 0x869E48, 0x35A39C, 0x257878},
			{"", 0x7FB48C, 0x569078, 0x4F7CC4, 0x3C5A9A},
			{"", 0x74B566, 0x4C8E58, 0x8E5CB8, 0x69408E},
		},
	},
	King: {
		name: "king", sheet: bossPart, size: 0.79, headY: -88, shoulderX: 40, shoulderY: -54, limb: 1.2, hip: 19, fat: 42,
		head: 0.8, reach: 18, swing: 0.5, lying: 0.9, heavy: true, backed: true,
		looks: [Looks]look{
			{"", 0x93BE58, 0x679A4E, 0xD9485A, 0xA83450},
			{"", 0x74B566, 0x4C8E58, 0x8E5CB8, 0x69408E},
			{"", 0xB3C45A, 0x869E48, 0x4F7CC4, 0x3C5A9A},
			{"", 0x7FB48C, 0x569078, 0x35A39C, 0x257878},
		},
	},
	Hag: {
		name: "hag", sheet: bossPart, size: 0.8, headY: -88, shoulderX: 28, shoulderY: -60, limb: 0.9, hip: 20, fat: 40,
		head: 0.76, reach: 28, swing: 0.45, lying: 0.87, heavy: true,
		looks: [Looks]look{
			{"", 0x8FC4A0, 0x5F9A80, 0x8E5CB8, 0x69408E},
			{"", 0xB3C45A, 0x869E48, 0x5A5A9C, 0x42427A},
			{"", 0xA9B4D8, 0x7F88B4, 0xB0487A, 0x86345E},
			{"", 0x93BE58, 0x679A4E, 0x35A39C, 0x257878},
		},
	},
	Giant: {
		name: "giant", sheet: bossPart, size: 0.78, headY: -116, shoulderX: 44, shoulderY: -94, limb: 1.6, hip: 24, fat: 50,
		head: 0.58, reach: 20, swing: 0.3, lying: 0.85, heavy: true, laden: true,
		looks: [Looks]look{
			{"", 0xE8B490, 0xC88A70, 0x4F7CC4, 0x3C5A9A},
			{"", 0xB4B0C8, 0x8A86A6, 0xD9485A, 0xA83450},
			{"", 0xC89468, 0xA06E50, 0x35A39C, 0x257878},
			{"", 0x9CBCA8, 0x729684, 0x8E5CB8, 0x69408E},
		},
	},
}

// dyes turns the sheets' colours, which are the first goblin's, into the look's.
func (l look) dyes() vector.Dyes {
	drawn := builds[Goblin].looks[0]
	return vector.Dyes{drawn.skin: l.skin, drawn.shade: l.shade, drawn.cloth: l.cloth, drawn.clothShade: l.clothShade}
}
