package toy

import (
	"math"

	"foxling/app/scene/landscape"
	meadowart "foxling/assets/meadow"
	"foxling/pet"
)

const (
	// In the wide meadow the fox's X is also where the camera would be to have it in the middle.
	furthest   = landscape.Width - glassSide
	hopFrames  = 6
	nearMiddle = 14 // where no hop is needed
)

// resetPlace puts a fox that has been unseen in the clearing, or asleep by its den.
func (f *meadowFox) resetPlace(v pet.View) {
	if f.X, f.visit, f.use = 0, (visit{}), (use{}); f.meadow != nil && v.State != pet.Asleep {
		f.X = furthest / 2
	}
	f.camera = f.X
	f.family.Resettle()
}

// inRange is the nearest place that the camera can be at.
func (f *meadowFox) inRange(x float64) float64 {
	if f.meadow == nil {
		return 0
	}
	return min(max(x, 0), furthest)
}

// moveCamera eases it after the fox, leaning towards a spot for as long as the fox stays by that and has no need.
func (f *meadowFox) moveCamera(v pet.View) {
	goal := f.X
	if way := f.X + foxX - meadowart.Spots[f.visit.spot].X; math.Abs(way) < 1.5*besideSpot && f.visit.staying && v.State == pet.Idle {
		goal -= 62*landscape.Approach(f.visit.spot) + glassMiddle - foxX
	}
	if off := f.inRange(goal) - f.camera; f.Calm && f.inThing() {
		f.camera += off
	} else if math.Abs(off) > 2 {
		f.camera += off / 5
	}
}

// hopToMiddle brings the fox, if that is wanted, to where the camera can have it in the middle and a need is plain to see.
func (f *meadowFox) hopToMiddle(wanted bool) {
	off := f.X - f.inRange(f.X)
	if f.hopLeft > 0 {
		f.X -= off / float64(f.hopLeft)
		f.hopLeft--
	} else if wanted && math.Abs(off) > nearMiddle {
		f.hopLeft = hopFrames
	}
}

func (f *meadowFox) hopHeight() float64 { return 16 * math.Sin(math.Pi*float64(f.hopLeft)/hopFrames) }
