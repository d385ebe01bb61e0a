package widgets

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/widgets/input"
)

// EachFrame calls tick on the UI thread just before Fyne would paint, 60 times
// a second, until stop is called. Unlike a ticker it adds no wake-ups of its
// own, and cannot pile up under load.
func EachFrame(tick func(now time.Time)) (stop func()) {
	a := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		now := time.Now()
		input.Frame(now)
		tick(now)
	}}
	a.Start()
	return a.Stop
}

// Beat picks the 12 moments a second at which poses change.
type Beat struct{ next time.Time }

const beatTime = time.Second / 12

// Left is the time until the next pose, and never more than one beat.
func (b *Beat) Left(now time.Time) time.Duration { return min(max(b.next.Sub(now), 0), beatTime) }

// Due reports whether it is time for the next pose. Missed beats are dropped.
func (b *Beat) Due(now time.Time) bool {
	switch late := now.Sub(b.next); {
	case late > beatTime || late < -beatTime:
		b.next = now
	case late < 0:
		return false
	}
	b.next = b.next.Add(beatTime)
	return true
}
