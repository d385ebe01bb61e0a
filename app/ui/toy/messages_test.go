//go:build !race

package toy

import (
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/settings"
	"foxling/app/ui/activity"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
	"foxling/widgets/fittest"
)

func TestAllThatTheToySaysFitsInEveryLanguage(t *testing.T) {
	r := hatched(t, pet.Companion)
	_ = r.core.Do(core.Rename("Pumpernickel"))
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		r.core.Send(core.UseLanguage(l.Tag))
		r.Beat()
		s, reader := r.screen, fittest.NewReader(t, fittest.Page(fittest.Plate(0, 0, glassSide, glassSide), 10))
		check := func(what string) { reader.Read(what, fittest.PartsOf(s.glass, nil)) }
		draw := func(playing string, change func(*pet.View)) {
			v := r.core.View()
			v.Playing, v.Fox.Guide, s.remarkLeft = playing, false, 0
			s.remark.Hide()
			s.longRemark.Hide()
			change(&v.Fox)
			s.revision = -1
			s.draw(v, false, nil)
			check(string(v.Fox.State))
		}
		fittest.InBothWordings(func() {
			draw("", func(v *pet.View) { v.Paused = true })
			draw("", func(v *pet.View) { v.Pace, v.State = pet.Classic, pet.Egg })
			for _, ending := range []pet.Ending{pet.Starved, pet.Untidy} {
				draw("", func(v *pet.View) { v.Pace, v.State, v.Ending = pet.Classic, pet.Dead, ending })
			}
			for _, game := range []string{"ocean", "garbage", "goblins"} {
				draw(game, func(*pet.View) {})
			}
			for _, need := range []pet.State{pet.Hungry, pet.Pooped} {
				for _, lit := range []pet.Icon{pet.FishIcon, pet.PoopIcon, pet.WeatherIcon} {
					draw("", func(v *pet.View) { v.State, v.Lit, v.Guide, v.Counting = need, lit, true, true })
				}
			}
		})
		for _, place := range meadow.AllPlaces() {
			draw("", func(v *pet.View) { v.State, v.Trip.To = pet.Travelling, place.ID })
		}
		draw("", func(*pet.View) {})

		v := r.core.Fox()
		hear := func(e pet.Event) {
			s.hear(e, v)
			for _, news := range append(slices.Collect(maps.Values(s.queued)), remark{}) {
				check("remark")
				s.say(news.title, news.hint, 1)
			}
		}
		for _, went := range []games.Performance{games.Poor, games.Fair, games.BestYet} {
			s.afterGame(core.GameSession{Went: went, Acorns: 12}, v)
		}
		hear(pet.Event{Kind: pet.BondGrew, Level: 10})
		hear(pet.Event{Kind: pet.BondGrew, Level: 2, Trick: pet.Wave})
		hear(pet.Event{Kind: pet.MonthOlder, Months: 12})
		hear(pet.Event{Kind: pet.Retiring, Who: meadow.Portrait{Name: v.Name}})
		v.Stage = pet.Grown
		for _, v.Coat = range pet.Coats {
			hear(pet.Event{Kind: pet.Grew})
		}
		for _, v.Stage = range []pet.Stage{pet.Young, pet.Elder} {
			hear(pet.Event{Kind: pet.Grew})
		}
		s.pointAtButtons()
		check("icons")
		for _, visitor := range meadow.Visitors() {
			s.sayAtLength(lang.Say("visitor."+visitor.ID+".name"), lang.Say("visitor."+visitor.ID+".met"))
			check(visitor.ID)
			for _, says := range pettest.SayingsOf(visitor) {
				s.sayAtLength(words.Deed(meadow.Deed{Kind: meadow.DeedGreet, ID: visitor.ID, Says: says}, "", v.Name))
				check(says)
			}
			for chapter := range meadow.Chapters {
				s.sayAtLength(lang.Say("toy.first"), words.Entry(meadow.Entry{Kind: meadow.EntryRequest, ID: visitor.ID, Count: chapter + 1}))
				check("request")
			}
		}
		s.sayAtLength("Title", "Two\nlines")
		twoLines := s.longRemark.Size().Height
		liked := func(treat string) {
			s.sayAtLength(words.Deed(meadow.Deed{Kind: meadow.DeedTreat, ID: treat, With: string(meadow.Liked)}, "", v.Name))
			if check(treat); s.longRemark.Size().Height > 1.1*twoLines { // a system font's lines may be a little taller
				t.Errorf("the caption of %s takes more than two lines", treat)
			}
		}
		for _, c := range meadow.Crops() {
			liked(c.ID)
		}
		for _, d := range meadow.Dishes() {
			liked(d.ID)
		}
	})
}

