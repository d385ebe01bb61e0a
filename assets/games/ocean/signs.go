package ocean

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// Mark is a badge, about 16 units across, that says by its shape what a fish is to the player.
type Mark int

// The marks.
const (
	Edible    Mark = iota // a heart
	Harmless              // a dash
	Catchable             // a paw: it is dangerous, but a pounce takes it
	Deadly                // a spiked skull
)

var markNames = [...]string{Edible: "edible", Harmless: "harmless", Catchable: "catchable", Deadly: "deadly"}

// Paint implements vector.Picture.
func (m Mark) Paint(pen vector.Pen) {
	pen.Draw(signPart(markNames[rig.Wrap(int(m), len(markNames))]))
}

// Ring is a circle of Radius that shows where a pounce would land.
type Ring struct{ Ready bool }

// Paint implements vector.Picture.
func (r Ring) Paint(pen vector.Pen) {
	if r.Ready {
		pen.Draw(signPart("ring"))
		return
	}
	for i := range 12 {
		pen.Turn(30 * float64(i)).Draw(signPart("ring-dash"))
	}
}

// Warning is the "!", about 36 units across, that shows where a predator will enter.
type Warning struct{}

// Paint implements vector.Picture.
func (Warning) Paint(pen vector.Pen) { pen.Draw(signPart("warning")) }

// Startle is the "?!", about 32 units across, that floats over a startled fish.
type Startle struct{}

// Paint implements vector.Picture.
func (Startle) Paint(pen vector.Pen) { pen.Draw(signPart("startle")) }
