package app

import (
	"math/rand/v2"

	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/pet"
)

// actor picks the fox's pose for each frame. Its dice are its own, so that a
// blink or a habit never changes a fox's life.
type actor struct {
	dice       *rand.Rand
	calm       bool // reduced motion: loops hold still, and there are no habits
	playthings []keepsake.Thing

	seen     pet.View
	was      fox.Look  // before it grew
	opening  []fox.Act // played once, before the state's loop
	arriving bool      // the state began before our eyes
	frame    int       // into the act
	toy      keepsake.Thing
	restless int // idle loops until the next habit
	blink    []fox.Lids
	stare    int // frames until the next blink
	shake    int
}

func newActor(seed uint64) actor {
	return actor{dice: rand.New(rand.NewPCG(seed, 1)), stare: 24, restless: 4}
}

var acts = map[pet.State]fox.Act{
	pet.Egg:         fox.Egg,
	pet.Hatching:    fox.Hatch,
	pet.Idle:        fox.Idle,
	pet.Hungry:      fox.Hungry,
	pet.Eating:      fox.Eat,
	pet.Celebrating: fox.Celebrate,
	pet.Pooped:      fox.Ashamed,
	pet.Asleep:      fox.Sleep,
	pet.Dead:        fox.Tomb,
}

var doubleBlink = []fox.Lids{fox.Half, fox.Shut, fox.Half, fox.Open, fox.Half, fox.Shut, fox.Half}

func lookOf(v pet.View) fox.Look {
	return fox.Look{Stage: string(v.Stage), Coat: string(v.Coat), Trait: string(v.Trait)}
}

func (a *actor) nextFrame() {
	a.frame++
	if len(a.opening) > 0 && a.frame >= a.opening[0].Frames() {
		a.opening, a.frame, a.toy = a.opening[1:], 0, ""
	} else if len(a.opening) == 0 && a.frame%fox.Idle.Frames() == 0 && a.atLeisure() {
		if a.restless--; a.restless <= 0 {
			a.takeUpHabit()
		}
	}
	if a.shake > 0 {
		a.shake = (a.shake + 1) % (fox.ShakeFrames + 1)
	}
	if len(a.blink) > 0 {
		a.blink = a.blink[1:]
	} else if a.stare--; a.stare == 0 {
		// A blink every 2 to 5 seconds, and one in five is double.
		a.blink, a.stare = doubleBlink[:3], 21+a.dice.IntN(36)
		if a.dice.IntN(5) == 0 {
			a.blink = doubleBlink
		}
	}
}

func (a *actor) atLeisure() bool {
	v := a.seen
	return v.State == pet.Idle && v.Weather == pet.Day && v.Stage != pet.Kit && !v.Paused && !a.calm
}

// takeUpHabit starts one of the fox's pastimes, and the next comes 10 to 30
// seconds after it. A young fox has learnt only to chase.
func (a *actor) takeUpHabit() {
	habits := []fox.Act{fox.Chase}
	if a.seen.Stage != pet.Young {
		habits = append(habits, fox.Nap)
		if len(a.playthings) > 0 {
			habits = append(habits, fox.Play)
		}
	}
	habit := habits[a.dice.IntN(len(habits))]
	if habit == fox.Play {
		a.toy = a.playthings[a.dice.IntN(len(a.playthings))]
	}
	a.opening, a.frame, a.restless = []fox.Act{habit}, 0, 5+a.dice.IntN(11)
}

func (a *actor) shakeHead() { a.shake = 1 }

func (a *actor) pose(v pet.View) fox.Pose {
	a.notice(v)
	p := fox.Pose{
		Look: lookOf(v), Act: acts[v.State], Toy: a.toy,
		Rain: v.Weather == pet.Rain, Shake: a.shake, Distress: min(int(3*v.Distress), 2),
	}
	switch {
	case len(a.opening) > 0:
		p.Act, p.Frame, p.Was = a.opening[0], a.frame, a.was
		if len(a.opening) > 1 { // it wakes in the shape that it is about to leave
			p.Look = a.was
		}
	case p.Act == fox.Hatch || p.Act == fox.Eat:
		p.Frame = min(int(v.Progress*float64(p.Act.Frames())), p.Act.Frames()-1)
	case !a.calm:
		p.Frame = a.frame % p.Act.Frames()
	}
	if len(a.blink) > 0 {
		p.Lids = a.blink[0]
	}
	if a.arriving && a.frame < fox.EnterFrames {
		p.Enter = a.frame + 1
	}
	return p.Plain()
}

// notice drops what the fox was doing if its state or weather has changed. A
// fox that was just loaded, or is another one, is already where it should be.
func (a *actor) notice(v pet.View) {
	before := a.seen
	if a.seen = v; v.State == before.State && v.Pace == before.Pace && v.Weather == before.Weather {
		return
	}
	a.opening, a.frame, a.shake, a.toy, a.was = nil, 0, 0, "", lookOf(before)
	if a.arriving = v.Pace == before.Pace && v.State != before.State; !a.arriving {
		return
	}
	switch {
	case v.State == pet.Pooped:
		a.opening = []fox.Act{fox.Poop}
	case v.State == pet.Celebrating && v.Cleaned:
		a.opening = []fox.Act{fox.Clean}
	case v.State == pet.Asleep:
		a.opening = []fox.Act{fox.Doze}
	case v.State == pet.Idle && before.State == pet.Asleep:
		a.opening = []fox.Act{fox.Wake}
		if v.Stage != before.Stage {
			a.opening = append(a.opening, fox.Grow)
		}
	}
}
