package stage

import (
	"image"
	"image/color"

	"foxling/widgets/text"
)

// Type is a style of text. Text is drawn here from kept glyphs, because Fyne
// would keep a texture for every score that a counter ever showed.
type Type struct {
	Size   float64 // in units
	Colour color.NRGBA
	Shadow color.NRGBA // hard, just below; none if clear
	Mono   bool        // else the bold sans
	Align  float64     // 0 starts at x, 0.5 is centred on it, 1 ends at it
	Room   float64     // the most units that a line may take, by smaller type; 0 for any
}

// Sized returns the style at another size.
func (t Type) Sized(size float64) Type { t.Size = size; return t }

// In returns the style in another colour.
func (t Type) In(c color.NRGBA) Type { t.Colour = c; return t }

// Centred returns the style centred on x.
func (t Type) Centred() Type { t.Align = 0.5; return t }

// Within returns the style with that Room.
func (t Type) Within(room float64) Type { t.Room = room; return t }

type glyphKey struct {
	shape  text.Shape
	pixels int
}

// glyph is white, or an emoji in its own colours.
type glyph struct {
	*image.RGBA
	coloured bool
}

type fonts map[glyphKey]glyph

func (f fonts) glyph(key glyphKey) glyph {
	g, ok := f[key]
	if !ok {
		g.RGBA = key.shape.Render(key.pixels, color.White)
		for _, p := range words(g.Pix) {
			g.coloured = g.coloured || p != p>>24*0x01010101
		}
		f[key] = g
	}
	return g
}

// set shapes a line, and chooses its pixels to the em.
func (s *Surface) set(words string, t Type) (line text.Line, pixels float64) {
	line, pixels = text.Set(words, t.Mono), float64(s.pixel(t.Size))
	if t.Room > 0 {
		pixels = text.Largest(pixels, 1, func(pixels float64) bool { return line.Width*pixels <= t.Room*s.zoom })
	}
	return line, pixels
}

// Width returns how wide Text would draw words, in units.
func (s *Surface) Width(words string, t Type) float64 {
	line, pixels := s.set(words, t)
	return line.Width * pixels / s.zoom
}

// Text draws one line, with the middle of its capitals at y. One that would cross a side of the surface is moved in.
func (s *Surface) Text(words string, x, y float64, t Type) {
	const halfCapital = 0.36
	line, pixels := s.set(words, t)
	size := pixels / s.zoom
	width := line.Width * size
	x = max(min(x-t.Align*width, float64(s.img.Rect.Dx())/s.zoom-width), 0)
	if words == "" || s.outlined(Part{Centre: Point{x + width/2, y}, Width: width, Height: size, Words: words}) {
		return
	}
	y += halfCapital * size
	if t.Shadow.A > 0 {
		s.letter(line, x, y+max(1.5, size/14), size, t.Shadow, true)
	}
	s.letter(line, x, y, size, t.Colour, false)
}

func (s *Surface) letter(line text.Line, x, baseline, size float64, c color.NRGBA, shadow bool) {
	ink := premultiplied(c)
	for _, placed := range line.Glyphs {
		g := s.fonts.glyph(glyphKey{placed.Shape, s.pixel(size)})
		origin := image.Pt(s.pixel(x+placed.X*size), s.pixel(baseline+placed.Y*size))
		seen := g.Rect.Add(origin).Intersect(s.img.Rect)
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			row := s.row(y)[seen.Min.X:seen.Max.X]
			for i, p := range words(g.Pix[g.PixOffset(seen.Min.X-origin.X, y-origin.Y):])[:len(row)] {
				if p != 0 && g.coloured && !shadow {
					row[i] = over(dim(p, uint64(c.A)+1), row[i])
				} else if p != 0 {
					row[i] = over(dim(ink, uint64(p>>24)+1), row[i])
				}
			}
		}
	}
}
