package monster

import "foxling/assets/vector"

// Kind is a type of monster.
type Kind int

// The kinds.
const (
	Goblin Kind = iota
	Imp
	Troll
)

// Looks is how many variations each kind has.
const Looks = 4

// build is a kind's proportions, in the sheet's units but for size.
type build struct {
	name           string  // starts the ids of its parts
	size           float64 // of the whole
	headY          float64
	shoulderX      float64
	shoulderY      float64
	limb, hip, fat float64 // limb scales arms and feet; fat is half the body's width
	looks          [Looks]look
}

type look struct {
	hat                            string
	skin, shade, cloth, clothShade uint32
}

var builds = [...]build{
	Goblin: {"goblin", 0.76, -82, 22, -46, 1, 12, 28, [Looks]look{
		{"tuft", 0x93BE58, 0x679A4E, 0x7A5A8C, 0x634774},
		{"toadstool", 0x7FB48C, 0x569078, 0xA0673F, 0x7B4836},
		{"pot", 0xB3C45A, 0x869E48, 0xC04A5A, 0x96384E},
		{"bandana", 0x74B566, 0x4C8E58, 0x4A6AA5, 0x3C4F86},
	}},
	Imp: {"imp", 0.64, -80, 17, -43, 0.9, 9, 22, [Looks]look{
		{"flame", 0xE2596B, 0xB53C5C, 0x6E3A66, 0x552C54},
		{"curl", 0xA67AD4, 0x7D56B0, 0x5C3F8C, 0x46306E},
		{"crown", 0xDC6FAE, 0xAF4C90, 0x61408A, 0x4A3070},
		{"goggles", 0x8A82DE, 0x655AB8, 0x9A4474, 0x76335E},
	}},
	Troll: {"troll", 0.81, -92, 37, -60, 1.35, 19, 38, [Looks]look{
		{"sprout", 0x8CA9C6, 0x667FA6, 0x8E5C40, 0x6E4234},
		{"shrooms", 0x7FB0B8, 0x598798, 0x7A5A8C, 0x634774},
		{"nest", 0x9EA3C8, 0x7578A6, 0xB0505A, 0x883C4E},
		{"daisies", 0x7699C4, 0x5673A4, 0xC08A48, 0x98643C},
	}},
}

// dyes turns the sheets' colours, which are the first goblin's, into the look's.
func (l look) dyes() vector.Dyes {
	drawn := builds[Goblin].looks[0]
	return vector.Dyes{drawn.skin: l.skin, drawn.shade: l.shade, drawn.cloth: l.cloth, drawn.clothShade: l.clothShade}
}
