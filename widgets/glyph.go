package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"

	"foxling/assets/shell"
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

// Stars returns three stars. Those not earned are small and faint.
func Stars(e *Easel, earned int) *fyne.Container {
	row := Row(0)
	for i := range 3 {
		star := vector.Zoomed{Picture: Inked(shell.StarGlyph, Amber), Zoom: 0.85}
		if i >= earned {
			star = vector.Zoomed{Picture: Inked(shell.StarGlyph, RGB(0xDCC8B4)), Zoom: 0.5}
		}
		row.Add(NewSprite(e, star).Spanning(18, 18))
	}
	return row
}
