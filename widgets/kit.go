// Package widgets is the one kit that every window is made of. Its widgets show
// what they are told to and report presses; none of them knows a rule.
package widgets

import (
	"math"

	"fyne.io/fyne/v2"
)

// Kit makes the widgets of one window at that window's zoom. Every measure given to it is in the
// design's units. Fyne has only one scale for all windows, and draws jagged plates below 1.
type Kit struct {
	// Zoom is Fyne's units to one of the design. For another zoom, make another kit.
	Zoom float32

	canvas fyne.Canvas
	scale  float32 // pixels to Fyne's unit
	frames *FrameCache
}

// NewKit returns a kit for a window's canvas.
func NewKit(c fyne.Canvas, zoom float32) *Kit { return new(FrameCache).Kit(c, zoom) }

// Kit is NewKit for one of several windows that keep their frames together, within one budget.
func (c *FrameCache) Kit(canvas fyne.Canvas, zoom float32) *Kit {
	return &Kit{Zoom: zoom, canvas: canvas, scale: PixelScale(canvas), frames: c}
}

// PixelScale is pixels to the unit, which on a Retina display is more than c.Scale.
func PixelScale(c fyne.Canvas) float32 {
	x, _ := c.PixelCoordinateForPosition(fyne.NewPos(1000, 0))
	return float32(math.Round(float64(x)/10) / 100)
}

// Scale is the canvas's pixels to Fyne's unit.
func (k *Kit) Scale() float32 { return k.scale }

// FollowScale redraws the window if it has moved to a screen of another scale.
// Fyne has no callback for that, so call it once a frame.
func (k *Kit) FollowScale() {
	if scale := PixelScale(k.canvas); scale != k.scale && scale > 0 {
		k.scale = scale
		k.Forget()
		k.canvas.Content().Refresh()
	}
}

// Forget drops the frames that were kept. Call it when done with a kit, as
// Fyne holds on to widgets for a minute after they are gone.
func (k *Kit) Forget() { *k.frames = FrameCache{OtherLoops: k.frames.OtherLoops} }
