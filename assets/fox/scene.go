package fox

import (
	"foxling/assets/cast"
	"foxling/assets/vector"
)

// Scene is a frame of a drawing that has the fox in it. Its origin is the drawing's.
type Scene struct {
	Look
	Drawing cast.Drawing
	Subject cast.Drawing // fills the slot "subject"
	Lids    Lids
}

// Paint implements vector.Picture.
func (s Scene) Paint(pen vector.Pen) {
	s.Drawing.PaintWith(pen, func(pen vector.Pen, slot string) {
		if slot == "subject" {
			s.Subject.Paint(pen)
		} else {
			Pose{Look: s.Look, Frame: s.Drawing.Frame, Lids: s.Lids}.Paint(pen)
		}
	})
}
