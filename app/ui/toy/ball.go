package toy

import (
	"math"

	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
)

const (
	flightFrames = 14
	ballRoom     = 45 // how far from the middle the fox can pick it up, and keep its head on the screen
)

// ball is the player's, from the throw until it rolls back. Places are from the fox's origin.
type ball struct {
	phase   ballPhase
	frame   int
	mouth   float64 // how high it is carried
	zoom    float64 // as the fox has
	turning bool    // in a mouth that does not draw it
	x       float64 // where it lands, or is dropped
}

type ballPhase int

const (
	inHand ballPhase = iota
	thrown
	inMouth
	rollingBack
)

var mouthHeights = map[pet.Stage]float64{pet.Kit: 28, pet.Young: 52, pet.Grown: 62, pet.Elder: 56}

// fetch throws the ball towards a place on the screen, from the fox's usual one, and sends the fox after it.
func (l *leisure) fetch(v pet.View, towards float64) {
	plan := l.Plan(scene.Look(v))
	towards, l.visit, l.leaning = towards+l.camera, visit{}, false
	left := towards < l.X
	reach := math.Copysign(l.Zoom*actor.BallReach, towards-l.X)
	stop := min(max(towards-reach, l.camera-ballRoom), l.camera+ballRoom)
	plan.Face(left).Hold("stand", 5)
	if l.Calm || left != (stop < l.X) {
		stop = l.X
	} else {
		plan.Go("trot", stop)
	}
	plan.Play("pick_up", left)
	if !l.Calm {
		plan.Go("carry", l.camera-reach/4)
	}
	l.Do(plan.Play("greet", false).Steps()...)
	l.ball = ball{phase: thrown, x: stop + reach, mouth: l.Zoom * mouthHeights[v.Stage], zoom: l.Zoom}
	l.Sound("touch/throw")
}

func (b *ball) beat(a *actor.Actor) {
	b.frame++
	step, frame, _ := a.Doing()
	if b.turning = b.phase == inMouth && step.Move == "about"; b.turning {
		across := b.zoom * (1 - 2*(float64(frame)+0.5)/float64(step.Move.Frames()))
		if b.x = a.X - 55*across; step.Left {
			b.x = a.X + 55*across
		}
	}
	switch {
	case b.phase == thrown && step.HasBall(frame):
		b.phase = inMouth
		a.Sound("touch/catch")
	case b.phase == thrown && step.CalledAway(),
		b.phase == inMouth && step.Move != "pick_up" && step.Move != "carry" && step.Move != "about":
		if b.phase == inMouth {
			b.x = a.X
		}
		b.phase, b.frame = rollingBack, 0
	case b.phase == rollingBack && b.frame > flightFrames:
		b.phase = inHand
	}
}

// placed is the ball on its way, larger as it is nearer the player.
func (b *ball) placed(camera float64) vector.Placed {
	t := min(float64(b.frame)/flightFrames, 1)
	near, height := (1-t)*(1-t), 150*(1-t)*(1-t)*math.Abs(math.Sin(2.5*math.Pi*t*t+0.9))+90*math.Max(0, math.Sin(math.Pi*t/0.6))
	switch b.phase {
	case thrown:
	case rollingBack:
		near, height = t*t, 34*(1-t)*math.Abs(math.Cos(2.5*math.Pi*t))
	default:
		if !b.turning {
			return vector.Placed{}
		}
		near, height = 0, b.mouth
	}
	zoom := b.zoom + 1.2*near
	return vector.Placed{Picture: vector.Zoomed{Picture: fox.Ball{}, Zoom: zoom}, X: b.x + (camera-b.x)*near, Y: 130*near - height - 13*zoom}
}
