package book

import (
	"cmp"

	"foxling/app/words"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// caption prints a line for choices to speak in, and returns what gives one its words.
func (s *sheet) caption(usual string, at box) func(c *choice, words string) {
	line := s.captionLine(usual, at)
	return func(c *choice, words string) { c.onMark = func() { line.Set(words) } }
}

func (s *sheet) captionLine(words string, at box) *widgets.Passage {
	s.plate(at, widgets.Cream, at.h/2)
	line := s.Passage(widgets.Style{Size: 17, Ink: widgets.Ink}, at.w-20, at.h+4)
	s.put(line.Set(words), at)
	return line
}

// captionOrTelling is a caption that also tells of the last press.
func (s *sheet) captionOrTelling(at box) func(c *choice, words string) {
	told := cmp.Or(s.told.line, s.told.title)
	line, telling := s.captionLine(told, at), s.outlasting()
	return func(c *choice, words string) {
		c.onMark = func() {
			if telling(c) {
				line.Set(told)
			} else {
				line.Set(words)
			}
		}
	}
}

// outlasting returns what a choice asks as it is marked: whether to go on telling of the
// last press. That lasts until its scene is over and the mark has moved on.
func (s *sheet) outlasting() func(c *choice) bool {
	var first *choice
	return func(c *choice) bool {
		first = cmp.Or(first, c)
		if _, playing := s.playing(); c != first && !playing {
			s.told = telling{}
		}
		return s.told != telling{}
	}
}

// telling is the caption of a deed, or why the fox would not.
type telling struct {
	title, line string
	refused     bool
}

func (s *sheet) tellingOf(d meadow.Deed, scene string) (t telling) {
	t.title, t.line = words.Deed(d, scene, s.view.Fox.Name)
	return t
}

// tell prints the caption of the last press, and reports whether there is one. A box under 50 high has it on one line.
func (s *sheet) tell(at box) bool {
	t, ink := s.told, widgets.Teal
	if t.title == "" && t.line == "" {
		return false
	}
	if s.beforePunchline() {
		t.line = ""
	}
	if t.refused {
		ink = widgets.Berry
	}
	s.plate(at, widgets.Cream, min(at.h/2, 16))
	within := box{at.x + 10, at.y + 2, at.w - 20, at.h - 4}
	switch bold := (widgets.Style{Size: 17, Ink: ink, Bold: true}); {
	case t.line == "":
		s.passageIn(bold, t.title, within)
	case t.title == "" || at.h < 50:
		s.passage(t.line, 17, widgets.Ink, within)
	default:
		s.stack(within, s.Passage(bold, within.w, 25).Set(t.title), s.Within(t.line, 16, within.w, within.h-25, widgets.Ink))
	}
	return true
}
