//go:build !race

package book

import (
	"testing"

	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/fittest"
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

func TestEveryPageFitsInEveryLanguage(t *testing.T) {
	r := reading(t, pet.Companion, 10*day)
	r.paintTiny() // only the words are looked at
	fox := meadow.Portrait{Name: "Pumpernickel", Stage: "grown"}
	_ = r.core.Do(core.Rename(fox.Name))
	y := r.editMeadow()
	newcomer := *y
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(30, -headroom, 860, headroom+570), widgets.SmallestText))
		// show goes through every spread of a page, and marks every choice on it.
		show := func(name string, p page) {
			r.open = []*page{&p}
			for spreads := 1; p.spread < spreads; p.spread++ {
				r.draw()
				spreads = r.sheet.spreads
				check.Read(name, fittest.PartsOf(r.holder, nil))
				for _, c := range r.sheet.choices {
					if c.onMark != nil {
						c.onMark()
						check.Read(name, fittest.PartsOf(r.holder, nil))
					}
				}
			}
		}
		everyPage := func() {
			for _, c := range chapters {
				show(c.message, page{build: c.build, marked: nextCorner})
			}
			for name, build := range innerPages {
				show(name, page{build: build})
			}
			for _, v := range meadow.Visitors() {
				show(v.ID, page{build: func(s *sheet) { visitorPage(s, v.ID) }})
			}
		}
		*y = newcomer
		everyPage()
		findEverything(y, fox)
		everyPage()
		for _, c := range y.Postcards {
			show(c.ID, page{build: func(s *sheet) { postcard(s, c) }})
		}
		y.Postcards = nil
		show("blank postcards", page{build: postcards})
		for i, place := range y.Places {
			show(place, page{build: trips, chosen: place, packed: y.Owned[i], marked: sendButton})
			show("away", page{build: func(s *sheet) {
				s.view.Fox.Trip = pet.Journey{To: place, Left: day / 2}
				s.away()
			}})
		}
		wares := append(append([]string{}, y.Owned...), y.Wardrobe...)
		for i := 0; i < len(wares); i += 4 {
			y.Date, y.Wares, y.Out = y.Date.AddDate(0, 0, 1), nil, [meadow.Spots]string{}
			for n, id := range wares[i:min(i+4, len(wares))] {
				y.Wares = append(y.Wares, meadow.Ware{ID: id, Price: 120, Sold: n == 0})
			}
			show("pedlar", page{build: pedlar})
		}
		for i, v := range meadow.Visitors() {
			y.Out[0], y.Out[1] = y.Owned[i], y.Owned[len(y.Owned)-1-i]
			y.Guests, y.Traces = []meadow.Guest{{ID: v.ID, Greeted: i%2 == 0}}, []meadow.Guest{{ID: v.ID, Spot: 1}}
			show("meadow", page{build: wholeMeadow, remark: v.ID + "0"})
		}
	})
}
