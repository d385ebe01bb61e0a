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
		y.Friends[v.ID] = meadow.Friend{Visits: 22, Step: meadow.Chapters, Told: meadow.Chapters}
		note(meadow.EntryVisitor, v.ID, 0, true)
		note(meadow.EntryVisitor, v.ID, 0, false)
		for step := range meadow.Chapters {
			note(meadow.EntryFriend, v.ID, step+1, true)
			note(meadow.EntryRequest, v.ID, step+1, true)
			note(meadow.EntryStory, v.ID, step+1, true)
		}
	}
	y.Festivals = nil
	for days := 1; days <= 30; days++ { // each wording of a day's visits, with the longest names
		for _, id := range []string{"cat", "rabbit", "badger", "duck"} {
			y.Journal = append(y.Journal, meadow.Entry{Date: y.Date.AddDate(0, 0, -days), Kind: meadow.EntryVisitor, ID: id})
		}
	}
	for _, c := range meadow.AllPostcards() {
		note(meadow.EntryPostcard, c.ID, 0, true)
	}
	for _, thing := range meadow.Things() {
		y.Owned = append(y.Owned, thing.ID)
		note(meadow.EntryThing, thing.ID, 0, true)
	}
	for _, f := range meadow.Festivals() {
		y.Festivals = append(y.Festivals, f.ID)
		note(meadow.EntryFestival, f.ID, 0, true)
		note(meadow.EntryFestivity, f.ID, 0, true)
	}
	for _, p := range meadow.AllPlaces() {
		y.Places = append(y.Places, p.ID)
		note(meadow.EntryPostcard, meadow.CardsOf(p.ID)[0], 0, false)
	}
	for _, c := range meadow.AllPostcards() {
		y.Postcards = append(y.Postcards, meadow.Card{ID: c.ID, Date: y.Date, Fox: fox})
	}
	y.Seeds, y.ForDen, y.Told, y.Pantry, y.Done = nil, nil, nil, meadow.Pantry{}, meadow.Done{}
	for _, p := range meadow.Meetings() {
		y.Done[meadow.DeedMeeting] = append(y.Done[meadow.DeedMeeting], p.ID())
		note(meadow.EntryMeeting, p.ID(), 0, true)
	}
	for _, c := range meadow.Crops() {
		y.Seeds, y.Pantry[c.ID] = append(y.Seeds, c.ID), 12
		note(meadow.EntryCrop, c.ID, 0, true)
	}
	for i, d := range meadow.Dishes() {
		if y.Pantry[d.ID] = 1; i%2 == 0 {
			y.Done[meadow.DeedCook] = append(y.Done[meadow.DeedCook], d.ID)
		} else if i%4 == 1 {
			y.Told = append(y.Told, d.ID)
		}
		note(meadow.EntryDish, d.ID, 0, true)
	}
	y.Spare, y.Muddled = y.Pantry, []meadow.Pair{{y.Seeds[0], y.Seeds[0]}}
	y.Beds = []meadow.Bed{
		{Crop: y.Seeds[0], Growth: meadow.Ripe, Yield: 2}, {CanSow: true}, {Crop: y.Seeds[2], Growth: meadow.Sown, Days: 2, CanSow: true},
		{Crop: y.Seeds[5], Growth: meadow.Leafy, Days: 3, Watered: true}, {Crop: y.Seeds[8], Growth: meadow.Budding, Days: 1}, {Crop: y.Seeds[11], Growth: meadow.Ripe, Yield: 1},
	}
	for _, w := range meadow.AllWishes() {
		note(meadow.EntryWish, w.ID, 0, true)
	}
	for _, f := range slices.Concat(meadow.Furnishings(), meadow.Walls(), meadow.Floors()) {
		y.ForDen = append(y.ForDen, f.ID)
	}
	for _, w := range meadow.AllWear() {
		y.Wardrobe = append(y.Wardrobe, w.ID)
		if !meadow.IsWork(w.ID) {
			note(meadow.EntryGift, w.ID, 0, true)
		}
	}
	for _, w := range meadow.Works() {
		note(meadow.EntryWork, w.ID, 0, true)
		y.Journal = append(y.Journal, meadow.Entry{Date: y.Date, Kind: meadow.EntryWork, ID: w.ID, With: "hedgehog", Fox: fox})
	}
}

