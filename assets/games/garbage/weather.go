package garbage

import "foxling/assets/vector"

// Frost is the glaze on an icy street, about the middle of the field.
type Frost struct{}

// Paint implements vector.Picture.
func (Frost) Paint(pen vector.Pen) {
	for i := range 22 {
		// Even steps across, and golden ones down, scatter the patches without clumps.
		x, y := float64(i*36-378), float64(i*204%330-165)
		stamp(pen, "glaze", x, y, 0.8+0.2*float64(i%4))
	}
}

// Torch is the pool of light round the hero in a blackout.
type Torch struct{ Radius float64 }

// Paint implements vector.Picture.
func (t Torch) Paint(pen vector.Pen) { stamp(pen, "torch", 0, 0, t.Radius/30) }
