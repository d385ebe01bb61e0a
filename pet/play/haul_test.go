package play

import (
	"math"
	"slices"
	"testing"

	"foxling/pet/games"
)

// A hauler plays a Catch or a Steer. It acts once in so many beats, and misjudges places by up to so many lanes.
type hauler struct {
	name        string
	every       int
	blur        float64
	pointer     bool
	least, most float64 // its mean grade
}

var haulers = []hauler{
	{"keys", 3, 0, false, 2.7, 3},
	{"pointer", 3, 0, true, 2.7, 3},
	{"middling", 7, 1.1, false, 1.8, 3},
	{"clumsy", 14, 3, false, 1, 2},
	{"idle", math.MaxInt, 0, false, 1, 1.1},
}

func (b hauler) makeFor(h *Helm, place float64, dice games.Dice) {
	if place += h.lanes.Gap * dice.Between(-b.blur, b.blur); b.pointer {
		h.Aim(place)
	} else {
		h.Step(min(max(h.lanes.nearest(place)-h.lanes.nearest(h.Goal), -1), 1))
	}
}

// catch makes for the first thing that will come within a hop, and hops at what is just above.
func (b hauler) catch(c *Catch, dice games.Dice) {
	t := tuning().Catch
	for _, f := range c.Fallers {
		if f.Met || f.Role == Nuisance || f.Bounced && f.Role != Guest {
			continue
		}
		for beats := 1; beats < 40 && !f.gone(); beats++ {
			f.Age++
			c.fly(&f)
			above := t.Ground - t.Rim - c.numbers.Pile*c.Share() - f.At.Y
			falls := f.Speed.Y > 2
			if above > 0 && (falls || above > t.HopHeight) || above < -t.Depth || math.Abs(f.At.X-c.X) > t.Reach+float64(beats*12) ||
				f.At.X < t.Lanes.First-t.Reach || f.At.X > t.Lanes.at(t.Lanes.Count-1)+t.Reach {
				continue
			}
			if b.makeFor(&c.Helm, f.At.X, dice); above > 0 && beats <= t.Hop/2 {
				c.Hop()
			}
			return
		}
	}
}

func (b hauler) steer(s *Steer, dice games.Dice) {
	if i := slices.IndexFunc(s.Waypoints, func(p Pickup) bool { return !p.Met && p.Role != Nuisance && p.At.X > s.At.X }); i >= 0 {
		b.makeFor(&s.Helm, s.Waypoints[i].At.Y, dice)
	}
}

// play returns the haul of a festival's game and its seconds, or nil for one that has no haul.
func (b hauler) play(id string, seed uint64) (haul *Haul, seconds float64) {
	var game Game
	var turn func()
	dice := games.NewDice(seed, 1)
	switch SettingOf(id).Mechanic {
	case "catch":
		c := NewCatch(id, seed)
		game, haul, turn = c, &c.Haul, func() { b.catch(c, dice) }
	case "steer":
		s := NewSteer(id, seed)
		game, haul, turn = s, &s.Haul, func() { b.steer(s, dice) }
	default:
		return nil, 0
	}
	beats := 1
	for ; game.Progress() < 1 && beats < 200*BeatsPerSecond; beats++ {
		if game.Beat(); beats%b.every == 0 {
			turn()
		}
	}
	return haul, float64(beats) / BeatsPerSecond
}

func TestEveryHaulerFinishesWithTheGuestAndABetterOneEarnsMore(t *testing.T) {
	const seeds = 20
	for _, id := range Festivals() {
		for _, b := range haulers {
			var grade, share, mean float64
			for seed := range uint64(seeds) {
				haul, seconds := b.play(id, seed)
				if haul == nil {
					break
				}
				if seconds < 45 || seconds > 90 || !haul.Hosting {
					t.Errorf("%s, seed %d: the %s bot takes %.0f s, and has the guest: %v", id, seed, b.name, seconds, haul.Hosting)
				}
				grade, share, mean = grade+float64(haul.Grade()), share+haul.Share()/seeds, mean+seconds/seeds
			}
			if grade /= seeds; mean == 0 {
				continue
			}
			if t.Logf("%-13s %-8s %3.0f s, %3.0f%%, grade %.1f", id, b.name, mean, 100*share, grade); grade < b.least || grade > b.most {
				t.Errorf("%s: the %s bot's mean grade is %.1f, want %.1f to %.1f", id, b.name, grade, b.least, b.most)
			}
		}
	}
}

func TestTheHelmKeepsToItsLanesAndStepsOnFromWhereThePointerLeftIt(t *testing.T) {
	h := newHelm(Lanes{First: 50, Gap: 100, Count: 3})
	for _, step := range []struct {
		do   func()
		want float64
	}{{func() { h.Step(-1) }, 50}, {func() { h.Step(-1) }, 50}, {func() { h.Aim(900) }, 250}, {func() { h.Aim(140) }, 140}, {func() { h.Step(1) }, 250}} {
		if step.do(); h.Goal != step.want {
			t.Errorf("the goal is %v, want %v", h.Goal, step.want)
		}
	}
}

func TestANuisanceTakesNothingAway(t *testing.T) {
	h := Haul{Won: 3, Streak: 3, numbers: haulNumbers{Daze: 5}}
	h.meet(&Pickup{Role: Nuisance})
	if h.miss(Pickup{Role: Nuisance}); h.Won != 3 || h.Streak != 3 || h.Dazed != 5 {
		t.Errorf("the haul is %+v", h)
	}
}

func TestAGuestFindsAFoxThatRunsFromIt(t *testing.T) {
	c := NewCatch("falling_stars", 1)
	for beats := 0; c.Progress() < 1; beats++ {
		if i := slices.IndexFunc(c.Fallers, func(f Faller) bool { return f.Role == Guest }); i >= 0 {
			c.Aim(c.X + math.Copysign(100, c.X-c.Fallers[i].At.X))
		}
		if c.Beat(); beats > 100*BeatsPerSecond {
			t.Fatal("the guest has not come")
		}
	}
}

func TestAFlourishNeedsARestBeforeTheNext(t *testing.T) {
	s, flourishing := NewSteer("spring_wind", 1), 0
	for range 3 * (s.numbers.Flourish + s.numbers.Rest + 1) {
		s.Flourish()
		s.Beat()
		if _, goesOn := s.Flourishing(); goesOn {
			flourishing++
		}
	}
	if want := 3 * s.numbers.Flourish; flourishing != want {
		t.Errorf("it has flourished for %d beats, want %d", flourishing, want)
	}
}
