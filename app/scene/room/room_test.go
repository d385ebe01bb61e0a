package room

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"foxling/app/core"
	"foxling/assets/fox"
	"foxling/assets/golden"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

func viewOf(state pet.State, placed ...meadow.Placement) *core.View {
	v := &core.View{HasMeadow: true, Fox: pet.View{Name: "Maple", Pace: pet.Companion, State: state, Stage: pet.Grown, Alive: true}}
	v.Meadow.Sky, v.Meadow.Room = meadow.Sky{Season: "autumn", Light: "day", Moon: 3}, meadow.Room{Wall: "bark_wall", Floor: "earth_floor"}
	for _, p := range placed {
		v.Meadow.Room = v.Meadow.Room.With(p)
	}
	return v
}

func at(id string, x, y int) meadow.Placement { return meadow.Placement{ID: id, X: x, Y: y} }

// parlour is a well furnished den, with something of every kind.
func parlour(state pet.State) *core.View {
	v := viewOf(state,
		at("paw_rug", 290, 300), at("leaf_bunting", 190, 40), at("round_window", 330, 92), at("glow_worms", 480, 44),
		at("our_picture", 236, 104), at(meadow.FramedPostcard+"orchard_1", 436, 122), at(meadow.ShelvedMemento+"robin", 330, 184),
		at("cuckoo_clock", 548, 116), at("hearth", 150, 232), at("your_chair", 412, 246), at("two_cups", 500, 232), at("toadstool_lamp", 560, 262),
		at("nest_bed", 490, 330), at("toy_train", 170, 356), at("fern", 62, 330), at("sock_doll", 380, 356),
	)
	v.Meadow.Room.Wall, v.Meadow.Room.Floor = "birch_wall", "plank_floor"
	return v
}

func TestTheRoomLooksLikeItsGoldens(t *testing.T) {
	wet := parlour(pet.Idle)
	wet.Fox.Weather = pet.Rain
	for name, v := range map[string]*core.View{
		"day": parlour(pet.Idle), "rain": wet, "night": parlour(pet.Asleep), "away": parlour(pet.Travelling),
		"no_bed": viewOf(pet.Asleep, at("arch_window", 300, 100), at("lighthouse_lamp", 420, 250)),
	} {
		golden.Check(t, name, vector.Render(Whole(v, AtEase(v, Still)), 1.5))
	}
}

func TestTheCatalogueHasTheSizeOfEachDrawing(t *testing.T) {
	const slack = 14
	for _, f := range meadow.Furnishings() {
		drawn, box := vector.Bounds(Item{id: f.ID}, 1), meadow.Placement{ID: f.ID}.Box()
		if !drawn.In(box.Inset(-slack)) || !box.In(drawn.Inset(-slack)) {
			t.Errorf("%s is drawn in %v, but its size makes that %v", f.ID, drawn, box)
		}
	}
	for _, id := range cosy {
		if meadow.ForDen(id).Use != "play" {
			t.Errorf("%s is no plaything", id)
		}
	}
}

func TestTheFoxSleepsInABedOrOnTheFloorAndIsNeverThereOnATrip(t *testing.T) {
	if f := AtEase(parlour(pet.Asleep), 0); f.Using != "nest_bed" {
		t.Errorf("it sleeps in %q", f.Using)
	}
	if f := AtEase(viewOf(pet.Asleep, at("piano", 260, 300)), 0); f.Using != "" || f.Picture == nil {
		t.Errorf("with no bed it is %+v", f)
	}
	if f := AtEase(parlour(pet.Idle), 0); !slices.Contains(cosy, f.Using) {
		t.Errorf("it shelters with %q", f.Using)
	}
	if v := parlour(pet.Travelling); AtEase(v, 0) != (Fox{}) || NewDweller(v, 1, nil).Fox(v) != (Fox{}) {
		t.Error("a travelling fox is at home")
	}
}

func TestTheFoxIsPaintedBetweenWhatIsBehindItAndWhatIsInFront(t *testing.T) {
	v := viewOf(pet.Idle, at("fern", 300, 340), at("piano", 300, 240), at("porthole", 300, 100), at("leaf_rug", 300, 330))
	var order []string
	for _, l := range Layers(v, Fox{X: 300, Y: 300, Picture: fox.Pose{}}, 0)[1:] {
		order = append(order, l.ID)
	}
	if want := []string{"leaf_rug", "porthole", "piano", "", "fern"}; !slices.Equal(order, want) {
		t.Errorf("the order is %q", order)
	}
}

func TestTheFoxTurnsAFurnishingRoundRatherThanSitOutOfSight(t *testing.T) {
	for _, v := range []*core.View{viewOf(pet.Idle, at("hearth", Width, 240)), viewOf(pet.Idle, at("hearth", 300, 240), at("dresser", 400, 260))} {
		if !AtEase(v, 0).mirrored {
			t.Errorf("it is hidden in %v", v.Meadow.Room.Placed)
		}
	}
	if AtEase(viewOf(pet.Idle, at("hearth", 300, 240)), 0).mirrored {
		t.Error("it turned the hearth round for nothing")
	}
}

