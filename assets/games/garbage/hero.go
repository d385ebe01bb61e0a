package garbage

import (
	"foxling/assets/fox"
	"foxling/assets/vector"
)

// Outfit is one of the hero's looks.
type Outfit int

// The outfits.
const (
	Cape Outfit = iota // with a mask and a badge
	Vest               // with a cap
)

// Outfits is how many there are to choose from.
const Outfits = 2

// Move is one of the hero's animations, all of which loop.
type Move int

// The moves.
const (
	Stand Move = iota
	Run
	Cheer
	Faint
)

// Frames is the length of the move.
func (m Move) Frames() int {
	switch m {
	case Cheer:
		return 6
	case Faint:
		return 4
	default:
		return 8
	}
}

// Hero is the fox as Garbage Boy, 64 by 52 with the tail a little beyond.
type Hero struct {
	Outfit Outfit
	Move   Move
	Frame  int
	Sack   bool     // he carries litter
	Look   fox.Look // the zero Look is the stock fox
}

// Paint implements vector.Picture.
func (h Hero) Paint(pen vector.Pen) {
	t := beatOf(h.Frame, h.Move.Frames())
	var p pose
	switch h.Move {
	case Run:
		p = galloping(t)
	case Cheer:
		p = cheering(t)
	case Faint:
		p = reeling(t)
	default:
		p = standing(t)
	}
	paintShadow(pen.Move(-2, 0), 24, 23-p.lift)
	p.paint(pen, h)
	if h.Move == Faint {
		paintStars(pen.Move(10, -27), t)
	}
}

func standing(t beat) pose {
	return pose{
		stretch: 0.015 * t.swing(0), nod: -3 + 2*t.swing(0.12), ears: 4 * t.swing(0.25),
		tail: 7 * t.swing(0.37), cape: -14 + 5*t.swing(0.2), wind: t,
		fore: [2]leg{{-12, 8}, {4, -4}}, hind: [2]leg{{-10, 12}, {16, -14}},
		eyes: "open", mouth: "smile",
	}
}

// galloping is at full stretch a quarter of the way through, and gathered at three quarters.
func galloping(t beat) pose {
	p := pose{
		lift: 2 + 2.5*t.swing(0.02), pitch: -8 * t.swing(-0.2), stretch: 0.06 * t.swing(0),
		nod: 2 + 5*t.swing(-0.1), ears: -16 + 9*t.swing(0.25),
		tail: -5 + 10*t.swing(0.3), cape: 8 + 10*t.swing(0.15), wind: 2 * t,
		eyes: "open", mouth: "laugh",
	}
	for side, lag := range [...]float64{0.06, -0.05} {
		p.fore[side] = leg{-16 - 60*t.swing(lag), 28 + 38*t.swing(lag-0.3)}
		p.hind[side] = leg{12 + 52*t.swing(lag), 8 + 24*t.swing(lag+0.15)}
	}
	return p
}

func cheering(t beat) pose {
	return pose{
		lift: 6 + 3.5*t.swing(0), pitch: -32 - 6*t.swing(0), nod: 18 + 6*t.swing(0.2), ears: 8 * t.swing(0.25),
		tail: 24 + 12*t.swing(0.3), cape: 16 + 12*t.swing(0.2), wind: t,
		fore: [2]leg{{-70 - 22*t.swing(0.1), -15}, {-42 + 22*t.swing(0.1), -20}}, hind: [2]leg{{12, 20}, {40, 4}},
		eyes: "happy", mouth: "laugh",
	}
}

func reeling(t beat) pose {
	return pose{
		lift: -6, pitch: 4, nod: 7 + 7*t.swing(0), ears: -34 + 8*t.swing(0.25),
		tail: -22 + 6*t.swing(0.25), cape: -20,
		fore: [2]leg{{-88, 0}, {-78, -14}}, hind: [2]leg{{95, 20 + 20*t.swing(0)}, {74, 10}},
		eyes: "dizzy", mouth: "tongue",
	}
}
