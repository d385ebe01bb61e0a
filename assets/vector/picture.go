package vector

import "image"

// Picture is something to paint, about its own origin and in units. Pictures
// are small comparable values, as they key the caches of rendered frames.
type Picture interface {
	Paint(Pen)
}

// Placed is a picture with the position of its origin.
type Placed struct {
	Picture Picture
	X, Y    float64
}

// Paint implements Picture. It paints nothing if there is no picture.
func (p Placed) Paint(pen Pen) {
	if p.Picture != nil {
		p.Picture.Paint(pen.Move(p.X, p.Y))
	}
}

// Fleeting is a picture that will not be shown again soon, so that no cache need keep its pixels.
type Fleeting struct{ Picture }

// Zoomed is a picture at another size.
type Zoomed struct {
	Picture Picture
	Zoom    float64
}

// Paint implements Picture.
func (z Zoomed) Paint(pen Pen) { z.Picture.Paint(pen.Zoom(z.Zoom)) }

// Mirrored is a picture that faces the other way if Mirror is set.
type Mirrored struct {
	Picture Picture
	Mirror  bool
}

// Paint implements Picture.
func (m Mirrored) Paint(pen Pen) {
	if m.Mirror {
		pen = pen.Scale(-1, 1)
	}
	m.Picture.Paint(pen)
}

// Clipped is the part of a picture that lies in a box.
type Clipped struct {
	Picture Picture
	Box     image.Rectangle
}

// Paint implements Picture.
func (c Clipped) Paint(pen Pen) {
	c.Picture.Paint(pen.Clip(float64(c.Box.Min.X), float64(c.Box.Min.Y), float64(c.Box.Dx()), float64(c.Box.Dy())))
}

// Tinted is a picture with its colours mixed towards one, as by Pen.Tint.
type Tinted struct {
	Picture Picture
	RGB     uint32
	Amount  float64
}

// Paint implements Picture.
func (t Tinted) Paint(pen Pen) { t.Picture.Paint(pen.Tint(t.RGB, t.Amount)) }
