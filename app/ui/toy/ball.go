package toy

import (
	"math"

	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/roam"
)

const flightFrames = 14

var mouthHeights = map[pet.Stage]float64{pet.Kit: 28, pet.Young: 52, pet.Grown: 62, pet.Elder: 56}

// ball draws a fetch's ball, from the throw until it has rolled back to the player.
type ball struct {
	actor.Ball
	frame int     // since it was thrown or dropped
	x     float64 // where it lands or is dropped, as the fox's X
}

// fetch throws the ball towards a place across the glass, and sends the fox after it.
func (f *meadowFox) fetch(v pet.View, towards float64) {
	aim, _ := f.fromFox(towards, 0)
	e := roam.FetchInToy(aim, f.camera-f.X, f.Zoom*fox.BallReach, f.Calm)
	f.visit, f.ball = visit{}, ball{Ball: f.Fetch(e, v), x: f.X + e.Ball}
}

func (b *ball) beat(a *actor.Actor) {
	b.frame++
	now := b.Follow(a)
	if now != b.Ball {
		b.frame = 0
	}
	if b.Ball == actor.Caught {
		b.x = a.X
	}
	b.Ball = now
}

// ballPicture is the ball from the fox's usual place, larger as it is nearer the player.
func (f *meadowFox) ballPicture(v pet.View) vector.Placed {
	x, t := f.ball.x, min(float64(f.ball.frame)/flightFrames, 1)
	var near, height float64
	switch step, frame, _ := f.Doing(); {
	case f.ball.Ball == actor.Thrown:
		near, height = (1-t)*(1-t), 150*(1-t)*(1-t)*math.Abs(math.Sin(2.5*math.Pi*t*t+0.9))+90*max(0, math.Sin(math.Pi*t/0.6))
	case f.ball.Ball == actor.Dropped && f.ball.frame <= flightFrames:
		near, height = t*t, 34*(1-t)*math.Abs(math.Cos(2.5*math.Pi*t))
	case f.ball.Ball == actor.Caught && step.Move == "about": // the one move of a fetch that does not draw it in the mouth
		across := 55 * f.Zoom * (2*(float64(frame)+0.5)/float64(step.Move.Frames()) - 1)
		if step.Left {
			across = -across
		}
		x, height = f.X+across, f.Zoom*mouthHeights[v.Stage]
	default:
		return vector.Placed{}
	}
	zoom := f.Zoom + 1.2*near
	return vector.Placed{Picture: vector.Zoomed{Picture: fox.Ball{}, Zoom: zoom}, X: x + (f.camera-x)*near, Y: 130*near - height - 13*zoom}
}