// innerPages are a sample of those that the chapters open.
var innerPages = map[string]func(*sheet){
	"keepsakes": keepsakes, "companions_only": companionsOnly,
	"treats": treats,
	"seeds":  func(s *sheet) { seeds(s, 0) },
	"pot": func(s *sheet) {
		s.kitchen.pot = []string{"radish", "strawberry"}
		kitchen(s)
	},
	"things": func(s *sheet) { chooseThing(s, 0) },
	"pack":   func(s *sheet) { pack(s, &page{chosen: "orchard"}) },
	"album":  func(s *sheet) { albumPage(s, s.living()) },
	"friend": func(s *sheet) { visitorPage(s, "robin") },
	"story":  func(s *sheet) { storyPage(s, "robin") },
	"chapter": func(s *sheet) {
		talePage(s, ended(toldTale(meadow.Request{Visitor: "robin", Chapter: 3}, meadow.Deed{Count: 3})))
	},
	"request": func(s *sheet) {
		s.view.Meadow.Requests = []meadow.Request{requestFor("robin", 2, 0)}
		requestPage(s, "robin")
	},
	"postcard": func(s *sheet) { postcard(s, meadow.Card{ID: meadow.AllPostcards()[0].ID, Date: s.view.Meadow.Date}) },
}

func ended(t *tale) *tale {
	for !t.over() {
		t.skip()
	}
	return t
}

// steps are those that each kind of need can be at.
var steps = map[meadow.NeedKind][]meadow.Way{
	meadow.NeedCrop:     {{Step: meadow.StepBuy, With: "sweetcorn", Price: 160}, {Step: meadow.StepGrow, With: "strawberry"}},
	meadow.NeedDish:     {{Step: meadow.StepCook}, {Step: meadow.StepGrow, With: "blueberry"}},
	meadow.NeedThing:    {{Step: meadow.StepPutOut}, {Step: meadow.StepBuy, With: "apple_basket", Price: 1}},
	meadow.NeedWear:     {{Step: meadow.StepPutOn}, {Step: meadow.StepTravel}},
	meadow.NeedPostcard: {{Step: meadow.StepTravel}, {Step: meadow.StepTravel}},
	meadow.NeedTrick:    {{Step: meadow.StepTeach, With: "wave"}, {Step: meadow.StepTeach}},
	meadow.NeedStar:     {{Step: meadow.StepPlay}, {Step: meadow.StepPlay}},
}

// requestFor is a chapter's request at one of its two steps, or for 2 when it is ready.
func requestFor(visitor string, chapter, step int) meadow.Request {
	story := meadow.StoryOf(visitor)
	r := meadow.Request{Visitor: visitor, Chapter: chapter, Ready: step == 2, ByPost: chapter == 1, Earned: step == 2 && visitor == "cat"}
	for _, n := range []meadow.Need{story.Chapters[chapter-1].Need, story.Chapters[chapter-1].Or} {
		if n.For != "" {
			w := append(slices.Clip(steps[n.For]), meadow.Way{Step: meadow.StepNone})[step]
			w.Need = n
			r.Ways = append(r.Ways, w)
		}
	}
	if chapter == meadow.Chapters && len(story.Leaves) > 1 {
		r.Choices = story.Leaves
	}
	return r
}

// toldTale is a chapter that has just been met.
func toldTale(r meadow.Request, told meadow.Deed) *tale {
	t := askedTale(r)
	t.ending = func(s *sheet, at box) { s.giftsOf(r, told, at) }
	return t
}
