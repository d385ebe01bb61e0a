package activity

import (
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/scene/room"
	"foxling/app/words"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// visitingDen has a piano at the left of the room, and the bed at its right.
func visitingDen(t *testing.T) (*coretest.Rig, *denVisit) {
	r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion).OwnDen("piano")
	r.Send(core.Furnish{ID: "piano", X: 160, Y: 230})
	return r, NewDen(Toy{Core: r.Core, Sound: func(score.Cue) {}, Seed: 1}).(*denVisit)
}

func (d *denVisit) beats(n int) (more bool) {
	for range n {
		more = d.Beat(d.Core.View())
	}
	return more
}

func (d *denVisit) clickInRoom(x, y float64) {
	d.Point(x-d.camera, y, Pressed)
	d.Point(x-d.camera, y, Released)
}

func TestTheThreeButtonsSendTheFoxToEachFurnishingAndLeadOutOfTheDen(t *testing.T) {
	r, d := visitingDen(t)
	for _, step := range []struct {
		arrow input.Action
		id    string
	}{{input.Right, "nest_bed"}, {input.Left, "piano"}} {
		if d.Act(step.arrow); d.Screen(r.View()).Title != words.Name(step.id) {
			t.Fatalf("%q is marked, want %s", d.marked, step.id)
		}
		d.Act(input.Confirm)
		d.beats(24)
		v := r.View()
		if f := d.fox.Fox(&v); f.Using != step.id || !v.Meadow.Done.Has(meadow.DeedUse, step.id) || f.X < d.camera || f.X > d.camera+Side {
			t.Errorf("it uses %q at %v, and the camera is at %v", f.Using, f.X, d.camera)
		}
	}
	d.Act(input.Left)
	if d.Act(input.Confirm); d.beats(1) {
		t.Error("the door did not lead out")
	}
}

func TestInTheDenAClickPetsSendsOrLeavesAndADragOnlyPans(t *testing.T) {
	r, d := visitingDen(t)
	v := r.View()
	f := d.fox.Fox(&v)
	if d.clickInRoom(f.X, f.Y-50); r.Events[len(r.Events)-1].Fox.Kind != pet.Petted && r.Fox().Bond == v.Fox.Bond {
		t.Error("the fox was not petted")
	}
	d.Point(160-d.camera, 190, Pressed)
	d.Point(Side, 190, Dragged)
	if d.Point(Side, 190, Released); d.camera != 0 || d.fox.Target() != "" {
		t.Errorf("the camera is at %v, and the fox is off to %q", d.camera, d.fox.Target())
	}
	if d.clickInRoom(160, 190); d.fox.Target() != "piano" {
		t.Error("the fox was not sent to the piano")
	}
	if d.clickInRoom(40, 180); d.beats(1) {
		t.Error("the door did not lead out")
	}
}

func TestWhatTheFoxUsesByItselfIsNoDeed(t *testing.T) {
	r, d := visitingDen(t)
	if d.beats(30); d.fox.Target() == "" {
		t.Fatal("it went nowhere")
	}
	if d.beats(600); len(r.View().Meadow.Done[meadow.DeedUse]) > 0 {
		t.Error("its own play counted")
	}
}

func TestASleepingFoxSaysWhyItWillNotPlayAndIndoorsShowsItInBed(t *testing.T) {
	r, d := visitingDen(t)
	r.Sleep(11 * time.Hour)
	v := r.View()
	if d.clickInRoom(160, 190); v.Fox.State != pet.Asleep || d.Screen(v).Hint != words.Refusal("sleeping") {
		t.Errorf("the fox is %s, and the hint is %q", v.Fox.State, d.Screen(v).Hint)
	}
	first, later := Indoors(v, 0, 0, 0), Indoors(v, 20, 0, 0)
	if first.Camera != room.Width-Side || first.Backdrop != later.Backdrop || len(first.Pictures) != 1 || first.Pictures[0] == later.Pictures[0] {
		t.Errorf("the camera is at %v, and %d pictures are not in the backdrop", first.Camera, len(first.Pictures))
	}
	r.Send(core.Furnish{ID: "nest_bed", X: 300, Y: room.Height})
	if bed := Indoors(r.View(), 0, 0, 0).Pictures[0]; bed.Y > Side-60 {
		t.Errorf("a bed at the very front is at %v, behind the icons", bed.Y)
	}
	if v.Settings.ReducedMotion = true; Indoors(v, 0, 0, 0).Pictures[0] != Indoors(v, 20, 0, 0).Pictures[0] {
		t.Error("it moves though motion is reduced")
	}
}
