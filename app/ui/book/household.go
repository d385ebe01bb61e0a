package book

import (
	"cmp"
	"slices"

	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// household has those at home on its first spread, and on the others the places that relatives have moved to.
func household(s *sheet) {
	f, places := s.view.Family, s.settledPlaces()
	if s.share(placesOnASpread+len(places), placesOnASpread); s.spread > 0 {
		s.movedOut(places[(s.spread-1)*placesOnASpread:])
		return
	}
	s.vista()
	s.sitTogether()
	if len(f.Home)+len(f.Away) == 0 && f.Nest == (pet.Nest{}) {
		s.howAFamilyBegins()
		return
	}
	room := lang.Count("household.room", f.Room)
	if f.Room == 0 {
		room = lang.Say("household.full")
	}
	if s.awaitsHeir() {
		room = lang.Say("household.choose")
	}
	s.passage(room, 20, widgets.Ink, box{60, 450, 360, 68})
	label := lang.Say("household.have_egg")
	if f.NightsToEgg > 0 {
		label = lang.Count("household.next_egg", f.NightsToEgg)
	}
	s.offerEgg(box{510, 462, 300, 44}, label, gene.Genome{}, gene.Genome{})
	if len(f.Away) > 0 {
		s.pill(box{150, footerY, 280, 32}, lang.Count("household.away", len(f.Away)), widgets.Teal, func() { s.book.leaf(1) })
	}
}

// awaitsHeir reports whether a relative could take the place of a grave or an egg.
func (s *sheet) awaitsHeir() bool {
	return len(s.view.Family.Home) > 0 && (s.view.Fox.State == pet.Dead || s.view.Fox.State == pet.Egg)
}

// sitTogether puts the companion, its relatives and the nest in a row, between a cushion for each who could yet come.
func (s *sheet) sitTogether() {
	const cushionShare, tailShare, widest, foxWidth = 0.45, 0.2, 250, 200
	f := s.view.Family
	seats := 1 + len(f.Home)
	if f.Nest != (pet.Nest{}) {
		seats++
	}
	var fan float32 // the share by which an elder's tails or a sleeper's head reach to the left
	if s.view.Fox.Stage == pet.Elder || s.view.Fox.State == pet.Asleep {
		fan = 0.25
	}
	shares := fan + float32(seats) + tailShare + cushionShare*float32(f.Room)
	step := min(widest, (vistaBox.w-20)/shares)
	left, zoom := vistaBox.midX()-step*shares/2, min(float64(step/foxWidth), 1.1)
	first := left + step*(fan+cushionShare*float32(f.Room/2))
	for i := range f.Room {
		x := left + step*cushionShare*(float32(i)+0.5)
		if i >= f.Room/2 {
			x += step * (fan + float32(seats) + tailShare)
		}
		s.drawing(cast.Thing.Idle("cushion"), box{x - step*0.19, vistaGround - 40, step * 0.38, 50}, 1)
	}
	seat := func(i int) box { return box{first + step*float32(i) + 2, 134, step - 4, 296} }
	if s.seatCompanion(seat(0), zoom); s.awaitsHeir() && s.marked == (box{}) {
		s.marked = seat(1)
	}
	for i, r := range f.Home {
		note := lang.Say("stage." + r.Stage + ".title")
		if r.Out {
			note = lang.Say("household.out")
		}
		c := s.choose(seat(1+i), r.Name, s.opening(foxOf(r.Genes)))
		s.seat(c, s.atHome(r.Portrait, c), zoom, r.Name, note)
	}
	if f.Nest != (pet.Nest{}) {
		title, note := lang.Say("household.nest.egg"), lang.Say("household.nest.tomorrow")
		if f.Nest.Ready {
			note = lang.Say("household.nest.wobbling")
		}
		s.seat(s.choose(seat(seats-1), lang.Sentences(title, note), s.opening(nest())), eggIn(f.Nest), zoom*0.85, title, note)
	}
}

// seatCompanion shows it as it is now, which may be an egg, a grave or away on a trip.
func (s *sheet) seatCompanion(at box, zoom float64) {
	v, page := s.view.Fox, func(s *sheet) { albumPage(s, s.living()) }
	own, lives := s.companion()
	if lives {
		page = foxOf(own.Genes)
	}
	c, f := s.choose(at, v.Name, s.opening(page)), repeating(scene.Seen(v), cmp.Or(scene.Moves[v.State], fox.Idle))
	if v.State == pet.Travelling {
		f = func(int) vector.Picture { return scene.Signpost{Place: v.Trip.To} }
	} else if lives {
		f = s.atHome(own.Portrait, c)
	}
	if v.State == pet.Dead {
		s.seat(c, f, zoom, v.Name, lang.Say("household.remembered"))
		return
	}
	s.seat(c, f, zoom, v.Name, lang.Say("household.companion"))
	s.plate(box{at.midX() - 13, vistaGround - 12, 26, 26}, widgets.Paper, 13)
	s.picture(glyph(toy.HeartGlyph, widgets.Berry, 0.9), at.midX(), vistaGround+1)
}

// atHome is a fox that says hello as it is marked, and that sleeps while the companion does.
func (s *sheet) atHome(p meadow.Portrait, c *choice) figure {
	if s.view.Fox.State == pet.Asleep {
		return repeating(scene.PastLook(p), fox.Sleep)
	}
	return atEase(p).after(p, "greet", s.sinceMarked(c))
}

// seat prints a figure in the vista within its choice, over a name and a note.
func (s *sheet) seat(c *choice, f figure, zoom float64, name, note string) {
	s.enact(f, c.at.midX(), vistaGround-8, zoom)
	c.once = true
	wide := min(c.at.w-4, 190)
	tag := box{c.at.midX() - wide/2, vistaGround + 8, wide, 47}
	s.plate(tag, widgets.Paper, 14)
	s.bold(name, 18, widgets.Ink, box{tag.x + 4, tag.y + 3, tag.w - 8, 24})
	s.line(note, 14, widgets.Bark, box{tag.x + 4, tag.y + 25, tag.w - 8, 19})
}

// howAFamilyBegins has three steps, and ticks those that are done.
func (s *sheet) howAFamilyBegins() {
	v := s.view.Fox
	s.plate(box{200, 84, 500, 42}, widgets.Paper, 21)
	s.bold(lang.Say("household.begin.title"), 22, widgets.Ink, box{212, 84, 476, 42})
	steps := []struct {
		id      string
		picture vector.Picture
		done    bool
		take    func()
	}{
		{"grow", fox.Portrait{Look: fox.Look{Stage: string(pet.Grown)}}, v.Coat != "", s.turningTo(Today)},
		{"friend", fox.Portrait{Look: fox.Look{Stage: string(pet.Grown)}, Unknown: true}, len(s.view.Family.Friends) > 0, s.turningTo(Foxes)},
		{"egg", fox.Pose{Move: fox.Egg}, false, s.planEgg(gene.Genome{}, gene.Genome{})},
	}
	for i, step := range steps {
		at, text := box{50 + 270*float32(i), 448, 260, 74}, lang.Say("household.begin."+step.id)
		s.plate(at, widgets.Cream, 14)
		s.picture(fitted(step.picture, 60, 62, 1), at.x+38, at.midY())
		s.passageIn(widgets.Style{Size: 17, Ink: widgets.Ink, Bold: true, Left: true, Tight: true}, text, box{at.x + 76, at.y + 4, at.w - 92, at.h - 8})
		if s.choose(at, text, step.take); step.done {
			s.tick(at)
		}
	}
}

// placesOnASpread is of those that relatives have moved to.
const placesOnASpread = 8

// settledPlaces are those, in the map's order. Any that this build does not know come last.
func (s *sheet) settledPlaces() (places []string) {
	order := map[string]int{}
	for i, p := range slices.Backward(meadow.AllPlaces()) {
		order[p.ID] = i - len(meadow.AllPlaces())
	}
	for _, r := range s.view.Family.Away {
		if !slices.Contains(places, r.Lives) {
			places = append(places, r.Lives)
		}
	}
	slices.SortStableFunc(places, func(a, b string) int { return order[a] - order[b] })
	return places
}

// movedOut has a postcard of each place with the last who moved there, and the faces of the latest.
func (s *sheet) movedOut(places []string) {
	const mostFaces = 4
	s.heading(lang.Say("household.moved_out"), leftMid, 70)
	s.heading(lang.Count("household.foxes", len(s.view.Family.Away)), rightMid, 70)
	for i, place := range places[:min(len(places), placesOnASpread)] {
		at, there := cell(i, 2, 2, 130, 192), s.relativesAt(place)
		if len(places) <= 2 {
			at = cell(i, 1, 1, 150, 322)
		}
		foot := at.y + at.h
		s.bordered(cardFrom(place, there[0].Portrait), at, 6)
		s.bold(words.Name(place), 16, widgets.Teal, box{at.x + 6, foot - 68, at.w - 12, 22})
		if len(there) == 1 {
			s.label(there[0].Name, box{at.x + 4, foot - 42, at.w - 8, 34})
			s.choose(at, lang.Sentences(words.Name(place), there[0].Name), s.opening(foxOf(there[0].Genes)))
			continue
		}
		shown := min(len(there), mostFaces)
		for n, r := range there[:shown] {
			x := at.midX() + 42*(float32(n)-float32(shown-1)/2)
			if n == mostFaces-1 && len(there) > mostFaces {
				s.bold(lang.Count("household.more", len(there)-n), 17, widgets.Bark, box{x - 22, foot - 42, 44, 34})
			} else {
				s.picture(faceOf(r.Portrait, 38), x, foot-25)
			}
		}
		s.choose(at, lang.Sentences(words.Name(place), lang.Count("household.foxes", len(there))), s.opening(residentsOf(place)))
	}
}

// cardFrom is the plainest postcard of a place, with a fox in it.
func cardFrom(place string, p meadow.Portrait) meadow.Card {
	return meadow.Card{ID: append(slices.Clip(meadow.CardsOf(place)), "")[0], Fox: p}
}

func faceOf(p meadow.Portrait, wide float64) vector.Picture {
	return vector.Zoomed{Picture: fox.Face{Look: scene.PastLook(p)}, Zoom: wide / 24}
}
