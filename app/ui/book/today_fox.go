package book

import (
	"image"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/ui/activity"
	"foxling/app/words"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets/input"
)

// actOut lets the fox in the picture answer a press that has no scene.
func (s *sheet) actOut(events []core.Event) {
	for _, e := range events {
		if kind := e.Fox.Kind; !s.view.Settings.ReducedMotion && (kind == pet.Refused || kind == pet.Petted || kind == pet.SetOff) {
			s.today.actor.Hear(e.Fox, s.book.view().Fox)
		}
	}
}

// foxX is where the fox stands.
func (s *sheet) foxX() float32 {
	if s.today.caller.ID != "" {
		return leftMid - besideGuest
	}
	return leftMid
}

// liveFox prints the fox as it is, and the guest that was just greeted.
func (s *sheet) liveFox() {
	a, x := s.today.actor, s.foxX()
	a.Calm = s.view.Settings.ReducedMotion
	within := image.Rect(0, 0, int(clearingBox.w), int(clearingBox.h)).Add(image.Pt(int(clearingBox.x-x), int(clearingBox.y-groundY)))
	picture := func() vector.Picture {
		now := a.Picture(s.book.view().Fox)
		if _, _, busy := a.Doing(); busy {
			return vector.Fleeting{Picture: vector.Clipped{Picture: shifted{now, 1, a.X, 0}, Box: within}}
		}
		a.X = 0
		return vector.Clipped{Picture: now, Box: within}
	}
	sprite := s.picture(picture(), x, groundY)
	sprite.Description = words.Summary(s.view.Fox)
	s.eachBeat(func(int) {
		a.Beat(s.book.view().Fox)
		sprite.SetPicture(picture())
	})
	if g := s.today.caller; g.ID != "" {
		s.standing(func(frame int) vector.Picture { return scene.Guest(g, "greet", frame) }, leftMid+100, groundY, 150, 160, 1.2)
	}
}

// petting lets the fox be stroked as in the toy. While a scene plays, a click on the picture only cuts that short.
func (s *sheet) petting() {
	stroke := func(spot pet.Spot) {
		if spot != "" && s.onStage == nil {
			events := s.book.core.Send(core.Pet(spot))
			if s.hearThanks(events); len(s.shows) == 0 {
				s.actOut(events)
			}
		}
	}
	s.pointer(clearingBox, func(x, y float32, how activity.Pointing) {
		if how == activity.Pressed {
			stroke(s.today.actor.SpotAt(s.view.Fox, float64(x-s.foxX()), float64(y-groundY)))
		}
	})
	s.catch = func(action input.Action) bool {
		if action == input.Pet {
			stroke(s.book.nextSpot())
		}
		return action == input.Pet
	}
}
