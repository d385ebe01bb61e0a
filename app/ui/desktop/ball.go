package desktop

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/platform"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/widgets"
)

const (
	ballSide   = 30 // of its window, in the fox's units
	flightTime = 1300 * time.Millisecond
)

// ball draws a fetch's ball in a window of its own, from the throw until the fox has it.
type ball struct {
	actor.Ball
	window   *platform.Overlay
	from, to image.Point // the window's corner
	rise     float64
	flown    time.Duration
}

// fetch throws the ball from the pointer, and sends the fox after it.
func (f *Fox) fetch() {
	e, window := f.body.Fetch(fox.BallReach, f.staying()), f.ball.window
	f.ball = ball{
		Ball: f.actor.Fetch(e, f.view()), window: window, rise: 200 * f.body.Unit,
		from: f.desk.Pointer, to: f.body.Feet().Add(f.span(e.Ball-ballSide/2, -13-ballSide/2)),
	}
	k := widgets.NewKit(window.Canvas(), f.sprites.kit.Zoom)
	sprite := k.Sprite(fox.Ball{})
	window.SetContent(widgets.Loose(k.Centre(sprite, ballSide/2, ballSide/2)))
	window.Show(f.ball.from, fyne.NewSquareSize(ballSide*k.Zoom))
	k.FollowScale()
	window.Shape(partOf(sprite))
}

func (b *ball) flying() bool { return b.Ball == actor.Thrown && b.flown < flightTime }

// fly is an arc, and then two smaller bounces.
func (b *ball) fly(passed time.Duration) {
	if !b.flying() {
		return
	}
	b.flown += passed
	t := min(b.flown.Seconds()/flightTime.Seconds(), 1)
	const lands = 0.5
	first := min(t/lands, 1)
	height := float64(b.to.Y-b.from.Y)*(1-first*first) + b.rise*4*first*(1-first)
	if t > lands {
		height = b.rise * (1 - t) * math.Abs(math.Sin(2*math.Pi*(t-lands)/(1-lands)))
	}
	b.window.Move(image.Pt(b.to.X+int(float64(b.from.X-b.to.X)*(1-t)*(1-t)), b.to.Y-int(height)))
}

func (b *ball) follow(a *actor.Actor) {
	if b.Ball = b.Follow(a); b.Ball != actor.Thrown {
		b.putAway()
	}
}

func (b *ball) putAway() {
	b.window.Hide()
	b.Ball = actor.InHand
}
