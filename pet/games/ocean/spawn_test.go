package ocean

import (
	"testing"

	"foxling/pet/games"
)

// watchFor steps a game whose player is kept aloft, out of the sea's way.
func watchFor(g *Game, seconds int, each func([]Event)) {
	for range seconds * games.StepsPerSecond {
		g.player.aloft, g.player.From, g.player.Aim = g.tuning.Pounce.Flight, middle, middle
		each(g.Step(Input{}))
	}
}

func crowded(population int) Tuning {
	t := DefaultTuning()
	t.Population, t.SpawnPerSecond = population, float64(population)/2
	return t
}

func inView(g *Game) (n int) {
	for i := range g.fish {
		if shown(&g.fish[i]) {
			n++
		}
	}
	return n
}

func TestFishComeAndGoOutOfViewUnlessEaten(t *testing.T) {
	for d := range Dream(Dreams) {
		g, last := started(DefaultTuning(), d, 1), map[uint32]Fish{}
		stocked := g.spawner.lastID
		watchFor(g, 30, func(events []Event) {
			for _, e := range events {
				delete(last, e.Prey.ID)
			}
			for _, f := range g.Fish() {
				if _, known := last[f.ID]; !known && f.ID > stocked && screen.Inset(-f.Size*sprawl).Holds(f.Pos) {
					t.Fatalf("%v: appeared in view: %+v", d, f)
				}
				last[f.ID] = f
			}
			for id, f := range last {
				if find(g, id) == nil && screen.Inset(-f.Size*1.5).Holds(f.Pos) {
					t.Fatalf("%v: vanished in view: %+v", d, f)
				}
			}
		})
		if g.spawner.lastID < stocked+10 {
			t.Errorf("%v: hardly any fish came", d)
		}
	}
}

func TestTheSeaIsStockedFromTheFirstFrameAndStaysSo(t *testing.T) {
	for _, tuning := range []Tuning{DefaultTuning(), crowded(200)} {
		g, want, sum := started(tuning, Pond, 1), float64(tuning.Population), 0
		requireNear(t, "the first count", float64(inView(g)), want, 0)
		watchFor(g, 20, func([]Event) { sum += inView(g) })
		requireNear(t, "the mean count", float64(sum)/float64(g.steps), want, want/10)
	}
}

func TestNoFishIsSpawnedFasterThanTheRate(t *testing.T) {
	g := emptySea()
	g.tuning.Population = 100
	watchFor(g, 10, func([]Event) {})
	requireNear(t, "the fish spawned", float64(g.spawner.lastID), 10*g.tuning.SpawnPerSecond, 1)
}

func TestMostFishAreEdibleAtFirstAndTheMixHardens(t *testing.T) {
	mix := func(size float64) (edible, predators float64) {
		g := started(DefaultTuning(), Pond, 1)
		setSize(g, size)
		watchFor(g, 20, func([]Event) {})
		watchFor(g, 60, func([]Event) {
			have, _ := g.census()
			edible += float64(have[Edible]) / float64(have[Edible]+have[Harmless]+have[Deadly]) / 3600
			predators += float64(have[Deadly]) / 3600
		})
		return edible, predators
	}
	early, few := mix(12)
	late, many := mix(46)
	if early < 0.5 || late > early-0.1 || many < few+1 {
		t.Errorf("edible %v then %v, predators %v then %v", early, late, few, many)
	}
}

func TestPredatorsWaitOutTheCalmAndAreAnnouncedWhereTheyEnter(t *testing.T) {
	g, warned, entered := started(DefaultTuning(), Pond, 2), map[uint32]int{}, 0
	spots := map[uint32]games.Vec{}
	watchFor(g, 40, func(events []Event) {
		for _, f := range g.Fish() {
			since, known := warned[f.ID]
			switch {
			case f.Standing >= Catchable && g.steps < 5*games.StepsPerSecond:
				t.Fatalf("a predator at step %d", g.steps)
			case !known && f.BornSize > 12*1.15:
				if count(events, Warned) != 1 {
					t.Fatalf("no warning of %+v", f)
				}
				warned[f.ID], spots[f.ID] = g.steps, g.Warnings()[len(g.Warnings())-1].Pos
			case since > 0 && shown(&f):
				requireNear(t, "the notice", float64(g.steps-since)*games.Step, 1.5, 0.04)
				requireNear(t, "the gap to the warning", f.Pos.Dist(spots[f.ID])-f.Size, warningInset, 8)
				warned[f.ID] = 0
				entered++
			}
		}
	})
	if entered < 3 {
		t.Errorf("only %d predators entered", entered)
	}
}

func TestEachDreamHasItsOwnSea(t *testing.T) {
	type sea struct{ fish, giants, shoal int }
	var seas [Dreams]sea
	for d := range Dream(Dreams) {
		g, s := started(DefaultTuning(), d, 1), &seas[d]
		watchFor(g, 40, func([]Event) {
			s.fish += inView(g)
			var looks [256]int
			for _, f := range g.Fish() {
				looks[f.Look]++
				s.shoal = max(s.shoal, looks[f.Look])
				if f.Giant && f.Standing == Deadly && f.Mood != Chase {
					s.giants++
				}
			}
		})
	}
	pond := seas[Pond]
	if pond.giants > 0 || pond.shoal > 3 || seas[Reef].shoal < 7 || seas[Lake].fish > pond.fish*3/4 || seas[Moon].giants == 0 {
		t.Errorf("got %+v", seas)
	}
	river := started(DefaultTuning(), River, 1)
	swimFor(river, 1, Input{})
	requireNear(t, "the drift", river.Player().Pos.X-middle.X, DefaultTuning().River.Current, 0.01)
}
