package pages

import (
	"errors"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/internal/home"
	"foxling/app/internal/scaled/fittest"
	"foxling/app/save"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/year"
)

// longName is as wide as a name of one of the catalogues. A wider one may be cut.
const longName = "Pumpernickel"

func TestEveryPageFitsInEveryLanguage(t *testing.T) {
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		s, core := newStack(t)
		core.Send(home.Speak(l.Tag))
		s.Root.Resize(fyne.NewSquareSize(screenSide))
		check := fittest.Checker(t, fittest.Box{Width: screenSide, Height: screenSide}, 9)
		show := func(name string, lay func(*page)) {
			s.owed = &page{Stack: s, lay: lay}
			s.turn()
			if size := s.Root.MinSize(); size.Width > screenSide || size.Height > screenSide {
				t.Errorf("%s is %v", name, size)
			}
			check(name, s.Root)
		}
		ofTheFox := func() {
			for name, lay := range map[string]func(*page){
				"menu": menu, "fox menu": foxMenu, "profile": profile, "tricks": tricks, "paces": paces, "new fox": askNewFox, "help": help,
				"desktop menu": func(p *page) { desktopMenu(p, nil) }, "desktop tricks": desktopTricks, "quiet time": quietTime,
			} {
				show(name, lay)
			}
			if n := core.View().Notice; n != nil {
				show("notice", noticeOf(n))
				show("notice with no entries", noticeOf(&home.Notice{Kind: home.Returned, News: n.News}))
				core.Send(home.Seen{Notice: n})
			}
		}
		ofTheFox()
		core.Hatch(pet.Classic)
		ofTheFox()
		core.Hatch(pet.Companion)
		_ = core.Do(home.Rename(longName))
		for _, away := range []time.Duration{0, 2 * day, 40 * day} {
			core.Sleep(away)
			ofTheFox()
		}

		for _, flip := range []bool{false, true} {
			lang.WordForPad(flip)
			core.Send(home.Adjust(func(s *save.Settings) {
				s.Strict, s.Stay, s.Muted, s.Size = flip, flip, flip, map[bool]string{false: "small", true: "large"}[flip]
			}))
			for name, lay := range map[string]func(*page){
				"picker": picker, "calendar": calendarAt("2026-09-02"), "help": help, "about": about, "meet": meet, "rename": askName,
				"retire": askRetire, "settings": settings, "companion settings": companionSettings, "toy settings": toySettings,
				"desktop settings": desktopSettings, "sound settings": soundSettings, "languages": languages, "cannot let out": cannotLetOut, "let out": askLetOut,
			} {
				show(name, lay)
			}
			ofTheFox()
		}
		lang.WordForPad(false)
		for range 21 { // in which every twist comes up
			core.Now = core.Now.Add(day)
			core.Tick(core.Now)
			show("daily", daily)
		}

		for range 3 {
			_ = core.Do(home.Rename(longName))
			core.Send(home.NewEgg{})
			show("bring back", bringBack)
			core.Hatch(pet.Companion)
			_ = core.Do(home.Rename(longName))
			show("bring back", bringBack)
			show("fox menu", foxMenu)
		}

		other := &home.GameSummary{Fox: core.Fox(), Acorns: 186000}
		cause := errors.New(strings.Repeat("no space left ", 4))
		for _, n := range []home.Notice{
			{Kind: home.SavingFails, Cause: cause}, {Kind: home.LoginFails, Cause: cause}, {Kind: home.GameFails, Game: "goblins", Cause: cause},
			{Kind: home.NoFont, Language: "Japanese"}, {Kind: home.SwapFails, Cause: cause},
			{Kind: home.Returned, News: pet.News{Younger: 22}},
			{Kind: home.Repaired, Repair: save.Notice{About: "arrival"}, Other: other},
			{Kind: home.Repaired, Repair: save.Notice{About: "clock"}, Other: other},
			{Kind: home.Repaired, Repair: save.Notice{About: "arrival", File: "save-2027-01-01-120000.json"}},
			{Kind: home.Repaired, Repair: save.Notice{About: "settings", Fault: "too_large"}},
			{Kind: home.Repaired, Repair: save.Notice{About: "settings", Fault: "edited"}},
			{Kind: home.Won, Keepsakes: pet.Keepsakes(map[string]int{"ocean": 3, "garbage": 3, "goblins": 3})},
		} {
			show("notice", noticeOf(&n))
		}
		for _, card := range year.AllPostcards() {
			show("postcard", noticeOf(&home.Notice{Kind: home.Posted, Card: year.Card{ID: card.ID, Date: core.Now, Fox: year.Portrait{Name: longName, Stage: "grown"}}}))
		}
	})
}
