package actor

import (
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/roam"
)

var settledPoses = append([]string{"loaf", "tail_seat", "nap_pillow"}, pastimes...)

// company is a grown companion and four others on one desk. The last is its kit.
type company []*day

func newCompany(seed uint64, windows []roam.Window) (c company) {
	var everyone []*roam.Rover
	for _, own := range []uint64{2, 1, 6, 3, 4} {
		c = append(c, newDay(8*seed+own, windows, false))
		everyone = append(everyone, c[len(c)-1].rover)
	}
	for i, d := range c {
		if d.s.Company = (roam.Company{Everyone: everyone, Extra: i > 0}); i > 0 {
			d.rover.Join(d.s)
		}
	}
	c[4].s.Parent = everyone[0]
	return c
}

// spend keeps the player from being gone.
func (c company) spend(length time.Duration, typing bool, each func()) {
	for range length / BeatTime {
		for _, d := range c {
			d.desk.Idle = min(d.desk.Idle, time.Minute)
			d.spend(BeatTime, typing, nil)
		}
		each()
	}
}

func (c company) near(d *day, units float64) bool {
	return slices.ContainsFunc(c, func(other *day) bool {
		apart := other.rover.Feet().Sub(d.rover.Feet())
		return other != d && apart.Y == 0 && float64(max(apart.X, -apart.X)) < units*d.rover.Unit
	})
}

func TestFoxesSeekEachOtherOutAndPlayButNoneStaysOnAnother(t *testing.T) {
	for name, windows := range desks {
		c, piled, poses := newCompany(1, windows), map[*day]time.Duration{}, map[string]bool{}
		c.spend(30*time.Minute, false, func() {
			for _, d := range c {
				if piled[d] += BeatTime; !c.near(d, 100) {
					piled[d] = 0
				} else if piled[d] > 12*time.Second {
					t.Fatalf("%s: one has stayed on another at %v, in %s", name, d.rover.Feet(), d.pose())
				}
				if slices.ContainsFunc(c, func(other *day) bool { return other != d && other.pose() == d.pose() }) && c.near(d, 300) {
					poses[d.pose()] = true
				}
			}
		})
		for _, together := range []string{"paw_pointer", "run", "trot"} {
			if !poses[together] {
				t.Errorf("%s: no two were seen at %s", name, together)
			}
		}
	}
}

func TestWhileThePlayerTypesEachSettlesOnASpotOfItsOwnOutOfTheWay(t *testing.T) {
	for name, windows := range desks {
		for seed := range uint64(4) {
			c := newCompany(seed, windows)
			c.spend(time.Duration(70+31*seed)*time.Second, false, func() {})
			c.spend(time.Minute, true, func() {})
			for _, d := range c {
				if !slices.Contains(settledPoses, d.pose()) || d.desk.InTheWay(d.rover.Box()) || c.near(d, 200) {
					t.Errorf("%s, seed %d: one is at %v, in %s", name, seed, d.rover.Feet(), d.pose())
				}
			}
		}
	}
}

func TestInFocusTimeTheOthersSettleThoughThePlayerOnlyReads(t *testing.T) {
	c := newCompany(1, desks["cluttered"])[1:]
	c.spend(time.Minute, false, func() {})
	for _, d := range c {
		d.s.Fox.Hushed = true
	}
	c.spend(40*time.Second, false, func() {})
	for _, d := range c {
		if !slices.Contains(settledPoses, d.pose()) {
			t.Errorf("one is in %s", d.pose())
		}
	}
}

func TestALullHoldsALoopStillBetweenItsTurns(t *testing.T) {
	a, v := New(1, nil), pet.View{State: pet.Idle, Stage: pet.Grown}
	a.Lull = 2
	moving, turn := 0, loop(v).Frames()
	for range 3 * turn {
		if a.Beat(v); a.pose(v).Frame != 0 {
			moving++
		}
	}
	if moving != turn-1 {
		t.Errorf("it moved for %d frames of three turns of %d", moving, turn)
	}
}
