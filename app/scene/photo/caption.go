package photo

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"foxling/widgets/text"
)

// caption is text broken into lines.
type caption struct {
	lines []string
	size  int // pixels
}

func captionOf(words string, size, width int) caption {
	fits := func(line string) bool { return text.Set(line, false).Width*float64(size) <= float64(width) }
	return caption{text.Wrap(words, fits), size}
}

func (c caption) leading() int { return c.size * 7 / 5 }

func (c caption) height() int { return len(c.lines) * c.leading() }

// write centres each line on the sheet.
func (c caption) write(sheet *image.RGBA, top int, ink color.Color) {
	for i, words := range c.lines {
		line := text.Set(words, false)
		letter(sheet, line, image.Pt((sheet.Rect.Dx()-int(math.Round(line.Width*float64(c.size))))/2, top+i*c.leading()+c.size), c.size, ink)
	}
}

// letter draws a line from the start of its baseline, at so many pixels to the em.
func letter(sheet *image.RGBA, line text.Line, start image.Point, size int, ink color.Color) {
	pixels := func(ems float64) int { return int(math.Round(ems * float64(size))) }
	for _, g := range line.Glyphs {
		img := g.Shape.Render(size, ink)
		draw.Draw(sheet, img.Rect.Add(start).Add(image.Pt(pixels(g.X), pixels(g.Y))), img, img.Rect.Min, draw.Over)
	}
}
