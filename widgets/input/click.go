package input

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
)

// A double click is two within DoublePress and a few units of each other.
const (
	DoublePress      = 500 * time.Millisecond
	DoublePressBeats = 6 // the same, in beats of a twelfth of a second
	doubleReach      = 6
	// longestFrame is the most that a frame counts for, so that a click that waited behind a slow one is still a second.
	longestFrame = 100 * time.Millisecond
)

// PointerOnScreen is for the program to replace. Where it cannot tell, the pointer is taken not to have moved between two windows.
var PointerOnScreen = func() image.Point { return image.Point{} }

// click is the last that was taken in any window. It belongs to the UI thread.
var click struct {
	canvas   fyne.Canvas
	at       fyne.Position
	onScreen image.Point
	left     time.Duration // for a second one to follow
	turned   bool
	framed   time.Time
}

// TakeClick reports whether an object should act on a click. It should not on the second of a double click
// whose first has turned the page: that was meant for what is gone. A nil event is no click, and is taken.
func TakeClick(on fyne.CanvasObject, e *fyne.PointEvent) bool {
	if e == nil {
		return true
	}
	canvas, onScreen := fyne.CurrentApp().Driver().CanvasForObject(on), PointerOnScreen()
	moved := e.AbsolutePosition.Subtract(click.at)
	if canvas != click.canvas { // two windows share no other measure
		moved = fyne.NewPos(float32(onScreen.X-click.onScreen.X), float32(onScreen.Y-click.onScreen.Y))
	}
	if click.turned && click.left > 0 && max(moved.X, -moved.X, moved.Y, -moved.Y) <= doubleReach {
		return false
	}
	click.canvas, click.at, click.onScreen, click.left, click.turned = canvas, e.AbsolutePosition, onScreen, DoublePress, false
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
