package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

var (
	mapBox     = box{50, 72, 380, 450}
	bundleBox  = box{470, 322, 380, 58}
	sendButton = box{550, 482, 220, 40}
)

func (s *sheet) isOpen(place string) bool { return slices.Contains(s.view.Meadow.Places, place) }

func (s *sheet) placeTitle(place string) string {
	if !s.isOpen(place) {
		return lang.Say("book.trips.mist")
	}
	return lang.Say("place." + place + ".title")
}

// whatOpens tells what lifts the mist from a place. Only the next one gives that away.
func (s *sheet) whatOpens(p meadow.Place) string {
	all := meadow.AllPlaces()
	if next := slices.IndexFunc(all, func(p meadow.Place) bool { return !s.isOpen(p.ID) }); next < 0 || all[next].ID != p.ID {
		return lang.Say("book.trips.further")
	}
	return lang.Count("book.trips.opens", p.After-s.view.Meadow.TripDays)
}

// offeredTrip is the one on Today, or else one for a new postcard, or else to the farthest place.
func (s *sheet) offeredTrip() meadow.Plan {
	y, todo := &s.view.Meadow, s.book.core.Todo()
	if i := slices.IndexFunc(todo, func(l pet.Line) bool { return l.Kind == pet.LineTrip }); i >= 0 {
		return meadow.Plan{To: todo[i].ID, Packed: todo[i].With}
	}
	if len(y.Prospects) > 0 {
		return y.Prospects[0].Plan
	}
	return meadow.Plan{To: y.Places[len(y.Places)-1]}
}

// promising reports whether a place has a new postcard to be had today.
func (s *sheet) promising(place string) bool {
	return s.view.Meadow.NewCard(s.view.Meadow.Bundle(place)) != ""
}

// cardBadge marks what leads to a new postcard.
func (s *sheet) cardBadge(x, y float32) {
	s.plate(box{x - 15, y - 15, 30, 30}, widgets.Paper, 15)
	s.plate(box{x - 13, y - 13, 26, 26}, widgets.Berry, 13)
	s.picture(glyph(art.PostcardsGlyph, widgets.Paper, 0.8), x, y)
}

// trips has the map on the left, and on the right the place that is chosen on it.
func trips(s *sheet) {
	all, y := meadow.AllPlaces(), s.view.Meadow
	if s.chosen == "" && len(y.Places) > 0 {
		offer := s.offeredTrip()
		s.chosen, s.packed = offer.To, offer.Packed
	}
	chosen := max(slices.IndexFunc(all, func(p meadow.Place) bool { return p.ID == s.chosen }), 0)
	if s.marked == (box{}) {
		s.spread, s.marked = chosen/len(art.Stops), stopBox(chosen%len(art.Stops))
	}
	s.framed(shifted{art.Map, 1, -float64(mapBox.w) / 2, -float64(mapBox.h) / 2}, mapBox)
	say := s.caption("", box{150, footerY, 480, 32})
	from, to := s.share(len(all), len(art.Stops))
	for i, p := range all[from:to] {
		title := s.placeTitle(p.ID)
		if !s.isOpen(p.ID) {
			title = s.whatOpens(p)
		} else if s.promising(p.ID) {
			title = lang.Say("book.trips.prospect", lang.With{"Place": title})
		}
		s.stop(p.ID, stopBox(i), from+i == chosen)
		say(s.choose(stopBox(i), title, func() { s.takePlace(p) }), title)
	}
	s.destination(all[chosen])
	if s.view.Fox.Place == pet.Trip {
		s.away()
	} else if s.isOpen(all[chosen].ID) {
		s.departure(all[chosen].ID)
	}
}

// takePlace chooses a place, and marks the way to set off for it. If there is none, taking it again tells why.
func (s *sheet) takePlace(p meadow.Place) {
	why, fox := "", s.view.Fox
	switch {
	case !s.isOpen(p.ID):
		why = s.whatOpens(p)
	case fox.Place == pet.Trip:
		why = lang.Say("trip.fault.travelling")
	case fox.Stage == pet.Kit:
		why = lang.Say("trip.fault.kit")
	default:
		s.marked = sendButton
	}
	if s.chosen == p.ID {
		s.book.slip = why
	} else {
		s.packed = s.view.Meadow.Bundle(p.ID).Packed
	}
	s.chosen = p.ID
	s.book.turn()
}

func stopBox(i int) box {
	return box{mapBox.x + art.Stops[i].X - 44, mapBox.y + art.Stops[i].Y - 68, 88, 88}
}

