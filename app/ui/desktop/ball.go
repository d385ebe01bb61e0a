package desktop

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/platform"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/scaled"
)

const (
	ballSide   = 30  // of its window, in the fox's units
	throwRange = 620 // likewise
	flightTime = 1300 * time.Millisecond
)

// ball has a window of its own from the throw until the fox has it. A nil one is put away.
type ball struct {
	window   *platform.Overlay
	from, to image.Point // the window's corner
	rise     float64
	flown    time.Duration
	out      bool
}

// fetch throws the ball from the pointer to the fox's roomier side, and sends the fox after it.
func (f *Fox) fetch() {
	left, way := f.body.Inwards(), 1.0
	if left {
		way = -1
	}
	run := way * min(f.body.Room(left), throwRange)
	p := f.newPlan().Face(left).Hold("stand", 6)
	if start := p.X; f.staying() {
		run = 0
		p.Play("pick_up", left)
	} else {
		p.Go("trot", start+run).Play("pick_up", left).Go("carry", start)
	}
	f.actor.Do(p.Play("greet", false).Steps()...)

	if f.ball == nil {
		f.ball = &ball{window: platform.New(f.app, lang.Say("roaming.ball"))}
	}
	b, m := f.ball, scaled.New(f.ball.window.Canvas(), f.picture.Zoom)
	b.from, b.to = f.desk.Pointer, f.body.Feet().Add(f.span(run+way*actor.BallReach-ballSide/2, -13-ballSide/2))
	b.rise, b.flown, b.out = 200*f.body.Unit, 0, true
	sprite := widgets.NewSprite(m.Easel, fox.Ball{})
	b.window.SetContent(widgets.Loose(m.Centre(sprite, ballSide/2, ballSide/2)))
	b.window.Show(b.from, fyne.NewSquareSize(ballSide*m.Zoom))
	m.Easel.FollowScale()
	b.window.Shape(partOf(sprite))
	f.pages.Speaker.Play("touch/throw")
}

func (b *ball) flying() bool { return b != nil && b.out && b.flown < flightTime }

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

// follow puts the ball away once the fox has it, or has been called away.
func (b *ball) follow(a *actor.Actor) {
	if b == nil || !b.out {
		return
	}
	switch step, frame, _ := a.Doing(); {
	case step.HasBall(frame):
		a.Sound("touch/catch")
		b.putAway()
	case step.CalledAway():
		b.putAway()
	}
}

func (b *ball) putAway() {
	if b != nil && b.out {
		b.window.Hide()
		b.out = false
	}
}
