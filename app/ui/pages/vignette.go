package pages

import (
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/widgets"
)

// vignette is a picture set in a patch of the meadow, about its centre.
type vignette struct {
	mood    meadow.Mood
	subject vector.Picture
}

func (v vignette) Paint(pen vector.Pen) {
	meadow.Scene{Mood: v.mood}.Paint(pen.Zoom(0.84).Move(-186, -215))
	v.subject.Paint(pen)
}

// framed returns a picture in the meadow, at most 312 by 200.
func framed(mood meadow.Mood, subject vector.Picture, width, height float32) vector.Picture {
	return vector.Framed{Picture: vignette{mood, subject}, Width: float64(width), Height: float64(height), Radius: 13}
}

// picture is framed as a sprite.
func (p *page) picture(mood meadow.Mood, subject vector.Picture, width, height float32) *widgets.Sprite {
	return p.Sprite(framed(mood, subject, width, height)).Spanning(width, height)
}

// standing is a pose at half size, with its feet on the ground of a vignette.
type standing struct{ vector.Picture }

func (s standing) Paint(pen vector.Pen) { s.Picture.Paint(pen.Move(-6, 60).Zoom(0.52)) }
