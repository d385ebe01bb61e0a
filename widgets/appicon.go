package widgets

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"fyne.io/fyne/v2"

	"foxling/assets/vector"
)

// Icon returns a picture as a square PNG of side pixels, for the window system.
func Icon(name string, p vector.Picture, side int) fyne.Resource {
	const probe = 4 // the scale at which the picture is measured
	size := vector.Render(p, probe).Rect.Size()
	art := vector.Render(p, probe*float64(side-2)/float64(max(size.X, size.Y)))
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	margin := square.Rect.Size().Sub(art.Rect.Size()).Div(2)
	draw.Draw(square, square.Rect, art, art.Rect.Min.Sub(margin), draw.Src)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	_ = encoder.Encode(&file, square) // cannot fail into memory
	return fyne.NewStaticResource(name+".png", file.Bytes())
}
