package meadow

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// Behind appends what moves behind the fox, at a frame counted at 12 a second.
// A mood always gives the same props in the same order.
func Behind(dst []vector.Placed, m Mood, frame int) []vector.Placed {
	switch m {
	case Day:
		return append(dst,
			drift{cloud{Day, 56}, 204, 70, 32, 1100}.at(frame),
			drift{cloud{Day, 62}, 324, 108, -30, 1500}.at(frame),
			birdsAt(frame))
	case Rain:
		return append(dst,
			drift{cloud{Rain, 110}, 304, 122, 36, 700}.at(frame),
			flameAt(frame),
			rippleAt(frame, 90, 303),
			rippleAt(frame+7, 296, 299))
	case Night:
		return append(dst,
			drift{cloud{Night, 64}, 322, 126, 36, 1500}.at(frame),
			flameAt(frame),
			starAt(frame, 41, 172, 66),
			shootingStarAt(frame))
	case Dusk:
		return append(dst,
			drift{cloud{Dusk, 60}, 194, 72, 22, 1300}.at(frame),
			drift{cloud{Dusk, 60}, 326, 116, -30, 1700}.at(frame),
			starAt(frame, 53, 334, 58))
	}
	return dst
}

// InFront is like Behind, for what moves in front of the fox.
func InFront(dst []vector.Placed, m Mood, frame int) []vector.Placed {
	switch m {
	case Day:
		dst = append(dst, butterflyAt(frame))
	case Rain:
		dst = append(dst, vector.Placed{Picture: shower(rig.Wrap(frame, showerFrames))})
	case Night:
		for _, f := range fireflies {
			dst = append(dst, f.at(frame))
		}
	case Dusk:
		for _, f := range leafFalls {
			dst = append(dst, f.at(frame))
		}
	}
	return dst
}

// wave swings from 0 up to 1, down to -1 and back once in a period.
func wave(frame, period int) float64 { return rig.Wave(rig.Phase(frame, period)) }

// notch rounds to a pose, so that a prop has few pictures to cache.
func notch(v float64) int8 { return int8(math.Round(v)) }
