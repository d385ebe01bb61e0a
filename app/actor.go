package app

import (
	"math/rand/v2"

	"foxling/assets/fox"
	"foxling/pet"
)

// actor picks the fox's pose for each frame. Its dice are its own, so that a
// blink never changes a fox's life.
type actor struct {
	dice     *rand.Rand
	state    pet.State
	opening  []fox.Act // played once, before the state's loop
	frame    int       // into the act
	blink    []fox.Lids
	stare    int // frames until the next blink
	shake    int
	arriving bool // the state began before our eyes
}

func newActor(seed uint64) actor { return actor{dice: rand.New(rand.NewPCG(seed, 1)), stare: 24} }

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

func (a *actor) nextFrame() {
	a.frame++
	if len(a.opening) > 0 && a.frame >= a.opening[0].Frames() {
		a.opening, a.frame = a.opening[1:], 0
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

func (a *actor) shakeHead() { a.shake = 1 }

func (a *actor) pose(v pet.View) fox.Pose {
	if v.State != a.state {
		a.opening, a.frame, a.shake = openingOf(a.state, v), 0, 0
		a.state, a.arriving = v.State, a.state != ""
	}
	p := fox.Pose{Act: acts[v.State], Rain: v.Weather == pet.Rain, Shake: a.shake, Distress: min(int(3*v.Distress), 2)}
	if len(a.opening) > 0 {
		p.Act = a.opening[0]
	}
	p.Frame = a.frame % p.Act.Frames()
	if p.Act == fox.Hatch || p.Act == fox.Eat {
		p.Frame = min(int(v.Progress*float64(p.Act.Frames())), p.Act.Frames()-1)
	}
	if len(a.blink) > 0 {
		p.Lids = a.blink[0]
	}
	if a.arriving && a.frame < fox.EnterFrames {
		p.Enter = a.frame + 1
	}
	return p.Plain()
}

// openingOf is what the fox does on its way from one state into the next. A
// fox that was just loaded is already there.
func openingOf(from pet.State, to pet.View) []fox.Act {
	switch {
	case from == "":
		return nil
	case to.State == pet.Pooped:
		return []fox.Act{fox.Poop}
	case to.State == pet.Celebrating && to.Cleaned:
		return []fox.Act{fox.Clean}
	case to.State == pet.Asleep:
		return []fox.Act{fox.Doze}
	case to.State == pet.Idle && from == pet.Asleep:
		return []fox.Act{fox.Wake}
	}
	return nil
}
