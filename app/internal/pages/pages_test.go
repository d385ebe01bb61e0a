package pages

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"foxling/app/internal/home"
	"foxling/app/internal/home/hometest"
	"foxling/app/internal/scaled"
	"foxling/app/sound"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/widgets"
	"foxling/widgets/input"
)

const day = 24 * time.Hour

func newStack(t *testing.T) (*Stack, *hometest.Rig) {
	core, app := hometest.Open(t, t.TempDir()), test.NewTempApp(t)
	app.Settings().SetTheme(widgets.Theme())
	c := app.NewWindow("").Canvas()
	s := NewStack(App{Home: core.Home, Speaker: sound.New(true)}, c)
	s.SetMaker(scaled.New(c, 1))
	return s, core
}

func TestPagesFitTheScreenAtEveryAgeWithTheWidestName(t *testing.T) {
	for _, away := range []time.Duration{0, 2 * day, 90 * day} {
		s, core := newStack(t)
		core.Hatch(pet.Companion)
		_ = core.Do(home.Rename(strings.Repeat("W", 24)))
		fits := func(name string) {
			if size := s.Root.MinSize(); size.Width > 372 || size.Height > 372 {
				t.Errorf("after %v, %s is %v", away, name, size)
			}
		}
		core.Sleep(away)
		s.Frame()
		fits("the news")
		s.back()
		for away == 90*day && core.Fox().BondLevel < pet.TopBondLevel { // for the longest list of tricks
			core.Sleep(day)
			for range 12 {
				core.Send(home.Pet(pet.Head))
			}
		}
		for name, lay := range map[string]func(*page){
			"picker": picker, "daily": daily, "calendar": calendarAt("2026-03-02"),
			"menu": menu, "profile": profile, "tricks": tricks, "help": help, "meet": meet, "rename": askName,
			"settings": settings, "companion settings": companionSettings, "toy settings": toySettings,
			"desktop settings": desktopSettings, "sound settings": soundSettings, "cannot let out": cannotLetOut,
		} {
			s.push(lay)
			fits(name)
		}
		for name, lay := range map[string]func(*page){
			"desktop menu": func(p *page) { desktopMenu(p, nil) }, "desktop tricks": desktopTricks, "quiet time": quietTime,
		} {
			if s.push(lay); s.Root.MinSize().Width > 170 || s.Root.MinSize().Height > 330 {
				t.Errorf("after %v, %s is %v", away, name, s.Root.MinSize())
			}
		}
	}
}

func TestEveryCompanionAsksForItsName(t *testing.T) {
	s, core := newStack(t)
	core.Send(home.Show(pet.Companion))
	core.Send(home.Watch(home.InSight))
	for _, name := range []string{"Pickle", "Mustard"} {
		core.Send(home.Press(pet.Middle))
		core.Wait(4 * time.Second)
		if !s.Frame() {
			t.Fatal("no entry took the keyboard")
		}
		if s.top().entry.OnSubmitted(name); s.Showing() || core.Fox().Name != name {
			t.Fatalf("the fox is %q", core.Fox().Name)
		}
		core.Send(home.NewEgg{})
	}
}

func TestANoticeThatComesBetweenTwoPressesTakesNeither(t *testing.T) {
	s, core := newStack(t)
	s.Act(input.Confirm)
	core.Send(home.Owe{Kind: home.NoFont, Language: "Japanese"})
	s.Frame()
	if taken := s.Act(input.Confirm); !taken || !s.Showing() {
		t.Fatal("the press closed it, or went through it")
	}
	for range input.DoublePressBeats {
		s.Frame()
	}
	if s.Act(input.Confirm); s.Showing() {
		t.Error("a later press did not close it")
	}
}

func TestAKnownTrickClosesThePagesAndAnotherShowsItsLevel(t *testing.T) {
	s, core := newStack(t)
	core.Hatch(pet.Companion)
	s.push(tricks)
	if s.Act(input.Confirm); s.Marked() != "Wave. At bond level 2" {
		t.Fatalf("%q is marked", s.Marked())
	}
	for range 5 {
		core.Send(home.Throw{})
	}
	s.turn()
	s.Act(input.Confirm)
	if last := core.Events[len(core.Events)-1].Fox; s.Showing() || last.Kind != pet.DidTrick || last.Trick != pet.Wave {
		t.Errorf("the last event is %+v", last)
	}
}

func TestANameThatNoFontHasIsTakenOnlyAfterAWarning(t *testing.T) {
	const unassigned = "Pip\U000DFFF0"
	if !widgets.CanShow("Rävunge Лис 🦊❤️") {
		t.Error("Fyne's own letters are said to be missing")
	}
	s, core := newStack(t)
	s.push(askName)
	entry := s.top().entry
	if entry.OnSubmitted(unassigned); core.Fox().Name == unassigned {
		t.Fatal("there was no warning")
	}
	if entry.OnSubmitted(unassigned); core.Fox().Name != unassigned {
		t.Error("it was refused for good")
	}
}

func TestTheCardOnReturnNamesTheFoxAndLeavesOutNoGrowth(t *testing.T) {
	_, core := newStack(t)
	core.Hatch(pet.Companion).Sleep(40 * day)
	story := words.News(core.View().Notice.News, core.Fox())
	for _, want := range []string{core.Fox().Name, "young fox", "red coat", "elder", "month old"} {
		if !strings.Contains(story, want) {
			t.Errorf("%q is not in %q", want, story)
		}
	}
}

func TestAPrizeNoticeNamesEveryKeepsakeWonAndFits(t *testing.T) {
	all := []pet.Keepsake{"float", "conch", "fishbowl", "tin", "cone", "chime", "ball", "sword", "banner"}
	for _, n := range []int{1, 3, len(all)} {
		s, core := newStack(t)
		core.Send(home.Owe{Kind: home.Won, Keepsakes: all[:n]})
		s.Frame()
		shown := ""
		for _, o := range test.LaidOutObjects(s.Root) {
			if text, ok := o.(*canvas.Text); ok {
				shown += text.Text
			}
		}
		for _, k := range all[:n] {
			if !strings.Contains(shown, lang.Say("thing."+string(k)+".name")) {
				t.Errorf("%s is not in %q", k, shown)
			}
		}
		if size := s.Root.MinSize(); size.Width > 372 || size.Height > 372 {
			t.Errorf("the card of %d is %v", n, size)
		}
	}
}