func TestCallHomeIsClearOfTheIconsAndOfAllThatIsSaid(t *testing.T) {
	r := seenOff(t)
	box := func(o fyne.CanvasObject) image.Rectangle {
		at := r.app.Driver().AbsolutePositionForObject(o)
		return image.Rect(0, 0, int(o.Size().Width), int(o.Size().Height)).Add(image.Pt(int(at.X), int(at.Y)))
	}
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		r.core.Send(core.UseLanguage(l.Tag))
		for size := range zooms {
			r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Size = size }))
			s := r.screen
			isClearOf := func(what string, other image.Rectangle) {
				if other.Empty() || other.Overlaps(box(s.callHome)) {
					t.Errorf("at size %s, %s is at %v and Call home at %v", size, what, other, box(s.callHome))
				}
			}
			isClearOf("the message", box(s.modal))
			for range 3 { // each icon is lit in turn
				r.keys(fyne.KeyRight)
				for _, o := range test.LaidOutObjects(s.controls.Icons) {
					if _, drawn := o.(*canvas.Image); drawn {
						isClearOf("an icon", box(o))
					}
				}
			}
			for _, visitor := range meadow.Visitors() {
				s.sayAtLength(lang.Say("visitor."+visitor.ID+".name"), lang.Say("visitor."+visitor.ID+".met"))
				isClearOf("what is said of "+visitor.ID, box(s.longRemark))
			}
			s.remarkLeft = 0
		}
	})
}

func TestAllThatIsSaidOfWishesAndInActivitiesFitsInEveryLanguage(t *testing.T) {
	const activityRoom = 76 // units from the top of the glass
	r := kept(t, 10)
	_ = r.core.Do(core.Rename("Pumpernickel"))
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		r.core.Send(core.UseLanguage(l.Tag))
		r.Beat()
		s, reader := r.screen, fittest.NewReader(t, fittest.Page(fittest.Plate(0, 0, glassSide, glassSide), 10))
		for _, w := range meadow.AllWishes() {
			want, with := words.Wish(w.ID, "seaside")
			s.wishWords.Say(want, with, glassMiddle, 32)
			reader.Read(w.ID, fittest.PartsOf(s.wishWords, nil))
		}
		said := map[remark]bool{}
		for seed := range uint64(12) {
			with, dice, v := r.forActivity(), rand.New(rand.NewPCG(seed, 1)), r.core.View()
			for _, a := range []activity.Activity{
				activity.NewLesson(with, r.core.Profile().Lessons[seed%8].Trick), activity.NewBath(with), activity.NewHide(with),
				activity.NewFestival(with, meadow.Festivals()[seed].ID),
			} {
				for beat := 0; a.Beat(v) && beat < 12*300; beat++ {
					if beat%6 == 0 {
						a.Act(buttonActions[dice.IntN(3)])
					}
					now := a.Screen(v)
					said[remark{title: now.Title, hint: now.Hint}] = true
				}
			}
		}
		for now := range said {
			if s.showLongRemark(now.title, now.hint, 10); 10+s.longRemark.Size().Height > activityRoom {
				t.Errorf("%+v is %v high", now, s.longRemark.Size().Height)
			}
			reader.Read(now.hint, fittest.PartsOf(s.longRemark, nil))
		}
		if len(said) < 40 {
			t.Errorf("only %d lines were seen", len(said))
		}
	})
}
