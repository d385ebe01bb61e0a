package toy

import (
	"cmp"

	"foxling/assets/vector"
	"foxling/pet"
)

// dissolveFrames soften a cut: into an answer from the middle of a habit, or as the leaf is put down.
const dissolveFrames = 3

func (s *screen) drawFox(v pet.View) {
	s.foxShown = s.leisure.Picture(v)
	s.fox.SetPicture(s.foxShown)
	s.maker.Centre(s.fox, float32(foxX+s.leisure.X), float32(foxY-s.leisure.lift()))
	if s.dissolveLeft == 0 {
		s.oldFox.SetPicture(nil)
	} else {
		s.oldFox.SetFaded(1 - float64(s.dissolveLeft)/(dissolveFrames+2))
	}
	s.ball.Place([]vector.Placed{s.leisure.ball.placed(s.leisure.camera)})
}

// dissolve lets the picture that is up fade out over the next ones.
func (s *screen) dissolve() {
	s.oldFox.SetPicture(s.foxShown)
	s.oldFox.Move(s.fox.Position())
	s.dissolveLeft = dissolveFrames
}

// sheltered reports whether the fox is under its leaf, which no move has.
func (s *screen) sheltered(v pet.View) bool {
	step, _, _ := s.leisure.Doing()
	return v.Weather == pet.Rain && step.Move == ""
}

func (s *screen) followPointer() {
	at := cmp.Or(s.pointer, &[2]float64{})
	s.leisure.Watch(at[0]+s.leisure.camera-foxX-s.leisure.X, at[1]-foxY, s.pointer != nil)
}
