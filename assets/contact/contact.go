// Package contact lays pictures out on a contact sheet, for goldens and for scripts/sheets.
package contact

import (
	"image"
	"image/color"
	"image/draw"

	"foxling/assets/vector"
)

// Grid is the layout of a sheet, in pixels.
type Grid struct {
	Cell   image.Point
	Ground int // how far down its cell a picture's origin is
	Across int // cells in a row
	Scale  float64
}

// Sheet lays pictures out in rows, on the green of grass.
func (g Grid) Sheet(pictures []vector.Picture) image.Image {
	rows := (len(pictures) + g.Across - 1) / g.Across
	sheet := image.NewRGBA(image.Rect(0, 0, min(g.Across, len(pictures))*g.Cell.X, rows*g.Cell.Y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{0xB5, 0xD8, 0xA8, 0xFF}), image.Point{}, draw.Src)
	for i, picture := range pictures {
		img := vector.Render(picture, g.Scale)
		origin := image.Pt(i%g.Across*g.Cell.X+g.Cell.X/2, i/g.Across*g.Cell.Y+g.Ground)
		draw.Draw(sheet, img.Rect.Add(origin), img, img.Rect.Min, draw.Over)
	}
	return sheet
}
