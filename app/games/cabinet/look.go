package cabinet

import (
	"image/color"

	"foxling/assets/toy"
	"foxling/pet/games"
	"foxling/widgets"
	"foxling/widgets/stage"
)

// Look is the colours and type of a game's panels and buttons.
type Look struct {
	Text             stage.Type  // on a panel
	Panel            color.NRGBA // behind text
	Button, OnButton color.NRGBA
	Mark             color.NRGBA // the ring on the marked button, and stars
	Veil             color.NRGBA // over all that a question holds still
	Radius           float64
}

// Storybook is the look of the toy.
var Storybook = Look{
	Text:  stage.Type{Size: 16, Colour: widgets.Ink},
	Panel: widgets.Paper, Button: widgets.Teal, OnButton: widgets.Paper, Mark: widgets.Amber, Veil: widgets.Faded(widgets.Ink, 0.4), Radius: 20,
}

// Fill draws a box with the look's corners.
func (l Look) Fill(s *stage.Surface, box games.Box, c color.NRGBA) {
	s.Plate(box.Min.X, box.Min.Y, box.Size().X, box.Size().Y, l.Radius, c)
}

// ring draws the mark around a box that is about to be filled.
func (l Look) ring(s *stage.Surface, box games.Box) {
	l.Radius += 4
	l.Fill(s, box.Inset(-4), l.Mark)
}

// Card draws a panel with its shade.
func (l Look) Card(s *stage.Surface, box games.Box) {
	below := games.Vec{Y: 3}
	l.Fill(s, games.Box{Min: box.Min.Add(below), Max: box.Max.Add(below)}, widgets.Faded(widgets.Ink, 0.3))
	l.Fill(s, box, l.Panel)
}

// Caption draws a line of text on a strip of panel, about a point.
func (l Look) Caption(s *stage.Surface, words string, at games.Vec) {
	l.Text.Room = 2*at.X - 48 // a caption is about the middle of the field
	l.Fill(s, games.Around(at, s.Width(words, l.Text)+28, 30), widgets.Faded(l.Panel, 0.85))
	s.Text(words, at.X, at.Y, l.Text.Centred())
}

// Stars draws three stars of a size about a point. Those not earned are small and faint.
func (l Look) Stars(s *stage.Surface, at games.Vec, size float64, earned int) {
	for i := range games.MostStars {
		pose, star := stage.Sized(stage.Point{X: at.X + float64(i-1)*size*1.05, Y: at.Y}, size/20), l.Mark
		if i >= earned {
			pose, star = stage.Sized(pose.At, size/32), l.Text.Colour
			pose.Faded = 0.75
		}
		s.DrawPosed(widgets.Inked(toy.StarGlyph, star), pose)
	}
}
