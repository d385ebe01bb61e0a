package pages

import (
	"foxling/app/scene/landscape"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/widgets"
)

// vignette is a picture set in a patch of the meadow, about its centre.
type vignette struct {
	backdrop, subject vector.Picture
}

func (v vignette) Paint(pen vector.Pen) {
	v.backdrop.Paint(pen.Zoom(0.84).Move(-186, -215))
	v.subject.Paint(pen)
}

// picture is a subject in the meadow as it is now, at most 312 by 200.
func (p *page) picture(mood meadow.Mood, subject vector.Picture, width, height float32) *widgets.Sprite {
	framed := vector.Framed{Picture: vignette{landscape.Backdrop(p.view, mood), subject}, Width: float64(width), Height: float64(height), Radius: 13}
	return p.Sprite(framed).Spanning(width, height)
}

// standing is a pose at half size, with its feet on the ground of a vignette.
type standing struct{ vector.Picture }

func (s standing) Paint(pen vector.Pen) { s.Picture.Paint(pen.Move(-6, 60).Zoom(0.52)) }
