package book

import (
	"foxling/app/scene"
	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/input"
)

// interlude plays the scene that is under way over a page that has no stage for it. Any press cuts it short.
func (s *sheet) interlude() {
	picture, marked := box{width/2 - 190, 70, 380, 310}, s.marked
	s.veil()
	s.plate(box{picture.x - 20, picture.y - 20, picture.w + 40, picture.h + 178}, widgets.Paper, 20)
	s.scenery(picture, scene.Mood(s.view.Fox))
	s.scene(box{picture.x, picture.y + 40, picture.w, sceneHeight})
	s.tell(box{picture.x, picture.y + picture.h + 14, picture.w, 84})
	s.pill(box{width/2 - 60, picture.y + picture.h + 108, 120, 36}, lang.Say("book.picture.close"), widgets.Teal, func() {}).onMark = func() {
		s.marked = marked // for when the page is back
	}
	s.catch = func(action input.Action) bool {
		if action == input.Back {
			s.current().Take()
		}
		return action == input.Back
	}
}

// veil dims all that is printed, and takes its choices, keys and pointer away.
func (s *sheet) veil() {
	s.book.focus.Clear()
	s.choices, s.hotspots, s.spreads, s.catch, s.book.surface.report = nil, nil, 1, nil, nil
	s.plate(box{0, -headroom, width, headroom + height}, widgets.Faded(widgets.Ink, 0.5), 0)
}
