package desktop

import (
	"image"
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/scene/actor"
	"foxling/app/sound"
	"foxling/app/ui/pages"
	"foxling/pet"
	"foxling/widgets"
)

// rig is a companion on a desktop with no monitors, on a core whose clock is moved by hand.
type rig struct {
	*Fox
	core *coretest.Rig
}

func letOut(t *testing.T) *rig {
	home, a := coretest.Open(t, t.TempDir()).Hatch(pet.Companion), test.NewTempApp(t)
	a.Settings().SetTheme(widgets.Theme())
	home.Send(core.LetOut{})
	r := &rig{New(a, pages.App{Home: home.Home, Speaker: sound.New(true)}, 1), home}
	r.StepOut(image.Point{})
	return r
}

// run draws some beats, in which the fox's own time stands still.
func (r *rig) run(beats int) {
	for range beats {
		r.Frame(r.lastFrame.Add(actor.BeatTime), true)
	}
}
