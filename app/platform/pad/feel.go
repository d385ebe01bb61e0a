package pad

import (
	"math"
	"time"

	"foxling/widgets/input"
)

// How a pad feels.
const (
	deadZone    = 0.25 // of the stick's travel
	fullTilt    = 0.95 // few sticks reach 1 all the way round
	leanOn      = 0.5  // of the tilt beyond the dead zone: from here the stick is a direction,
	leanOff     = 0.3  // and it stays one down to here
	triggerPull = 0.3  // a trigger runs from −1 to 1, and one that a pad lacks is 0
	repeatAfter = 400 * time.Millisecond
	repeatEvery = 120 * time.Millisecond
)

// tilt is a stick's place with the dead zone taken out, of length 0 to 1.
type tilt struct{ x, y float64 }

func tiltOf(s State) tilt {
	length := math.Hypot(s.X, s.Y)
	if length > deadZone {
		scale := min((length-deadZone)/(fullTilt-deadZone), 1) / length
		return tilt{s.X * scale, s.Y * scale}
	}
	return tilt{}
}

// lean is the one direction that a tilt stands for, or None. It favours the
// last one, so that a stick held near an edge does not chatter.
func (t tilt) lean(last input.Action) input.Action {
	along := [...]float64{input.Up: -t.y, input.Left: -t.x, input.Down: t.y, input.Right: t.x}
	best, most := input.None, leanOn
	if along[last] > leanOff {
		best, most = last, max(along[last]+leanOn-leanOff, leanOn)
	}
	for direction, far := range along {
		if far > most {
			best, most = input.Action(direction), far
		}
	}
	return best
}

func repeats(a input.Action) bool {
	return a >= input.Up && a <= input.Right || a == input.PageUp || a == input.PageDown
}
