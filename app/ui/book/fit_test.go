//go:build !race

package book

import (
	"maps"
	"slices"
	"testing"

	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

func TestEveryPageFitsInEveryLanguage(t *testing.T) {
	r := reading(t, pet.Companion, 10*day).meet()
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
			for i, c := range chapters {
				r.chapter = Chapter(i)
				show(c.message, page{build: c.build, marked: nextCorner})
			}
			for name, build := range innerPages {
				show(name, page{build: build})
			}
			for _, v := range meadow.Visitors() {
				show(v.ID, page{build: func(s *sheet) { visitorPage(s, v.ID) }})
				show(v.ID+"'s story", page{build: func(s *sheet) { storyPage(s, v.ID) }})
			}
		}
		*y = newcomer
		everyPage()
		findEverything(y, fox)
		everyPage()
		for _, c := range y.Postcards {
			show(c.ID, page{build: func(s *sheet) { postcard(s, c) }})
		}
		r.chapter = Today
		for _, v := range meadow.Visitors() {
			story := meadow.StoryOf(v.ID)
			for chapter := 1; chapter <= meadow.Chapters; chapter++ {
				name, told := meadow.ChapterID(story.Visitor, chapter), meadow.Deed{Count: chapter, Acorns: 4, With: append(slices.Clip(story.Leaves), "")[0]}
				var lines []pet.Line
				for step := range 3 {
					y.Requests = []meadow.Request{requestFor(story.Visitor, chapter, step)}
					lines = append(lines, pet.Line{Kind: pet.LineRequest, ID: story.Visitor, Count: step, Way: y.Requests[0].Best()})
					show(name, page{build: requestOf(story.Visitor)})
				}
				show(name, page{build: func(s *sheet) { todayWith(s, lines[chapter-1:chapter]) }})
				show(name, page{build: func(s *sheet) { talePage(s, ended(toldTale(y.Requests[0], told))) }})
				if t := ended(askedTale(y.Requests[0])); y.Requests[0].Choices != nil {
					t.ending = func(s *sheet, at box) { s.offerChoice(t, y.Requests[0], at) }
					show(name, page{build: func(s *sheet) { talePage(s, t) }})
				}
			}
		}
		y.Requests = nil
		for _, p := range meadow.Meetings() {
			show(p.ID(), page{build: func(s *sheet) { talePage(s, ended(meetingTale(p.ID()))) }})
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
		wares := slices.Concat(y.Owned, y.Wardrobe, y.Shells, y.Seeds, y.ForDen)
		for i := 0; i < len(wares); i += 4 {
			y.Date, y.Wares, y.Out = y.Date.AddDate(0, 0, 1), nil, [meadow.Spots]string{}
			for n, id := range wares[i:min(i+4, len(wares))] {
				y.Wares = append(y.Wares, meadow.Ware{ID: id, Price: y.Acorns + 120, PutBy: n == 0})
			}
			show("pedlar", page{build: pedlar, remark: thanksFor(wares[i], [meadow.Spots]string{wares[i/8*8]})})
		}
		for i, v := range meadow.Visitors() {
			y.Out[0], y.Out[1] = y.Owned[i], y.Owned[len(y.Owned)-1-i]
			y.Guests, y.Traces = []meadow.Guest{{ID: v.ID, Greeted: i%2 == 0}}, []meadow.Guest{{ID: v.ID, Spot: 1}}
			show("meadow", page{build: wholeMeadow, performance: performance{told: r.sheet.tellingOf(meadow.Deed{Kind: meadow.DeedPlay, ID: y.Out[0]}, "")}})
		}
		r.chapter = Today
		for _, lines := range everyLine(y, r.core.Profile()) {
			show("today", page{build: func(s *sheet) { todayWith(s, lines) }})
		}
		for _, deed := range everyDeed(y) {
			show("caption", page{build: func(s *sheet) { todayWith(s, nil) }, performance: performance{told: r.sheet.tellingOf(deed, "")}})
		}
	})
}

