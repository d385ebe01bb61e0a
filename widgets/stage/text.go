package stage

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	xfixed "golang.org/x/image/math/fixed"
)

// Type is a style of text. Text is drawn here from kept glyphs, because Fyne
// would keep a texture for every score that a counter ever showed. It is for
// the game's own words: there is no shaping and no fallback font.
type Type struct {
	Size   float64 // in units
	Colour color.NRGBA
	Shadow color.NRGBA // hard, just below; none if clear
	Mono   bool        // else the bold sans
	Align  float64     // 0 starts at x, 0.5 is centred on it, 1 ends at it
}

// Sized returns the style at another size.
func (t Type) Sized(size float64) Type { t.Size = size; return t }

// In returns the style in another colour.
func (t Type) In(c color.NRGBA) Type { t.Colour = c; return t }

// Centred returns the style centred on x.
func (t Type) Centred() Type { t.Align = 0.5; return t }

var boldFont, monoFont = parsed(theme.DefaultTextBoldFont), parsed(theme.DefaultTextMonospaceFont)

func parsed(file func() fyne.Resource) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		f, err := opentype.Parse(file().Content())
		if err != nil {
			panic(err) // the fonts are part of Fyne
		}
		return f
	})
}

type glyphKey struct {
	letter rune
	pixels int
	mono   bool
}

type glyph struct {
	mask    *image.Alpha // from the baseline's start
	advance float64      // in pixels
}

type fonts map[glyphKey]glyph

func (f fonts) glyph(key glyphKey) glyph {
	if g, ok := f[key]; ok {
		return g
	}
	typeface := boldFont
	if key.mono {
		typeface = monoFont
	}
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72, Hinting: font.HintingNone}) // never fails
	box, mask, at, advance, _ := face.Glyph(xfixed.Point26_6{}, key.letter)
	g := glyph{image.NewAlpha(box), float64(advance) / 64}
	if mask != nil {
		draw.Draw(g.mask, box, mask, at, draw.Src)
	}
	f[key] = g
	return g
}

// Width returns how wide Text would draw words, in units.
func (s *Surface) Width(words string, t Type) float64 {
	width := 0.0
	for _, letter := range words {
		width += s.fonts.glyph(glyphKey{letter, s.pixel(t.Size), t.Mono}).advance
	}
	return width / s.zoom
}

// Text draws one line, with the middle of its capitals at y.
func (s *Surface) Text(words string, x, y float64, t Type) {
	const halfCapital = 0.36
	x, y = x-t.Align*s.Width(words, t), y+halfCapital*t.Size
	if t.Shadow.A > 0 {
		s.letter(words, x, y+max(1.5, t.Size/14), t.In(t.Shadow))
	}
	s.letter(words, x, y, t)
}

func (s *Surface) letter(words string, x, baseline float64, t Type) {
	ink := premultiplied(t.Colour)
	for _, letter := range words {
		g := s.fonts.glyph(glyphKey{letter, s.pixel(t.Size), t.Mono})
		origin := image.Pt(s.pixel(x), s.pixel(baseline))
		seen := g.mask.Rect.Add(origin).Intersect(s.img.Rect)
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			row := s.row(y)[seen.Min.X:seen.Max.X]
			for i, cover := range g.mask.Pix[g.mask.PixOffset(seen.Min.X-origin.X, y-origin.Y):][:len(row)] {
				if cover > 0 {
					row[i] = over(dim(ink, uint64(cover)+1), row[i])
				}
			}
		}
		x += g.advance / s.zoom
	}
}
