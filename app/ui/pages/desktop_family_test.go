package pages

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/sound"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/widgets"
	"foxling/widgets/fittest"
	"foxling/widgets/input"
)

func stackOfAFullDen(t *testing.T) (*Stack, *coretest.Rig) {
	rig, app := coretest.Open(t, t.TempDir(), coretest.Breeding).Hatch(pet.Companion).Raise(4), test.NewTempApp(t)
	app.Settings().SetTheme(widgets.Theme())
	c := app.NewWindow("").Canvas()
	s := NewStack(App{Core: rig.Core, Speaker: sound.New(true), CanLetOut: true, HasTray: func() bool { return false }}, c)
	s.SetKit(widgets.NewKit(c, 1))
	return s, rig
}

func relativesOut(rig *coretest.Rig) int {
	return len(slices.DeleteFunc(slices.Clone(rig.View().Family.Home), func(r pet.Relative) bool { return !r.Out }))
}

func TestEachOfTheFamilyOrEveryoneIsLetOutAndCalledIn(t *testing.T) {
	s, rig := stackOfAFullDen(t)
	kit := rig.View().Family.Home[1].Name
	s.Act(input.Menu)
	if choose(t, s, "Let out", "Let out: "+kit); relativesOut(rig) != 1 || rig.Fox().Place != pet.Toy || s.Marked() != "Call in: "+kit {
		t.Fatalf("%d are out, and %q is marked", relativesOut(rig), s.Marked())
	}
	if choose(t, s, "Everyone out"); relativesOut(rig) != 4 || rig.Fox().Place != pet.Desktop {
		t.Fatalf("%d are out, and the companion is at the %s", relativesOut(rig), rig.Fox().Place)
	}
	s.DesktopMenu(nil)
	if choose(t, s, "Family…", "Everyone in"); relativesOut(rig) != 0 || rig.Fox().Place != pet.Toy {
		t.Errorf("%d are out, and the companion is at the %s", relativesOut(rig), rig.Fox().Place)
	}
}

func TestARelativesMenuShowsTheToyAndMakesItTheCompanionOrSaysWhyNot(t *testing.T) {
	s, rig := stackOfAFullDen(t)
	kit, shown := rig.View().Family.Home[0].Genes, false
	take := func(label string) {
		s.RelativeMenu(kit, func() { shown = true })
		choose(t, s, label)
	}
	if take("Show the toy"); !shown {
		t.Error("the toy was not shown")
	}
	rig.Send(core.TogglePause{})
	if take("Be my companion"); rig.Fox().Genes == kit || !s.Showing() {
		t.Error("a refusal was not told")
	}
	rig.Send(core.TogglePause{})
	if take("Be my companion"); rig.Fox().Genes != kit || s.Showing() {
		t.Error("it is not the companion")
	}
}

func TestTheFamilysDesktopPagesFitWithTheWidestNames(t *testing.T) {
	s, rig := stackOfAFullDen(t)
	for _, r := range rig.View().Family.Home {
		rig.Change(pet.Change{Kind: pet.GiveName, Fox: r.Genes, Name: strings.Repeat("W", 24)})
	}
	s.Root.Resize(fyne.NewSquareSize(screenSide))
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		if s.push(whoIsOut); s.Root.MinSize().Width > screenSide || s.Root.MinSize().Height > screenSide {
			t.Errorf("the page is %v", s.Root.MinSize())
		}
		if s.RelativeMenu(rig.View().Family.Home[0].Genes, nil); s.Root.MinSize().Width > 170 {
			t.Errorf("the menu is %v", s.Root.MinSize())
		}
	})
	for _, r := range rig.View().Family.Home { // a name that is wider may be cut, but no other words
		rig.Change(pet.Change{Kind: pet.GiveName, Fox: r.Genes, Name: "Pumpernickel"})
	}
	kit := rig.View().Family.Home[0].Genes
	rig.Change(pet.Change{Kind: pet.ComeOut, Fox: kit}).Send(core.TogglePause{})
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(0, 0, screenSide, screenSide), 9))
		s.push(whoIsOut)
		check.Read("who is out", fittest.PartsOf(s.Root, nil))
		s.RelativeMenu(kit, nil)
		check.Read("a relative's menu", fittest.PartsOf(s.Root, nil))
		s.top().changePlacesOnDesktop(kit)
		check.Read("a refusal", fittest.PartsOf(s.Root, nil))
	})
}
