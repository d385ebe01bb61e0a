// Package padtest is a desk with fake gamepads on it, under a clock that is moved by hand.
package padtest

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/platform/pad"
	"foxling/widgets/input"
)

// Desk implements pad.Desk.
type Desk struct {
	Plugged []pad.State
	Focus   func() fyne.Window
	Keyed   bool // a key has been pressed
	OnFrame func(now time.Time)
	now     time.Time
}

// Pads implements pad.Desk.
func (d *Desk) Pads() []pad.State { return d.Plugged }

// Focused implements pad.Desk.
func (d *Desk) Focused() fyne.Window { return d.Focus() }

// TakeInputSeen implements pad.Desk.
func (d *Desk) TakeInputSeen() (was bool) {
	was, d.Keyed = d.Keyed, false
	return was
}

// Frames runs that many sixtieths of a second.
func (d *Desk) Frames(n int) {
	for range n {
		d.now = d.now.Add(time.Second / 60)
		d.OnFrame(d.now)
	}
}

// Plug adds a pad at rest.
func (d *Desk) Plug() {
	d.Plugged = append(d.Plugged, pad.State{ID: len(d.Plugged)})
	d.Frames(1)
}

// Unplug takes the last pad away.
func (d *Desk) Unplug() {
	d.Plugged = d.Plugged[:len(d.Plugged)-1]
	d.Frames(2)
}

// Hold keeps a button of the first pad down for some frames.
func (d *Desk) Hold(b input.Button, frames int) {
	d.Plugged[0].Down[b] = true
	d.Frames(frames)
	d.Plugged[0].Down[b] = false
	d.Frames(2)
}

// Tap presses buttons of the first pad in turn.
func (d *Desk) Tap(buttons ...input.Button) {
	for _, b := range buttons {
		d.Hold(b, 2)
	}
}

// Tilt moves the first pad's stick, and leaves it there.
func (d *Desk) Tilt(x, y float64) {
	d.Plugged[0].X, d.Plugged[0].Y = x, y
	d.Frames(1)
}
