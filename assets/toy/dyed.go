package toy

import (
	_ "embed"

	"foxling/assets/vector"
)

//go:embed dyed.svg
var motifSVG []byte

var motifSheet = vector.Load(motifSVG)

// Dyed is a Body, BareBody or Pocket in another shell: "teal", "rose", "moss",
// "midnight" or "snow". Any other id is the classic orange.
type Dyed struct {
	Picture vector.Picture
	Shell   string
}

// Paint draws the picture in the shell's colours, and prints its pattern on it.
func (d Dyed) Paint(pen vector.Pen) {
	p, ok := palettes[d.Shell]
	if !ok {
		d.Picture.Paint(pen)
		return
	}
	dyes := vector.Dyes{}
	for i, rgb := range classic {
		dyes[rgb] = p[i]
	}
	d.Picture.Paint(pen.Dye(dyes))
	switch d.Picture.(type) {
	case Body, BareBody:
		bodyPattern.paint(pen, d.Shell, width)
	case Pocket:
		pocketPattern.paint(pen, d.Shell, pocketWidth)
	}
}

// palette is a shell's colours, in the order of classic.
type palette [18]uint32

// classic is the colours as the sheets have them.
var classic = palette{
	0xF28A48, 0xE56E3B, 0xD45A34, 0xD95F38, // the plastic from top to bottom, and the ears
	0xFFD9A8, 0xFFB074, 0xB8472F, 0x8E3628, // its glint, lit edge, shaded edge and lines
	0xA63E2C, 0xC9552F, 0xFFB67C, 0xAE452E, // the bevel from top to bottom, and the rim of the nose
	0x5A3140, 0x8A5C68, 0xF7B096, 0xDE8572, // an ear's tip and its glint, its inside and the shade there
	0xF8E0BC, 0xE0B990, // the chin and its shade
}

var palettes = map[string]palette{
	"teal": {
		0x62D0C2, 0x43B5AE, 0x2F9A9C, 0x38A5A3,
		0xD9FBEE, 0xA4EEDD, 0x1F7882, 0x1B5F68,
		0x1D6C76, 0x2A8F92, 0xA4EEDD, 0x217680,
		0x1F4660, 0x5C8AA0, 0xFBC4AA, 0xE59A86,
		0xF3E7C8, 0xD3C5A0,
	},
	"rose": {
		0xFAAABA, 0xF08AA4, 0xDF6E90, 0xE67A98,
		0xFFEDEE, 0xFFD2D8, 0xBE5078, 0x96395E,
		0xAC446C, 0xD06488, 0xFFD2D8, 0xB44C72,
		0x7A3458, 0xB06C8C, 0xFFDAD2, 0xF0AEB0,
		0xFCE0D2, 0xE8B8AC,
	},
	"moss": {
		0xA3C266, 0x82A852, 0x658E46, 0x72994A,
		0xEEF7C0, 0xCBE28E, 0x476E3C, 0x385632,
		0x3F6236, 0x5C8442, 0xCBE28E, 0x486C3A,
		0x543C30, 0x8C705A, 0xF2CE9C, 0xD4A478,
		0xF0E4B8, 0xD0BE8A,
	},
	"midnight": {
		0x5654A8, 0x403E8C, 0x322E70, 0x45428F,
		0xBDB8F4, 0x8A88DC, 0x221E50, 0x1B1840,
		0x1E1A48, 0x2E2A68, 0x8A88DC, 0x262258,
		0xF2BE52, 0xFFF0B8, 0xB8A0E0, 0x8E78C4,
		0xE6DCEC, 0xB8AAD2,
	},
	"snow": {
		0xF4F9FF, 0xDDEAF8, 0xBDD3EC, 0xBCD0EA,
		0xFFFFFF, 0xFFFFFF, 0x9AB4D8, 0x6682AE,
		0x8AA4CA, 0xB0C6E4, 0xFFFFFF, 0x8AA4CA,
		0x6682AE, 0xB0C6E4, 0xF9CCD0, 0xE4A8B8,
		0xF2EEEC, 0xC4CCDE,
	},
}

const pocketWidth = 300

// pattern is where motifs are printed on the left half of a toy; the right half mirrors it.
type pattern []struct {
	motif            string // "large" and "small" suit the plastic, and "cheek" the cream
	x, y, turn, size float64
}

var (
	bodyPattern = pattern{
		{"large", 184, 70, -12, 1.15}, {"small", 156, 77, 20, 1}, {"small", 128, 79, -30, 0.75},
		{"small", 100, 82, 10, 0.55},
		{"large", 28.5, 232, 14, 0.8}, {"small", 27, 266, -20, 0.9}, {"large", 28, 302, -24, 0.72},
		{"small", 29, 336, 30, 0.9}, {"large", 28, 372, 8, 0.8}, {"small", 28, 406, -10, 0.9},
		{"small", 31, 442, 24, 0.7}, {"large", 36, 480, -18, 1.05},
		{"small", 178, 506, 0, 0.9}, {"large", 203, 507, 16, 0.8},
		{"cheek", 56, 534, -14, 1.35}, {"cheek", 72, 566, 20, 0.75},
	}
	pocketPattern = pattern{
		{"small", 17, 108, 0, 0.6}, {"small", 17.5, 123, 30, 0.5}, {"large", 24, 144, -18, 0.7},
		{"small", 43, 149, 10, 0.65}, {"small", 106, 150, -20, 0.65}, {"large", 122, 152, 14, 0.55},
		{"cheek", 30, 178, -14, 0.85},
	}
)

func (p pattern) paint(pen vector.Pen, shell string, width float64) {
	for _, half := range [...]vector.Pen{pen, pen.Move(width, 0).Scale(-1, 1)} {
		for _, at := range p {
			half.Move(at.x, at.y).Turn(at.turn).Zoom(at.size).Draw(motifSheet.Part(shell + "-" + at.motif))
		}
	}
}