// everyLine has lists for Today with each wish, and each kind of line for all that it can be about.
func everyLine(y *meadow.View, fox pet.Profile) (lists [][]pet.Line) {
	var wishes []pet.Line
	for i, w := range meadow.AllWishes() {
		wishes = append(wishes, pet.Line{Kind: pet.LineWish, ID: w.ID, Done: i%2 == 0})
	}
	lists = slices.Collect(slices.Chunk(wishes, 3))
	var features, tricks, dishes, festivals []string
	for _, f := range meadow.Features {
		features = append(features, string(f))
	}
	for _, trick := range fox.Lessons {
		tricks = append(tricks, string(trick.Trick))
	}
	for _, d := range meadow.Dishes() {
		dishes = append(dishes, d.ID)
	}
	for _, f := range meadow.Festivals() {
		festivals = append(festivals, f.ID)
	}
	guests := slices.Sorted(maps.Keys(y.Friends))
	for i := range len(y.ForDen) {
		one := func(kind pet.LineKind, ids []string) pet.Line {
			return pet.Line{Kind: kind, ID: ids[i%len(ids)], Count: 1 + i%6, New: i%2 == 0}
		}
		trip := one(pet.LineTrip, y.Places)
		trip.With = y.Owned[i%len(y.Owned)]
		lines := []pet.Line{
			one(pet.LineFeature, features), one(pet.LinePostcard, meadow.CardsOf(trip.ID)), one(pet.LineTraces, guests), {Kind: pet.LineBath},
			one(pet.LineLesson, tricks), one(pet.LineDish, dishes), one(pet.LineRiddle, dishes), one(pet.LineTreat, dishes), one(pet.LineThing, y.Owned), one(pet.LineWear, y.Wardrobe),
			one(pet.LineFurnishing, y.ForDen), one(pet.LineUse, y.ForDen), {Kind: pet.LineHide}, one(pet.LineWare, y.ForDen), one(pet.LineFestival, festivals), trip,
			one(pet.LineMissed, festivals), one(pet.LineLure, y.Owned), {Kind: pet.LineMeeting, ID: meadow.Meetings()[i%len(meadow.Meetings())].ID()},
			one([]pet.LineKind{pet.LineCrop, pet.LineSow, pet.LineGrowing}[i/len(y.Seeds)%3], y.Seeds),
		}
		for range 1 + i/len(guests)*(i%meadow.Spots) {
			lines = append(lines, one(pet.LineGuest, guests))
		}
		lists = append(lists, lines)
	}
	return lists
}

// everyDeed has those with the longest captions.
func everyDeed(y *meadow.View) (deeds []meadow.Deed) {
	for _, w := range meadow.AllWishes() {
		deeds = append(deeds, meadow.Deed{Kind: meadow.DeedWish, ID: w.ID, Acorns: 12})
	}
	for _, id := range y.ForDen {
		deeds = append(deeds, meadow.Deed{Kind: meadow.DeedThanks, ID: id}, meadow.Deed{Kind: meadow.DeedUse, ID: id})
	}
	for _, d := range meadow.Dishes() {
		deeds = append(deeds, meadow.Deed{Kind: meadow.DeedCook, ID: d.ID}, meadow.Deed{Kind: meadow.DeedGreet, ID: "robin", With: d.ID})
		deeds = append(deeds, meadow.Deed{Kind: meadow.DeedTreat, ID: d.ID, With: string(meadow.Liked)})
	}
	for _, v := range meadow.Visitors() {
		length := func(says string) int { return len(lang.Say("says." + v.ID + "." + says)) }
		longest := slices.MaxFunc(pettest.SayingsOf(v), func(a, b string) int { return length(a) - length(b) })
		deeds = append(deeds, meadow.Deed{Kind: meadow.DeedGreet, ID: v.ID, Says: longest})
	}
	for _, c := range meadow.Crops() {
		deeds = append(deeds, meadow.Deed{Kind: meadow.DeedTreat, ID: c.ID, With: string(meadow.Liked)})
	}
	return deeds
}
