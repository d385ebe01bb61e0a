package toy

import (
	"foxling/assets/table"
	"foxling/assets/vector"
)

// Dyed is a Body, BareBody or Pocket in one of the shells in shells.toml. Any other id is the classic orange.
type Dyed struct {
	Picture vector.Picture
	Shell   string
}

// Paint draws the picture in the shell's colours, and prints its pattern on it.
func (d Dyed) Paint(pen vector.Pen) {
	p, ok := shells().Shells[d.Shell]
	if !ok {
		d.Picture.Paint(pen)
		return
	}
	d.Picture.Paint(pen.Dye(vector.Swap(shells().Classic[:], p[:])))
	switch d.Picture.(type) {
	case Body, BareBody:
		shells().Body.paint(pen, d.Shell, width)
	case Pocket:
		shells().Pocket.paint(pen, d.Shell, pocketWidth)
	}
}

var shells = table.Load[struct {
	Classic      [18]uint32
	Shells       map[string][18]uint32
	Body, Pocket pattern
}](files, "shells.toml")

const pocketWidth = 300

// pattern is where motifs are printed on the left half of a toy.
type pattern []struct {
	Motif            string
	X, Y, Turn, Size float64
}

func (p pattern) paint(pen vector.Pen, shell string, width float64) {
	for _, half := range [...]vector.Pen{pen, pen.Move(width, 0).Scale(-1, 1)} {
		for _, at := range p {
			half.Move(at.X, at.Y).Turn(at.Turn).Zoom(at.Size).Draw(motifPart(shell + "-" + at.Motif))
		}
	}
}
