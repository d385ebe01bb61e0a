package book

import (
	"slices"

	"foxling/app/core"
	"foxling/pet/meadow"
)

// editMeadow has the book draw from a copy of the view, and returns that copy's meadow.
func (r *reader) editMeadow() *meadow.View {
	v := r.core.View()
	r.view = func() core.View { return v }
	return &v.Meadow
}

// findEverything fills a view with all that can be found, and with a line of the journal for each.
func findEverything(y *meadow.View, fox meadow.Portrait) {
	y.Friends, y.Owned, y.Places, y.Postcards, y.Wardrobe, y.Shells, y.Journal = map[string]meadow.Friend{}, nil, nil, nil, nil, meadow.AllShells(), nil
	note := func(kind meadow.EntryKind, id string, count int, first bool) {
		y.Journal = append(y.Journal, meadow.Entry{Date: y.Date, Kind: kind, ID: id, Count: count, First: first, Fox: fox})
	}
	for _, v := range meadow.Visitors() {
		y.Friends[v.ID] = meadow.Friend{Visits: 22, Step: friendshipSteps}
		note(meadow.EntryVisitor, v.ID, 0, true)
		note(meadow.EntryVisitor, v.ID, 0, false)
		for step := range friendshipSteps {
			note(meadow.EntryFriend, v.ID, step+1, true)
		}
	}
	for _, thing := range meadow.Things() {
		y.Owned = append(y.Owned, thing.ID)
		note(meadow.EntryThing, thing.ID, 0, true)
	}
	for _, f := range meadow.Festivals() {
		note(meadow.EntryFestival, f.ID, 0, true)
	}
	for _, p := range meadow.AllPlaces() {
		y.Places = append(y.Places, p.ID)
		note(meadow.EntryPostcard, meadow.CardsOf(p.ID)[0], 0, false)
	}
	for _, c := range meadow.AllPostcards() {
		y.Postcards = append(y.Postcards, meadow.Card{ID: c.ID, Date: y.Date, Fox: fox})
	}
	y.Seeds, y.ForDen = nil, nil
	for _, c := range meadow.Crops() {
		y.Seeds = append(y.Seeds, c.ID)
	}
	for _, f := range slices.Concat(meadow.Furnishings(), meadow.Walls(), meadow.Floors()) {
		y.ForDen = append(y.ForDen, f.ID)
	}
	for _, w := range meadow.AllWear() {
		y.Wardrobe = append(y.Wardrobe, w.ID)
		note(meadow.EntryGift, w.ID, 0, true)
	}
}

// innerPages are a sample of those that the chapters open.
var innerPages = map[string]func(*sheet){
	"festivals": festivals, "keepsakes": keepsakes, "companions_only": companionsOnly,
	"things":   func(s *sheet) { chooseThing(s, 0) },
	"pack":     func(s *sheet) { pack(s, &page{chosen: "orchard"}) },
	"album":    func(s *sheet) { albumPage(s, s.living()) },
	"friend":   func(s *sheet) { visitorPage(s, "robin") },
	"postcard": func(s *sheet) { postcard(s, meadow.Card{ID: meadow.AllPostcards()[0].ID, Date: s.view.Meadow.Date}) },
}
