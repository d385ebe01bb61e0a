package input

import (
	"time"

	"fyne.io/fyne/v2"
)

// A double click is two within DoublePress and a few units of each other.
const (
	DoublePress = 500 * time.Millisecond
	doubleReach = 6
	// longestFrame is the most that a frame counts for, so that a click that waited behind a slow one is still a second.
	longestFrame = 100 * time.Millisecond
)

// click is the last that was taken in any window. It belongs to the UI thread.
var click struct {
	canvas fyne.Canvas
	at     fyne.Position
	left   time.Duration // for a second one to follow
	turned bool
	framed time.Time
}

// TakeClick reports whether an object should act on a click. It should not on the second of a double click
// whose first has turned the page: that was meant for what is gone. A nil event is no click, and is taken.
func TakeClick(on fyne.CanvasObject, e *fyne.PointEvent) bool {
	if e == nil {
		return true
	}
	canvas, moved := fyne.CurrentApp().Driver().CanvasForObject(on), e.AbsolutePosition.Subtract(click.at)
	still := canvas != click.canvas || max(moved.X, -moved.X, moved.Y, -moved.Y) <= doubleReach // two windows share no measure
	if click.turned && click.left > 0 && still {
		return false
	}
	click.canvas, click.at, click.left, click.turned = canvas, e.AbsolutePosition, DoublePress, false
	return true
}

// PageTurned tells that other choices now lie where the last click was.
func PageTurned() { click.turned = true }

// Frame lets time pass for TakeClick. It may be called more than once for a frame.
func Frame(now time.Time) {
	if Pass(min(now.Sub(click.framed), longestFrame)); click.left == 0 {
		click.canvas = nil // or a window that has closed would be kept
	}
	click.framed = now
}

// Pass is Frame for a time that is known.
func Pass(d time.Duration) { click.left = max(click.left-max(d, 0), 0) }
