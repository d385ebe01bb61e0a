package book

import (
	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// thoughtBox is the ith of n in the sky. Those at the sides hang lower.
func thoughtBox(i, n int) box {
	step, aside := min(372/float32(n), 166), float32(i)-float32(n-1)/2
	wide := min(step-6, 150)
	return box{leftMid + step*aside - wide/2, 48 + 8*max(aside, -aside), wide, 160}
}

func (s *sheet) thought(wish pet.Line, at box) {
	want, with := words.Wish(wish.ID, wish.With)
	for i, zoom := range []float64{0.9, 0.55} {
		along := 0.1 + 0.14*float32(i)
		s.picture(vector.Zoomed{Picture: art.Puff, Zoom: zoom}, at.midX()+along*(leftMid-at.midX()), at.y+at.h+13+13*float32(i))
	}
	s.picture(art.Thought{Width: float64(at.w + 6), Height: float64(at.h + 6)}, at.midX(), at.midY())
	s.picture(vector.Zoomed{Picture: show.Wish(wish.ID, wish.With), Zoom: 0.9}, at.midX(), at.y+46)
	label, style := lang.Sentences(want, with), widgets.Style{Size: 15, Ink: widgets.Ink, Tight: true}
	switch {
	case wish.Done:
		label, style.Ink = lang.Say("book.today.granted", lang.With{"Wish": want}), widgets.Teal
		s.doneMark(at.x+at.w-20, at.y+20)
	case s.refusedAt(at):
		want, style.Ink, style.Bold = s.told.title, widgets.Berry, true
	}
	if meadow.HoursTo(wish.With) > 0 && !wish.Done && !s.refusedAt(at) { // the player must know that this sends the fox away
		want, style.Ink = with, widgets.Berry
	}
	s.passageIn(style, want, box{at.x + 9, at.y + 84, at.w - 18, 64})
	s.chooseWithin(at, 40, label, s.press(func(s *sheet) {
		if !wish.Done {
			s.takeLine(core.Take(wish), at)
		} else if s.onStage == nil { // or the press was to cut a scene short
			s.replay(wish)
		}
	})).once = true
}

// replay shows a granted wish's scene again.
func (s *sheet) replay(wish pet.Line) {
	s.shows, s.today.caller = show.All([]meadow.Deed{{Kind: meadow.DeedWish, ID: wish.ID, With: wish.With}}, 0), meadow.Guest{}
	s.beginScene()
	s.told.title, _ = words.Wish(wish.ID, wish.With)
	s.book.draw()
}
