package vector

// Framed is the part of a picture that shows in a box about its origin, with round corners.
type Framed struct {
	Picture               Picture
	Width, Height, Radius float64
}

// The corner is what a round of radius 100 cuts off the top left of a box.
var corners = Load([]byte(`<svg><path id="corner" d="M-30,-30H100V0C45,0 0,45 0,100H-30Z"/></svg>`))

// Paint implements Picture.
func (f Framed) Paint(pen Pen) {
	pen = pen.Clip(-f.Width/2, -f.Height/2, f.Width, f.Height)
	f.Picture.Paint(pen)
	for _, side := range [...][2]float64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		pen.Scale(side[0], side[1]).Move(-f.Width/2, -f.Height/2).Zoom(f.Radius / 100).Erase().Draw(corners.Part("corner"))
	}
}
