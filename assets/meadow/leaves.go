package meadow

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

type leaf struct {
	rock  int8 // -4 to 4
	shown int8 // 1 for a trace, to leafShown
}

const leafShown = 6

func (l leaf) Paint(pen vector.Pen) {
	pen.Turn(-11 * float64(l.rock)).Fade(float64(l.shown) / leafShown).Draw(air.Part("fallen-leaf"))
}

// leafFall is a leaf's way from a twig to the grass, where it fades.
type leafFall struct {
	fromX, fromY, toX, toY float64
	headStart              int // frames
}

var leafFalls = [...]leafFall{{100, 58, 84, 282, 40}, {62, 84, 38, 290, 110}, {84, 68, 108, 262, 180}}

func (f leafFall) at(frame int) vector.Placed {
	const fade, fall, lie = 12, 160, 26
	const period = fade + fall + lie + fade
	n := rig.Wrap(frame+f.headStart, period)
	fallen := rig.Ease(float64(n-fade) / fall)
	swing := min(6*fallen, 6*(1-fallen), 1) * wave(n, 34)
	shown := rig.Ease(float64(min(n, period-n)) / fade)
	return vector.Placed{
		Picture: leaf{notch(4 * swing), max(notch(leafShown*shown), 1)},
		X:       f.fromX + (f.toX-f.fromX)*fallen + 13*swing,
		Y:       f.fromY + (f.toY-f.fromY)*fallen - 5*swing*swing,
	}
}
