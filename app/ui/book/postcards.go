package book

import (
	"slices"
	"strconv"

	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/photo"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

var white = widgets.RGB(0xFFFFFF)

func (s *sheet) card(id string) (c meadow.Card, found bool) {
	if i := slices.IndexFunc(s.view.Meadow.Postcards, func(c meadow.Card) bool { return c.ID == id }); i >= 0 {
		return s.view.Meadow.Postcards[i], true
	}
	return c, false
}

func (s *sheet) cardsFound(place string) (n int) {
	for _, id := range meadow.CardsOf(place) {
		if _, found := s.card(id); found {
			n++
		}
	}
	return n
}

// bordered prints a postcard at the top of a white card.
func (s *sheet) bordered(c meadow.Card, at box, border float32) {
	s.plate(box{at.x - 1, at.y - 1, at.w + 3, at.h + 4}, widgets.Sand, 5)
	s.plate(at, white, 4)
	picture := landscape.Postcard{ID: c.ID, Fox: scene.PastLook(c.Fox)}
	s.picture(vector.Zoomed{Picture: picture, Zoom: float64(at.w-2*border) / landscape.CardWidth}, at.x+border, at.y+border)
}

// stamp prints a postcard small, to be opened, or a blank in its place.
func (s *sheet) stamp(id string, at box) (c meadow.Card, found bool) {
	if c, found = s.card(id); !found {
		s.picture(art.Stamp{Width: float64(at.w), Height: float64(at.h)}, at.x, at.y)
		return c, false
	}
	s.bordered(c, at, at.w/32)
	s.choose(at, lang.Say("postcard."+id+".line"), s.opening(func(s *sheet) { postcard(s, c) }))
	return c, true
}

func cardBox(side, i, cards int) box {
	rows := max((cards+1)/2, 2)
	return cell(side*2*rows+i, 2, rows, 132, 316/float32(rows)-8)
}

// postcards gives each place a page, and opens at the newest card.
func postcards(s *sheet) {
	all, found := meadow.AllPlaces(), s.view.Meadow.Postcards
	if s.marked == (box{}) && len(found) > 0 {
		newest := found[len(found)-1].ID
		place := slices.IndexFunc(all, func(p meadow.Place) bool { return p.ID == meadow.PlaceOf(newest) })
		cards := meadow.CardsOf(all[place].ID)
		s.spread, s.marked = place/2, cardBox(place%2, slices.Index(cards, newest), len(cards))
	}
	from, to := s.share(len(all), 2)
	for side, p := range all[from:to] {
		s.cardsOf(p.ID, side)
	}
	total := 0
	for i, p := range all {
		total += len(meadow.CardsOf(p.ID))
		s.thumb(p.ID, cell(i, (len(all)+1)/2, 1, 452, 68), i/2)
	}
	s.bold(lang.Count("book.postcards.found", len(found), lang.With{"All": strconv.Itoa(total)}), 17, widgets.Bark, box{160, footerY, 260, 32})
}

// cardsOf gives the left page, 0, or the right to a place's postcards and the hints for them.
func (s *sheet) cardsOf(place string, side int) {
	s.heading(s.placeTitle(place), leftMid+float32(side)*(rightMid-leftMid), 70)
	cards := meadow.CardsOf(place)
	for i, id := range cards {
		at := cardBox(side, i, len(cards))
		if c, found := s.stamp(id, at); found {
			s.line(words.Date(c.Date), 15, widgets.Bark, box{at.x, at.y + at.h - 27, at.w, 26})
		} else if s.isOpen(place) {
			s.hint(id, at)
		} else {
			s.picture(art.Mist, at.midX(), at.midY()+14)
		}
	}
}

// thumb is a place in the index at the foot of the pages.
func (s *sheet) thumb(place string, at box, spread int) {
	fill := mist
	if spread == s.spread {
		fill = mint
	}
	s.plate(at, fill, 12)
	if within := (box{at.x + 5, at.y + 4, at.w - 10, 42}); s.isOpen(place) {
		s.drawing(cast.Place.Idle(place), within, 1)
		s.bold(lang.Count("book.postcards.count", s.cardsFound(place), lang.With{"All": strconv.Itoa(len(meadow.CardsOf(place)))}), 14, widgets.Ink, box{at.x, at.y + 46, at.w, 20})
	} else {
		s.shadow(cast.Place.Idle(place), within, 1)
	}
	s.choose(at, s.placeTitle(place), func() { s.book.leaf(spread - s.spread) })
}

// hint says on a blank stamp what would bring its postcard.
func (s *sheet) hint(id string, at box) {
	all := meadow.AllPostcards()
	sway := all[slices.IndexFunc(all, func(p meadow.Postcard) bool { return p.ID == id })]
	within := box{at.x + 40, at.y + 20, at.w - 80, 62}
	words := lang.Say("book.postcards.plain")
	switch {
	case sway.Thing != "":
		words = lang.Say("book.postcards.pack", lang.With{"Thing": thingName(sway.Thing)})
		s.shadow(cast.Thing.Idle(sway.Thing), within, 0.8)
	case sway.Friend != "":
		words = lang.Say("book.postcards.stranger")
		if _, met := s.view.Meadow.Friends[sway.Friend]; met {
			words = lang.Say("book.postcards.friend", lang.With{"Name": lang.Say("visitor." + sway.Friend + ".name")})
		}
		s.shadow(visitor(sway.Friend, "idle"), within, 0.8)
	case sway.Season != "":
		words = lang.Say("book.postcards.season." + string(sway.Season))
		s.picture(glyph(art.MeadowGlyph, outline, 2.4), within.midX(), within.midY())
	default:
		s.picture(glyph(art.TripsGlyph, outline, 2.4), within.midX(), within.midY())
	}
	s.proseTo(at.y+at.h-10, words, 16, widgets.Bark, at.midX(), at.y+84, at.w-30)
}

// postcard lies across both pages.
func postcard(s *sheet, c meadow.Card) {
	at := box{158, 70, 584, 454}
	s.bordered(c, at, 14)
	s.line(lang.Say("postcard."+c.ID+".line"), 20, widgets.Ink, box{at.x + 14, at.y + 391, at.w - 28, 30})
	from := lang.With{"Name": c.Fox.Name, "Place": lang.Say("place." + meadow.PlaceOf(c.ID) + ".title"), "Date": words.Date(c.Date), "Year": strconv.Itoa(c.Date.Year())}
	s.bold(lang.Say("book.postcards.from", from), 16, widgets.Teal, box{at.x + 14, at.y + 422, at.w - 28, 24})
	s.savePicture(func() photo.Sheet { return photo.Postcard(c) })
}
