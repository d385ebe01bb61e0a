package book

import (
	"foxling/app/scene"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets"
)

func (s *sheet) offerMove(at box, who gene.Genome) {
	c := pet.Change{Kind: pet.MoveOut, Fox: who}
	for _, place := range s.view.Meadow.Places {
		c.Place = place
	}
	s.offer(at, lang.Say("household.move.open"), widgets.Bark, s.book.core.Against(c), s.opening(func(s *sheet) { movingOut(s, who) }))
}

// movingOut has the map on the left. Only once a place is chosen there has the right page a way to go.
func movingOut(s *sheet, who gene.Genome) {
	a, all := s.find(who), meadow.AllPlaces()
	s.framed(shifted{art.Map, 1, -float64(mapBox.w) / 2, -float64(mapBox.h) / 2}, mapBox)
	from, to := s.share(len(all), len(art.Stops))
	for i, p := range all[from:to] {
		at, picture := stopBox(i), vector.Zoomed{Picture: cast.Place.Idle(p.ID), Zoom: 0.88}
		if !s.isOpen(p.ID) {
			s.picture(vector.Zoomed{Picture: art.Mist, Zoom: 0.85}, at.midX(), at.y+70)
			continue
		}
		if p.ID == s.chosen {
			s.plate(at, widgets.Paper, 14)
		}
		s.picture(picture, at.midX(), at.y+68)
		s.neighbour(p.ID, neighbourBox(at))
		s.choose(at, s.placeTitle(p.ID), func() {
			s.chosen, s.marked = p.ID, sendButton
			s.book.turn()
		}).once = true
	}
	name := lang.With{"Name": a.Name}
	if s.chosen == "" {
		s.heading(lang.Say("household.move.where"), rightMid, 70)
		s.enactAbout(a.Portrait, atEase(a.Portrait), rightMid, 390, 1.05)
		s.passage(lang.Say("household.move.promise", name), 18, widgets.Ink, box{480, 410, 360, 100})
		return
	}
	s.heading(s.placeTitle(s.chosen), rightMid, 70)
	s.bordered(cardFrom(s.chosen, a.Portrait), box{475, 130, 370, 253}, 9)
	s.passage(lang.Say("household.move.promise", name), 18, widgets.Ink, box{480, 392, 360, 84})
	c := pet.Change{Kind: pet.MoveOut, Fox: who, Place: s.chosen}
	s.offer(sendButton, lang.Say("household.move.go"), widgets.Berry, s.book.core.Against(c), func() {
		if _, gone := s.change(c); gone {
			s.book.speaker.Play("family/depart")
			s.become(farewell(a.Portrait, c.Place))
		}
	})
}

// neighbourBox is for a face beside a stop on the map.
func neighbourBox(stop box) box { return box{stop.x - 6, stop.y + 40, 30, 30} }

// farewell has a fox set off with its bundle, while up to two of those who stay wave.
func farewell(p meadow.Portrait, place string) func(*sheet) {
	played := 0
	return func(s *sheet) {
		s.playFor(&played, fox.SetOff.Frames(), func() {})
		s.vista()
		stay := s.homeFolk()
		for i, a := range stay[:min(len(stay), 2)] {
			s.enact(atEase(a.Portrait).after(a.Portrait, "wave", func() int { return played - 4*i }).mirrored(), 370-170*float32(i), vistaGround+6, 0.85)
		}
		s.enact(func(int) vector.Picture {
			if played < fox.SetOff.Frames() {
				return vector.Fleeting{Picture: fox.Pose{Look: scene.PastLook(p), Move: fox.SetOff, Frame: played}}
			}
			return scene.Signpost{Place: place}
		}, 650, vistaGround, 1)
		s.underVista(lang.Say("household.move.farewell", lang.With{"Name": p.Name}), lang.Say("household.move.address", lang.With{"Thing": words.Name(place)}))
		s.pill(wideButton, lang.Say("household.move.wave"), widgets.Teal, s.turningTo(Household))
	}
}
