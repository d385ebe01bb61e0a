//go:build !race

package pages

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/card/cardtest"
	"foxling/app/core"
	"foxling/app/save"
	"foxling/app/settings"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/fittest"
)

// longName is as wide as a name of one of the catalogues. A wider one may be cut.
const longName = "Pumpernickel"

func TestEveryPageFitsInEveryLanguage(t *testing.T) {
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		s, rig := newStack(t)
		rig.Send(core.UseLanguage(l.Tag))
		s.Root.Resize(fyne.NewSquareSize(screenSide))
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(0, 0, screenSide, screenSide), 9))
		show := func(name string, build func(*page)) {
			s.noticePage = &page{Stack: s, build: build}
			s.turn()
			if size := s.Root.MinSize(); size.Width > screenSide || size.Height > screenSide {
				t.Errorf("%s is %v", name, size)
			}
			check.Read(name, fittest.PartsOf(s.Root, nil))
		}
		ofTheFox := func() {
			for name, build := range foxPages {
				show(name, build)
			}
			if n := rig.View().Notice; n != nil {
				show("notice", noticeOf(n))
				show("notice with no entries", noticeOf(&core.Notice{Kind: core.Returned, News: n.News}))
				rig.Send(core.DismissNotice{Notice: n})
			}
		}
		for _, a := range cardtest.Answers() {
			show("answer", func(p *page) { answer(p, a) })
		}
		ofTheFox()
		rig.Hatch(pet.Classic)
		ofTheFox()
		rig.Hatch(pet.Companion)
		_ = rig.Do(core.Rename(longName))
		for _, away := range []time.Duration{0, 2 * day, 40 * day} {
			rig.Sleep(away)
			ofTheFox()
		}

		rig.Keep(12)
		for _, w := range meadow.AllWishes() {
			show("wish", func(p *page) { askWish(p, meadow.Wanted{ID: w.ID, For: w.For, Subject: "seaside"}) })
		}

		for range 2 * len(meadow.Works()) { // each for the player, and then as a present
			rig.Send(core.Hush(day))
			for _, place := range []core.Command{core.LetOut{}, core.GoHome{}} {
				rig.Send(place)
				show("focus", quietTime)
			}
			rig.Sleep(time.Duration(rig.View().Meadow.Making.Minutes) * time.Minute)
			if n := rig.View().Notice; n != nil {
				show("return to a finished work", noticeOf(n))
				rig.Send(core.DismissNotice{Notice: n})
			}
		}

		for _, flip := range []bool{false, true} {
			lang.WordForPad(flip)
			rig.Send(core.ChangeSettings(func(s *settings.Settings) {
				s.Lively, s.HideFromCapture = flip, flip
				s.Strict, s.Stay, s.Muted, s.Size = flip, flip, flip, map[bool]string{false: "small", true: "large"}[flip]
			}))
			s.HasTray = func() bool { return flip }
			for name, build := range otherPages {
				show(name, build)
			}
			ofTheFox()
		}
		lang.WordForPad(false)
		for range 21 { // in which every twist comes up
			rig.Now = rig.Now.Add(day)
			rig.Tick(rig.Now)
			show("daily", daily)
		}

		for range 3 {
			_ = rig.Do(core.Rename(longName))
			rig.Send(core.NewEgg{})
			show("bring back", bringBack)
			rig.Hatch(pet.Companion)
			_ = rig.Do(core.Rename(longName))
			show("bring back", bringBack)
			show("fox menu", foxMenu)
		}

		other := &core.GameSummary{Fox: rig.Fox(), Acorns: 186000}
		cause := errors.New(strings.Repeat("no space left ", 4))
		for _, n := range []core.Notice{
			{Kind: core.SavingFails, Cause: cause}, {Kind: core.LoginFails, Cause: cause}, {Kind: core.GameFails, Game: "goblins", Cause: cause},
			{Kind: core.NoFont, Language: "Japanese"}, {Kind: core.SwapFails, Cause: cause},
			{Kind: core.Returned, News: pet.News{Younger: 22}},
			{Kind: core.Repaired, Repair: save.Notice{About: "arrival"}, Other: other},
			{Kind: core.Repaired, Repair: save.Notice{About: "clock"}, Other: other},
			{Kind: core.Repaired, Repair: save.Notice{About: "arrival", File: "save-2027-01-01-120000.json"}},
			{Kind: core.Repaired, Repair: save.Notice{About: "settings", Fault: "too_large"}},
			{Kind: core.Repaired, Repair: save.Notice{About: "settings", Fault: "edited"}},
			{Kind: core.Won, Keepsakes: pet.Keepsakes(map[string]int{"ocean": 3, "garbage": 3, "goblins": 3})},
		} {
			show("notice", noticeOf(&n))
		}
		for i, card := range meadow.AllPostcards() {
			n := &core.Notice{Kind: core.Posted, Card: meadow.Card{ID: card.ID, Date: rig.Now, Fox: meadow.Portrait{Name: longName, Stage: "grown"}}}
			show("postcard", noticeOf(n))
			n.Kind, n.News, n.Best = core.Returned, pet.News{Away: day, Nights: 1}, meadow.Best(rig.View().Meadow.Journal)
			show("return with a postcard", noticeOf(n))
			n.Best = []meadow.Entry{{Kind: meadow.EntryPostcard, ID: meadow.AllPostcards()[(i+1)%len(meadow.AllPostcards())].ID, First: true}, {Kind: meadow.EntryVisitor, ID: "cat", Date: rig.Now.AddDate(0, 0, i)}}
			show("return with two postcards", noticeOf(n))
			n.Best = nil
			for _, nth := range []int{i, i + len(meadow.AllPostcards())} {
				n.Best = append(n.Best, meadow.Entry{Kind: meadow.EntryRequest, ID: meadow.Visitors()[nth/meadow.Chapters%len(meadow.Visitors())].ID, Count: 1 + nth%meadow.Chapters})
			}
			show("return with requests", noticeOf(n))
		}

		ownEverything(s, rig)
		for three := range slices.Chunk(rig.View().Meadow.Owned, 3) {
			rig.Send(core.ChangeSettings(func(s *settings.Settings) { s.DeskThings = settings.DeskThings{} }))
			for _, id := range three {
				rig.Send(core.CarryOut(id))
			}
			show("things", deskThings())
		}
	})
}
