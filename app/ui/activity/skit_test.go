package activity

import (
	"fmt"
	"strings"
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/settings"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/play"
	"foxling/widgets/input"
)

// playmate plays lessons, baths and hide and seek, and checks each screen and sound on the way.
type playmate struct {
	*coretest.Rig
	t       *testing.T
	pointer bool // it uses only that, and otherwise only the buttons
	cues    map[score.Cue]bool
	seen    map[vector.Picture]bool
}

// newPlaymate keeps a fox until it is ready.
func newPlaymate(t *testing.T, ready func(*coretest.Rig) bool) *playmate {
	r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
	for day := 0; !ready(r); day++ {
		if r.Keep(1); day > 30 {
			t.Fatal("the fox is never ready")
		}
	}
	return &playmate{Rig: r, t: t, cues: map[score.Cue]bool{}, seen: map[vector.Picture]bool{}}
}

// inEveryWay runs a test by buttons and by pointer, with and without reduced motion.
func inEveryWay(t *testing.T, ready func(*coretest.Rig) bool, test func(*testing.T, *playmate)) {
	for _, way := range []struct{ pointer, calm bool }{{false, false}, {true, false}, {false, true}, {true, true}} {
		t.Run(fmt.Sprintf("%+v", way), func(t *testing.T) {
			p := newPlaymate(t, ready)
			p.pointer = way.pointer
			p.Send(core.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = way.calm }))
			test(t, p)
		})
	}
}

func (p *playmate) toy(seed uint64) Toy {
	return Toy{Core: p.Core, Seed: seed, Camera: Side, Sound: func(cue score.Cue) {
		if p.cues[cue] {
			return
		}
		p.cues[cue] = true
		if _, err := score.Find(cue); err != nil {
			p.t.Error(err)
		}
	}}
}

func (p *playmate) press(a Activity, b pet.Button) {
	if p.pointer {
		a.Point(Side/2+keysGap*float64(b-pet.Middle), keysY, Pressed)
	} else {
		a.Act([...]input.Action{input.Left, input.Confirm, input.Right}[b])
	}
}

// playOut takes a turn after every third beat until the activity ends, and tells the deeds of a kind that came of it.
func (p *playmate) playOut(a Activity, kind meadow.DeedKind, turn func()) (deeds []meadow.Deed) {
	p.t.Helper()
	before := len(p.Events)
	for beat := 0; a.Beat(p.View()); beat++ {
		if beat%3 == 0 {
			turn()
		}
		if p.check(a.Screen(p.View())); beat > 120*play.BeatsPerSecond {
			p.t.Fatal("it has not ended after two minutes")
		}
	}
	for _, d := range core.Deeds(p.Events[before:]) {
		if d.Kind == kind {
			deeds = append(deeds, d)
		}
	}
	return deeds
}

func (p *playmate) check(s Screen) {
	p.t.Helper()
	for _, words := range []string{s.Title, s.Hint} {
		if words == "" || strings.Contains(words, "<no value>") {
			p.t.Fatalf("the screen says %q", words)
		}
	}
	for _, placed := range append(s.Pictures, s.Overlay...) {
		p.seen[placed.Picture] = true // which panics for one that cannot be cached
	}
}

// fits checks that a skit is drawn, and has ended by the end of its phase.
func (p *playmate) fits(s skit, phase play.Phase) {
	p.t.Helper()
	if d := s.drawing(); !d.Exists() || phase.Length() > 0 && d.Frames() > phase.Length() {
		p.t.Fatalf("%s %s is missing, or too long for %s", s.id, s.pose, phase)
	}
}