func TestAllNightTheBackdropStaysTheSameAndMergingChangesNoPixel(t *testing.T) {
	v := parlour(pet.Asleep)
	first, _ := Merge(Layers(v, AtEase(v, 0), 0))
	for frame := range 100 {
		if backdrop, _ := Merge(Layers(v, AtEase(v, frame), frame)); backdrop != first {
			t.Fatalf("it must be painted again at frame %d", frame)
		}
	}
	merged, rest := Merge(Layers(v, AtEase(v, 0), 0))
	for _, l := range rest {
		merged = stacked{merged, l.Placed}
	}
	if !bytes.Equal(vector.Render(merged, 0.5).Pix, vector.Render(Whole(v, AtEase(v, 0)), 0.5).Pix) {
		t.Error("merging changed the picture")
	}
}

func TestThePointerFindsTheForemostOutlineAndNotItsBox(t *testing.T) {
	v := viewOf(pet.Idle, at("piano", 300, 260), at("toadstool_lamp", 300, 280))
	for place, want := range map[image.Point]string{{300, 205}: "toadstool_lamp", {330, 245}: "piano", {450, 300}: ""} {
		if got := At(v.Meadow.Room, float64(place.X), float64(place.Y)); got != want {
			t.Errorf("at %v is %q, want %q", place, got, want)
		}
	}
}

func asked(id string) []core.Event {
	return []core.Event{{Kind: core.DeedDone, Deed: meadow.Deed{Kind: meadow.DeedUse, ID: id}}}
}

func TestTheFoxUsesWhatItIsAskedToWithinTwoSecondsFromAnywhere(t *testing.T) {
	for _, stage := range []pet.Stage{pet.Kit, pet.Grown, pet.Elder} {
		v := viewOf(pet.Idle, at("piano", 0, 360), at("easel", 620, 225))
		v.Fox.Stage = stage
		d := NewDweller(v, 1, func(score.Cue) {})
		for _, id := range []string{"piano", "easel", "piano"} {
			d.Hear(v, asked(id))
			for range 24 {
				d.Beat(v)
			}
			if d.Fox(v).Using != id {
				t.Errorf("the %s fox is not at the %s yet", stage, id)
			}
		}
		v.Meadow.Room = v.Meadow.Room.Without("piano")
		if d.Follow(v); d.Fox(v).Picture == nil {
			t.Error("it was put away with the piano")
		}
	}
}

func TestTheFoxMakesWayForAFurnishingEvenIfItIsStrokedOnTheWay(t *testing.T) {
	v := viewOf(pet.Idle)
	d := NewDweller(v, 1, func(score.Cue) {})
	piano := at("piano", int(d.Fox(v).X), int(d.Fox(v).Y)+10)
	v.Meadow.Room = v.Meadow.Room.With(piano)
	d.Beat(v)
	d.Hear(v, []core.Event{{Kind: core.FoxEvent, Fox: pet.Event{Kind: pet.Petted, Spot: "head"}}})
	for range 120 {
		d.Beat(v)
	}
	if feet := d.Fox(v).feet(); feet.In(piano.Box().Inset(-near)) {
		t.Errorf("it sits at %v, behind the piano", feet)
	}
}

func TestARoamingFoxTriesAllThatIsInSightAndKeepsToTheFloor(t *testing.T) {
	v, used := parlour(pet.Idle), map[string]bool{}
	d := NewDweller(v, 1, func(score.Cue) {})
	d.Roams = true
	for range 12 * 60 * 6 {
		d.Beat(v)
		f := d.Fox(v)
		if used[f.Using] = true; !f.feet().In(image.Rect(60, meadow.FloorTop, Width-60, Height)) {
			t.Fatalf("it is at %v", f.feet())
		}
	}
	for _, p := range inSight(v.Meadow.Room, Usable(v.Meadow.Room)) {
		if !used[p.ID] {
			t.Errorf("it never used the %s", p.ID)
		}
	}
}

func TestWithReducedMotionTheFoxIsThereAtOnceAndHoldsStill(t *testing.T) {
	v := parlour(pet.Idle)
	v.Settings.ReducedMotion = true
	d := NewDweller(v, 1, func(score.Cue) {})
	d.Roams = true
	d.Hear(v, asked("hearth"))
	first := d.Fox(v)
	for range 400 {
		if d.Beat(v); d.Fox(v) != first || first.Using != "hearth" {
			t.Fatalf("it is %+v", d.Fox(v))
		}
	}
}

func BenchmarkAFrameOfTheNight(b *testing.B) {
	v, frame := parlour(pet.Asleep), 0
	for b.ReportAllocs(); b.Loop(); frame++ {
		Merge(Layers(v, AtEase(v, frame), frame))
	}
}