// stop prints a place on the map, with a dot for each of its postcards.
func (s *sheet) stop(place string, at box, chosen bool) {
	x, ground := at.midX(), at.y+68
	if chosen {
		s.plate(at, widgets.Paper, 14)
	}
	picture := vector.Zoomed{Picture: cast.Place.Idle(place), Zoom: 0.88}
	if !s.isOpen(place) {
		s.picture(widgets.Inked(picture, outline), x, ground)
		s.picture(vector.Zoomed{Picture: art.Mist, Zoom: 0.85}, x, ground+2)
		s.bold("?", 20, outline, box{at.x, ground - 22, at.w, 24})
		return
	}
	s.picture(picture, x, ground)
	s.neighbour(place, neighbourBox(at))
	cards := meadow.CardsOf(place)
	left := x - 6*float32(len(cards))
	s.plate(box{left - 3, ground + 4, 12*float32(len(cards)) + 6, 14}, widgets.Paper, 7)
	for i, id := range cards {
		r, fill := float32(2.5), widgets.Sand
		if _, found := s.card(id); found {
			r, fill = 4.5, widgets.Berry
		}
		s.plate(box{left + 12*float32(i) + 6 - r, ground + 11 - r, 2 * r, 2 * r}, fill, r)
	}
	if s.view.Fox.Trip.To == place {
		s.plate(box{x + 14, at.y - 4, 42, 42}, widgets.Berry, 21)
		s.plate(box{x + 17, at.y - 1, 36, 36}, widgets.Paper, 18)
		s.picture(vector.Zoomed{Picture: fox.Portrait{Look: scene.Seen(s.view.Fox)}, Zoom: 0.36}, x+35, at.y+17)
	} else if s.promising(place) {
		s.cardBadge(x+30, at.y+18)
	}
}

func (s *sheet) destination(p meadow.Place) {
	s.heading(s.placeTitle(p.ID), rightMid, 70)
	if !s.isOpen(p.ID) {
		s.picture(widgets.Inked(vector.Zoomed{Picture: cast.Place.Idle(p.ID), Zoom: 1.7}, outline), rightMid, 256)
		s.picture(vector.Zoomed{Picture: art.Mist, Zoom: 1.7}, rightMid, 260)
		s.prose(s.whatOpens(p), 19, widgets.Ink, rightMid, 290, 340)
		return
	}
	s.picture(vector.Zoomed{Picture: cast.Place.Idle(p.ID), Zoom: 1.2}, 526, 214)
	s.neighbours(p.ID, box{462, 168, 52, 52})
	s.bold(lang.Count("book.trips.hours", p.Hours), 18, widgets.Teal, box{594, 124, 256, 26}).Alignment = leading
	s.column(lang.Say("place."+p.ID+".about"), 16, widgets.Ink, box{594, 150, 256, 76})
	cards := meadow.CardsOf(p.ID)
	s.bold(lang.Count("book.trips.found", s.cardsFound(p.ID), lang.With{"All": strconv.Itoa(len(cards))}), 16, widgets.Bark, box{470, 227, 380, 22})
	for i, id := range cards {
		s.stamp(id, cell(len(cards)+i, len(cards), 1, 251, 62))
	}
}

// departure has the bundle and the way to set off, or why the fox would not.
func (s *sheet) departure(place string) {
	at, title := bundleBox, lang.Say("book.trips.light")
	s.plate(at, widgets.Cream, 14)
	s.plate(box{at.x + 4, at.y + 4, 86, at.h - 8}, mint, 10)
	c := s.choose(at, lang.Say("book.trips.pack"), s.opening(func(over *sheet) { pack(over, s.page) }))
	if s.packed == "" {
		s.bold("+", 40, widgets.Teal, box{at.x + 6, at.y, 84, at.h})
	} else {
		title = lang.Say("book.trips.packed", lang.With{"Thing": thingName(s.packed)})
		c.show = s.showThing(s.packed, box{at.x + 12, at.y + 8, 72, at.h - 16}, 0.8)
	}
	s.passageIn(widgets.Style{Size: 18, Ink: widgets.Ink, Bold: true, Left: true, Tight: true}, title, box{at.x + 100, at.y + 4, 272, at.h - 8})
	s.outlook(meadow.Plan{To: place, Packed: s.packed}, box{470, 386, 380, 90})
	if s.view.Fox.Stage == pet.Kit { // whatever else it needs, that will not change today
		s.prose(lang.Say("trip.fault.kit"), 17, widgets.Berry, rightMid, sendButton.y-4, 360)
		return
	}
	fill := widgets.Berry
	if !s.view.Fox.CanTravel {
		fill = outline
	}
	name := lang.With{"Name": s.view.Fox.Name}
	s.pill(sendButton, lang.Say("book.trips.send", name), fill, func() {
		if events, err := s.book.core.Try(core.SendAway{To: place, Packed: s.packed}); err != nil {
			s.book.slip = lang.Say(core.Fault(err), name)
		} else {
			s.marked = stopBox(max(slices.Index(s.view.Meadow.Places, place), 0) % len(art.Stops))
			s.hearThanks(events)
		}
		s.book.draw()
	})
}

