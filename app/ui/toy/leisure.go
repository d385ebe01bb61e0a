package toy

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/pet"
	"foxling/pet/habit"
	"foxling/pet/meadow"
)

const (
	hopFrames = 6  // back to the middle, where a need is plain to see
	nearHome  = 14 // from the middle, where no hop is needed
)

// ranges are how far to the left and right each stage may sit, and still be whole on the screen.
var ranges = map[pet.Stage][2]float64{pet.Kit: {-90, 100}, pet.Young: {-72, 62}, pet.Grown: {-72, 56}, pet.Elder: {-40, 60}}

// leisure is what the fox does in the toy's meadow when nobody needs anything of it.
type leisure struct {
	*actor.Actor
	whim *habit.Chooser
	dice *rand.Rand
	rest time.Duration // until the next habit; 0 until it is drawn
	hop  int           // frames left
	ball ball

	year      *meadow.View // nil in the classic meadow
	camera    float64      // how far the meadow has slid to the left
	visit     visit
	lastSpot  int  // that it visited
	leaning   bool // there is one
	playsWith func(thing string)
	callHome  func()
}

func newLeisure(a *actor.Actor, seed uint64) *leisure {
	return &leisure{Actor: a, whim: habit.NewChooser(seed), dice: rand.New(rand.NewPCG(seed, 3))}
}

// beat moves on by a frame. While the fox is covered, nothing new begins. It returns a scene that has begun.
func (l *leisure) beat(v pet.View, keepsakes keepsake.Set, covered bool) (scene fox.Move) {
	if v.Paused {
		return ""
	}
	l.Beat(v)
	l.ball.beat(l.Actor)
	step, _, busy := l.Doing()
	l.comeHome(v.State != pet.Idle || step.Move == actor.Farewell)
	l.keepVisit()
	l.follow(v)
	if busy || covered || v.State != pet.Idle {
		l.rest = 0
		return ""
	}
	if scene = l.PlayOwed(v); scene != "" || l.Calm {
		return scene
	}
	if l.rest == 0 {
		l.rest = l.whim.Rest(v)
	}
	if l.rest = max(l.rest-actor.BeatTime, 0); l.rest == 0 && !l.wander(v) {
		l.takeUpHabit(v, keepsakes)
	}
	return ""
}

// comeHome hops to the middle when it is wanted there.
func (l *leisure) comeHome(wanted bool) {
	off := l.X - l.middle()
	if l.hop > 0 {
		l.X -= off / float64(l.hop)
		l.hop--
	} else if wanted && math.Abs(off) > nearHome {
		l.hop = hopFrames
	}
}

// middle is the nearest place at which the fox would be in the middle of the screen.
func (l *leisure) middle() float64 {
	if l.year == nil {
		return 0
	}
	return min(max(l.X, 0), furthest)
}

// lift is how high the hop has the fox.
func (l *leisure) lift() float64 { return 16 * math.Sin(math.Pi*float64(l.hop)/hopFrames) }

func (l *leisure) takeUpHabit(v pet.View, keepsakes keepsake.Set) {
	playthings := slices.DeleteFunc(slices.Clone(keepsake.All), func(t keepsake.Thing) bool { return !t.Plaything() || !keepsakes.Has(t) })
	id, toy := l.whim.Habit(v, len(playthings) > 0), keepsake.Thing("")
	if id == "play" {
		toy = playthings[l.dice.IntN(len(playthings))]
	}
	l.leaning = false
	look, ends := scene.Look(v), ranges[v.Stage]
	if l.year != nil { // a stretch of the meadow about it, further to one side or the other
		about := min(max(l.X+float64(l.dice.IntN(81)-40), 150), furthest-150)
		ends = [2]float64{about - 190, about + 190}
	}
	plan, middle := l.Plan(look), (ends[0]+ends[1])/2
	// From one half it strolls to the other, far enough out for a habit that travels to have room.
	goes, hurries := l.whim.Stroll(v)
	if reach := actor.Reach(look, fox.Move(id), false); goes || math.Abs(plan.X-middle)+(ends[1]-middle) < reach {
		far := ends[1]
		if plan.X > middle {
			far = ends[0]
		}
		plan.Go(actor.Gait(hurries), middle+(far-middle)*(0.5+0.4*l.dice.Float64()))
	}
	l.Do(plan.Habit(id, plan.X > middle, toy).Steps()...)
}
