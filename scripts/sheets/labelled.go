package main

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"foxling/assets/contact"
	"foxling/assets/vector"
)

// fittedSheet lays out labelled cells, all as large as the largest needs. A strip begins a row.
func fittedSheet(cells []vector.Picture, across int) image.Image {
	const labelHeight = 13
	blank := labelled{Picture: painting(func(vector.Pen) {})}
	box := image.Rect(-40, -10, 40, 0)
	var laid []labelled
	for _, cell := range cells {
		l := cell.(labelled)
		for l.startRow && len(laid)%across != 0 {
			laid = append(laid, blank)
		}
		laid, box = append(laid, l), box.Union(vector.Bounds(l, *scale))
	}
	pictures := make([]vector.Picture, len(laid))
	for i, l := range laid {
		pictures[i] = placed(l, -float64(box.Min.X+box.Max.X)/2 / *scale, 0, 1)
	}
	grid := contact.Grid{Cell: box.Size().Add(image.Pt(2, labelHeight+2)), Ground: labelHeight - box.Min.Y, Across: across, Scale: *scale}
	sheet := grid.Sheet(pictures).(draw.Image)
	for i, l := range laid {
		pen := font.Drawer{Dst: sheet, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(i%across*grid.Cell.X+2, i/across*grid.Cell.Y+labelHeight-2)}
		pen.DrawString(l.label)
	}
	return sheet
}
