package fox

import "foxling/assets/vector"

// Look is what tells one fox from another. The zero Look is a young red fox.
type Look struct {
	Stage string // "kit", "young", "grown" or "elder"
	Coat  string // "" until it has grown
	Trait string // the coat whose marking it inherited, if any
}

func (Look) figure() *figure { return &youngFox }

// Face is the head alone, centred on the origin and 24 units wide.
type Face struct{ Look }

// Paint implements vector.Picture.
func (Face) Paint(pen vector.Pen) {
	st := rest()
	st.earLeft, st.earRight, st.look, st.eyeSize = 18, 20, point{}, 1.2
	youngFox.paintHead(pen.Scale(0.16, 0.16).Move(0, 22).Dye(youngFox.coat), st)
}