// outlook tells whether a trip will bring a new postcard, and if not, what the missing ones need.
func (s *sheet) outlook(trip meadow.Plan, at box) {
	title, ink, text := lang.Say("book.trips.new"), widgets.Teal, lang.Say("book.trips.sway")
	if s.view.Meadow.NewCard(trip) == "" {
		title, ink, text = lang.Say("book.trips.old"), widgets.Berry, cmp.Or(strings.Join(s.needsAt(trip.To), "\n"), lang.Say("book.trips.complete"))
		if slices.ContainsFunc(s.book.core.Todo(), forAFriend) {
			title, ink = lang.Say("today.trip_friend", lang.With{"Name": s.view.Fox.Name}), widgets.Teal
		}
	}
	s.stack(at,
		s.Passage(widgets.Style{Size: 17, Ink: ink, Bold: true}, at.w, 26).Set(title),
		s.Passage(widgets.Style{Size: 15, Ink: widgets.Bark, Tight: true}, at.w, at.h-26).Set(text))
}

// needsAt has a sentence for what each missing postcard of a place needs, and none twice.
func (s *sheet) needsAt(place string) (needs []string) {
	y := &s.view.Meadow
	for _, p := range meadow.AllPostcards() {
		if _, found := s.card(p.ID); found || p.Place != place {
			continue
		}
		need := "day"
		switch _, met := y.Friends[p.Friend]; {
		case slices.ContainsFunc(y.Prospects, func(c meadow.Prospect) bool { return c.Card == p.ID }):
			need = "pack"
		case p.Thing != "" && !slices.Contains(y.Owned, p.Thing):
			need = "thing"
		case p.Friend != "" && !met:
			need = "stranger"
		case p.Season != "" && p.Season != y.Season:
			need = string(p.Season)
		}
		if sentence := lang.Say("book.trips.needs."+need, lang.With{"Thing": words.Name(p.Thing)}); !slices.Contains(needs, sentence) {
			needs = append(needs, sentence)
		}
	}
	return needs
}

// pack offers all that is owned, newest first, for the bundle on the map's page. Beside it are the hints for what to take.
func pack(s *sheet, trip *page) {
	owned := append(slices.Clone(s.view.Meadow.Owned), "")
	slices.Reverse(owned)
	s.heading(lang.Say("book.trips.which"), leftMid, 70)
	from, to := s.share(len(owned), 12)
	for i, id := range owned[from:to] {
		at, name, fill := cell(i, 4, 3, 132, 122), lang.Say("book.trips.nothing"), mist
		if id != "" {
			name, fill = thingName(id), mint
		}
		s.plate(at, fill, 14)
		s.label(name, box{at.x + 1, at.y + 86, at.w - 2, 30})
		c := s.choose(at, name, func() {
			trip.packed, trip.marked = id, sendButton
			s.book.back()
		})
		if id != "" {
			c.show = s.showThing(id, box{at.x + 9, at.y + 12, at.w - 18, 68}, 0.8)
		}
		if id == trip.packed {
			s.tick(at)
		}
		if id != "" && slices.ContainsFunc(s.view.Meadow.Prospects, func(p meadow.Prospect) bool { return p.Plan == meadow.Plan{To: trip.chosen, Packed: id} }) {
			s.cardBadge(at.x+12, at.y+12)
		}
	}
	s.cardsOf(trip.chosen, 1)
}

func minutesUp(d time.Duration) time.Duration { return (d + time.Minute - 1).Truncate(time.Minute) }

// away tells where the fox is and when it is back.
func (s *sheet) away() {
	v, at := s.view.Fox, box{470, 340, 380, 108}
	s.plate(at, widgets.Cream, 14)
	walk := fox.Pose{Look: scene.Seen(v), Move: "walk"}
	s.picture(fitted(walk, 96, 84, 1), at.x+58, at.midY())
	clock := lang.With{"Time": lang.Clock(v.Trip.BackAt)}
	back := lang.Count("book.trips.back_minutes", int(minutesUp(v.Trip.Left).Minutes()), clock)
	if v.Trip.Left > 59*time.Minute {
		back = lang.Count("book.trips.back_hours", int(v.Trip.Left.Round(time.Hour).Hours()), clock)
	}
	where := lang.Say("book.trips.away", lang.With{"Name": v.Name, "Place": words.Place(v.Trip.To)})
	s.column(where, 19, widgets.Ink, box{at.x + 116, at.y + 12, 256, 56})
	s.bold(back, 17, widgets.Teal, box{at.x + 116, at.y + 70, 256, 26}).Alignment = leading
	s.pill(box{690, footerY - 52, 160, 38}, lang.Say("book.trips.call"), widgets.Teal, func() {
		s.marked = bundleBox
		s.book.core.Send(core.CallHome{})
		s.book.draw()
	})
}
