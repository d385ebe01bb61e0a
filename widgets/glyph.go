package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"

	"foxling/assets/toy"
	"foxling/assets/vector"
)

// Inked returns a one-colour glyph in another colour.
func Inked(glyph vector.Picture, ink color.NRGBA) vector.Picture { return inked{glyph, ink} }

type inked struct {
	glyph vector.Picture
	ink   color.NRGBA
}

func (i inked) Paint(pen vector.Pen) {
	i.glyph.Paint(pen.Tint(uint32(i.ink.R)<<16|uint32(i.ink.G)<<8|uint32(i.ink.B), 1))
}

// Star returns a star of 17 units, or the small faint one that holds its place.
func Star(earned bool) vector.Picture {
	if earned {
		return vector.Zoomed{Picture: Inked(toy.StarGlyph, Amber), Zoom: 0.85}
	}
	return vector.Zoomed{Picture: Inked(toy.StarGlyph, RGB(0xDCC8B4)), Zoom: 0.5}
}

// Stars returns a row of three stars.
func (k *Kit) Stars(earned int) *fyne.Container {
	row := k.Row(0)
	for i := range 3 {
		row.Add(k.Sprite(Star(i < earned)).Spanning(18, 18))
	}
	return row
}
