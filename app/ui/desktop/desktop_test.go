package desktop

import (
	"image"
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/scene/actor"
	"foxling/app/settings"
	"foxling/app/sound"
	"foxling/app/ui/pages"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/roam"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

var screen = image.Rect(0, 0, 1280, 800)

// rig is a companion on an empty desktop with no idle counter, on a core whose clock is moved by hand.
type rig struct {
	*Fox
	core *coretest.Rig
}

func hatched(t *testing.T) *coretest.Rig { return coretest.Open(t, t.TempDir()).Hatch(pet.Companion) }

func letOut(t *testing.T) *rig { return letOutOf(t, hatched(t)) }

func letOutOf(t *testing.T, game *coretest.Rig) *rig {
	game.Send(core.LetOut{})
	r := emptyDesktop(t, game)
	r.StepOut(image.Pt(400, 0))
	return r
}

func emptyDesktop(t *testing.T, game *coretest.Rig) *rig {
	a := test.NewTempApp(t)
	a.Settings().SetTheme(widgets.Theme())
	app := pages.App{Core: game.Core, Speaker: sound.New(true), InBook: func() bool { return false }}
	r := &rig{New(a, app, Toy{Middle: func() image.Point { return image.Pt(640, 400) }}, 1).Companion, game}
	r.monitors = func() []roam.Monitor { return []roam.Monitor{{Whole: screen, Work: screen}} }
	return r
}

// run draws some beats, in which the fox's own time stands still.
func (r *rig) run(beats int) {
	for range beats {
		r.FollowFamily(r.core.View().Family)
		r.Frame(r.lastFrame.Add(actor.BeatTime), true)
	}
}

func TestThePocketToysWordsFitInEveryLanguage(t *testing.T) {
	p := letOut(t).pocket
	p.open()
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		reader := fittest.NewReader(t, fittest.Page(fittest.Plate(0, 0, pocketWidth*pocketZoom, pocketHeight*pocketZoom), 11*pocketZoom))
		for _, id := range []string{
			"toy.icons.title", "pocket.thanks", "pocket.need.hungry", "pocket.need.pooped", "pocket.counting.hungry", "pocket.counting.pooped",
			"refusal.not_hungry", "refusal.nothing_to_clean", "refusal.sleeping", "refusal.eating", "refusal.celebrating", "refusal.playing",
		} {
			if p.say(lang.Say(id)); p.remark == "" {
				t.Errorf("there is no %s", id)
			}
			p.draw()
			reader.Read(id, fittest.PartsAt(p.line, 0, 0, nil))
		}
	})
}

func TestThePocketToyIsMadeAgainOnlyForAnotherLanguage(t *testing.T) {
	r := letOut(t)
	r.pocket.open()
	first := r.pocket.body
	r.pocket.close()
	if r.pocket.open(); r.pocket.body != first {
		t.Error("it was made again for nothing")
	}
	lang.Use(lang.Find("de"))
	if r.pocket.open(); r.pocket.body == first {
		t.Error("its buttons keep their English labels")
	}
}

func TestTheFoxKeepsItsSpotFromWhenItIsToldToStayUntilItRoamsAndGoesHome(t *testing.T) {
	r := letOut(t)
	spot := image.Pt(640, 800)
	for _, stay := range []bool{true, false} {
		r.body.StandAt(spot)
		r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Stay = stay }))
		r.run(1)
		r.GoIn()
		if r.StepOut(image.Point{}); (r.body.Feet() == spot) != stay {
			t.Errorf("with Stay %v, it came out again at %v", stay, r.body.Feet())
		}
	}
}

func TestTheMenuClosesOnceThePointerIsLost(t *testing.T) {
	r := letOut(t)
	r.openMenu()
	for _, lost := range []bool{false, true} {
		r.desk.Pointer, r.desk.PointerLost = r.menu.box.Min, lost
		for range 2*mostBeatsAway + 1 {
			r.menu.beat()
		}
		if r.menu.isOpen() == lost {
			t.Errorf("with the pointer lost: %v, the menu is open: %v", lost, r.menu.isOpen())
		}
	}
}
