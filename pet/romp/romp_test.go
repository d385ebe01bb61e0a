package romp

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"foxling/pet"
)

// clearing has a companion in the middle of the meadow, and foxes of some stages about it.
func clearing(stages ...pet.Stage) *Ground {
	g := &Ground{Companion: pet.View{State: pet.Idle, Alive: true, Weather: pet.Day}, X: 546, Free: true, Width: 1116, From: 372, To: 744}
	for _, stage := range stages {
		g.Foxes = append(g.Foxes, Fox{Stage: stage, Temperament: pet.Curious, Free: true})
	}
	return g
}

// live settles the foxes, and has each take its turn so many times in all. It tells of each part once the fox is at its end.
func live(seed uint64, g *Ground, turns int, each func([]Part)) {
	d := NewDirector(seed)
	d.Settle(g)
	for turn := range turns {
		parts := d.Next(g, turn%len(g.Foxes))
		for _, p := range parts {
			g.Foxes[p.Who].X = End(g.Foxes[p.Who].X, p.Acts)
		}
		each(parts)
	}
}

func count(acts []Act, kind Kind) (n int) {
	for _, a := range acts {
		if a.Kind == kind {
			n++
		}
	}
	return n
}

func TestTheSameSeedGivesTheSameParts(t *testing.T) {
	var runs [2][]Part
	for i := range runs {
		live(7, clearing(pet.Grown, pet.Young, pet.Young), 50, func(parts []Part) { runs[i] = append(runs[i], parts...) })
	}
	if !reflect.DeepEqual(runs[0], runs[1]) {
		t.Error("they differ")
	}
}

func TestUsuallyOneOrTwoAreInSightAndNoneRestsBehindTheCompanionOrAGuest(t *testing.T) {
	const turns = 400
	for size := 1; size < pet.MostAtHome; size++ {
		g, usual := clearing(slices.Repeat([]pet.Stage{pet.Young}, size)...), 0
		g.Guests = []float64{250, 505}
		live(1, g, turns, func(parts []Part) {
			if n := g.othersSeen(); n == 1 || n == 2 {
				usual++
			}
			for _, p := range parts {
				x, leadsOff := g.Foxes[p.Who].X, slices.ContainsFunc(p.Acts, func(a Act) bool { return a.Kind == Cue && a.To != g.X })
				if x != g.within(x) || !leadsOff && g.hidden(x) > 24 {
					t.Fatalf("one of %d rests at %v after %+v", size, x, p.Acts)
				}
			}
		})
		if usual < turns*8/10 {
			t.Errorf("of %d, one or two were in sight for only %d turns", size, usual)
		}
	}
}

func TestEveryPartEndsAtRestAndTwoWhoPlayMeetAsOftenAsEachOther(t *testing.T) {
	plays := 0
	live(2, clearing(pet.Grown, pet.Young, pet.Young), 300, func(parts []Part) {
		for _, p := range parts {
			if p.Acts[len(p.Acts)-1].Length == 0 || count(p.Acts, Meet) != count(parts[len(parts)-1].Acts, Meet) {
				t.Fatalf("the parts are %+v", parts)
			}
		}
		plays += len(parts) - 1
	})
	if plays == 0 {
		t.Error("nobody played")
	}
}

func TestThePlayfulPlayMoreAndTheSleepyNapMoreByThePond(t *testing.T) {
	tally := func(temperament pet.Temperament) (plays, naps int) {
		g := clearing(pet.Grown, pet.Grown)
		g.Foxes[0].Temperament = temperament
		live(3, g, 600, func(parts []Part) {
			if acts := parts[0].Acts; parts[0].Who == 0 {
				plays, naps = plays+min(count(acts, Meet)+count(acts, Cue), 1), naps+count(acts, Nap)
				if count(acts, Nap) > 0 && math.Abs(g.Foxes[0].X-tuning().Pond) > 100 {
					t.Fatalf("it naps at %v", g.Foxes[0].X)
				}
			}
		})
		return plays, naps
	}
	playfulPlays, playfulNaps := tally(pet.Playful)
	if plays, naps := tally(pet.Sleepy); plays >= playfulPlays || naps <= playfulNaps {
		t.Errorf("the playful played %d times and napped %d, and the sleepy %d and %d", playfulPlays, playfulNaps, plays, naps)
	}
}

func TestAKitTrailsAndCopiesItsParent(t *testing.T) {
	g := clearing(pet.Kit)
	if g.Foxes[0].X = 100; !g.Unsettles(0) || g.Copies(0, Companion) {
		t.Error("far from its parent, it stays, or copies it")
	}
	if g.Foxes[0].X = End(100, NewDirector(1).potter(g, 0).Acts); g.Unsettles(0) || !g.Copies(0, Companion) {
		t.Errorf("it has gone to %v, and does not copy from there", g.Foxes[0].X)
	}
}

func TestTheFamilyMakesWayForAGuest(t *testing.T) {
	g := clearing(pet.Young, pet.Young, pet.Grown)
	g.Foxes[0].X, g.Foxes[1].X, g.Foxes[2].Guest = 420, 700, true
	g.Foxes[2].X = End(0, NewDirector(1).Greeting(g, 2).Acts)
	if !g.Sees(g.Foxes[2].X) || !g.Unsettles(0) && !g.Unsettles(1) || g.Unsettles(2) {
		t.Errorf("they stay as they are: %+v", g.Foxes)
	}
}

func TestNobodyNapsInTheRainAndAllLieStillByAGrave(t *testing.T) {
	g := clearing(pet.Grown, pet.Kit, pet.Young)
	g.Companion.Weather = pet.Rain
	live(4, g, 100, func(parts []Part) {
		if acts := parts[0].Acts; count(acts, Nap) > 0 {
			t.Fatalf("in the rain: %+v", acts)
		}
	})
	g.Companion = pet.View{State: pet.Dead}
	live(4, g, 9, func(parts []Part) {
		if acts := parts[0].Acts; count(acts, Play) > 0 || count(acts, Lie) != 1 || g.othersSeen() == 0 {
			t.Fatalf("by a grave: %+v", acts)
		}
	})
}
