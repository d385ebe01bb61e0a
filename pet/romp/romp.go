// Package romp chooses what the companion's family, and guests that are foxes, do in the meadow.
// None of it is saved, and none of it changes a fox.
package romp

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/habit"
)

// Companion stands for it among the indices of a Ground's Foxes.
const Companion = -1

// Kind is what an Act is.
type Kind int

// The kinds of act.
const (
	Go   Kind = iota // To a place, by the gait Move
	Play             // Move once
	Sit              // these three last for a Length
	Lie
	Nap
	Meet // it waits until the other fox of the play is at its own Meet
	Cue  // the companion, if it is free, plays Move and then trots To a place
)

// Act is one thing that a fox does. A Move is one of the fox's.
type Act struct {
	Kind   Kind
	Move   string
	To     float64
	Left   bool // which way a side view faces
	Length time.Duration
}

// Part is what one fox is to do. It ends at rest.
type Part struct {
	Who  int
	Acts []Act
}

// End is where acts leave a fox that begins them at a place.
func End(x float64, acts []Act) float64 {
	for _, a := range acts {
		if a.Kind == Go {
			x = a.To
		}
	}
	return x
}

// nowhere is the X of a fox that has no place yet.
const nowhere = -1000

// untilTheMoodChanges is the Length of a rest that only that ends.
const untilTheMoodChanges = 24 * time.Hour

// Director gives out the parts.
type Director struct {
	dice   *rand.Rand
	habits *habit.Chooser
}

// NewDirector returns one that chooses the same for the same seed.
func NewDirector(seed uint64) *Director {
	return &Director{rand.New(rand.NewPCG(seed, 4)), habit.NewChooser(seed + 1)}
}

func (d *Director) time(between [2]float64) time.Duration {
	return time.Duration((between[0] + (between[1]-between[0])*d.dice.Float64()) * float64(time.Second))
}

func (d *Director) sit() Act { return Act{Kind: Sit, Length: d.time(tuning().Rest)} }

func (d *Director) nap() Act { return Act{Kind: Nap, Length: d.time(tuning().Nap)} }

// rest is how a fox stays at a place in the family's mood.
func (d *Director) rest(g *Ground, x float64) Act {
	switch g.Mood() {
	case Quiet:
		return Act{Kind: Lie, Left: x > g.X, Length: untilTheMoodChanges}
	case Bedtime:
		return Act{Kind: Nap, Length: untilTheMoodChanges}
	default:
		return d.sit()
	}
}

// Settle finds every fox as a player who has just looked in does: it sets their places, and returns their rests.
// One who is grown naps by the pond, unless that would leave nobody in sight.
func (d *Director) Settle(g *Ground) []Act {
	rests, napper := make([]Act, len(g.Foxes)), -1
	if g.Mood() == Lively && g.Companion.Weather != pet.Rain && (len(g.Foxes) > 1 || g.Sees(tuning().Pond)) {
		napper = slices.IndexFunc(g.Foxes, func(f Fox) bool { return !f.Guest && (f.Stage == pet.Grown || f.Stage == pet.Elder) })
	}
	for i := range g.Foxes {
		g.Foxes[i].X = nowhere
	}
	for i := range g.Foxes {
		f, near := &g.Foxes[i], g.From+(g.To-g.From)*(float64(i)+0.5)/float64(len(g.Foxes))
		if i == napper {
			f.X, rests[i] = g.place(i, tuning().Pond, false), d.nap()
			continue
		}
		if _, parent, trails := g.Parent(i); g.Mood() != Lively {
			near = g.X
		} else if trails && parent != nowhere {
			near = parent
		}
		f.X = g.place(i, near, true)
		rests[i] = d.rest(g, f.X)
	}
	return rests
}

// Next is the part of a fox that has finished its last. If that is a play for two, the other's part follows.
func (d *Director) Next(g *Ground, who int) []Part {
	if g.Mood() != Lively {
		x := g.place(who, g.X, true)
		return []Part{{who, []Act{travel(g.Foxes[who].X, x), d.rest(g, x)}}}
	}
	other, paired := d.playmate(g, who)
	switch d.choose(g, who, other, paired) {
	case "nap":
		return []Part{{who, []Act{{Kind: Go, Move: "trot", To: g.place(who, tuning().Pond, false)}, d.nap()}}}
	case "chase":
		return d.chase(g, who, other)
	case "greet":
		return d.greet(g, who, other)
	case "greet_companion":
		return []Part{d.Greeting(g, who)}
	case "tag_companion":
		return []Part{d.tag(g, who)}
	}
	return []Part{d.potter(g, who)}
}

// playmate is another fox that is free, such that no third is in sight to be in their way.
func (d *Director) playmate(g *Ground, who int) (other int, found bool) {
	first := d.dice.IntN(len(g.Foxes))
	for i := range g.Foxes {
		if other = (first + i) % len(g.Foxes); other != who && g.Foxes[other].Free && g.othersSeen(who, other) == 0 {
			return other, true
		}
	}
	return 0, false
}

// choose picks among what is possible. Nobody naps in the rain.
func (d *Director) choose(g *Ground, who, other int, paired bool) (picked string) {
	f, dry, total := g.Foxes[who], g.Companion.Weather != pet.Rain, 0.0
	for _, c := range [...]struct {
		choice   string
		possible bool
	}{
		{"potter", true}, {"nap", dry && (len(g.Foxes) == 1 || g.othersSeen(who) > 0)},
		{"chase", paired && g.Foxes[other].Stage != pet.Elder}, {"greet", paired},
		{"greet_companion", g.Free && !g.full(who)}, {"tag_companion", g.Free && !g.full(who)},
	} {
		if odds := f.odds(c.choice); c.possible && odds > 0 {
			if total += odds; d.dice.Float64()*total < odds {
				picked = c.choice
			}
		}
	}
	return picked
}

func (f Fox) odds(choice string) float64 {
	odds, kinds := tuning().Odds[choice], []string{string(f.Temperament), string(f.Stage)}
	if f.Guest {
		kinds = append(kinds, "guest")
	}
	for _, kind := range kinds {
		if by, has := tuning().Favours[kind][choice]; has {
			odds *= by
		}
	}
	return odds
}

func travel(from, to float64) Act {
	if math.Abs(to-from) > tuning().RunBeyond {
		return run(to)
	}
	return Act{Kind: Go, Move: "trot", To: to}
}

func run(to float64) Act { return Act{Kind: Go, Move: "run", To: to} }

// potter is a habit, often after a stroll. A kit goes to its parent, and one that is wanted in sight comes there.
func (d *Director) potter(g *Ground, who int) Part {
	const tooShort = 20 // a way that is not worth getting up for
	f, own := g.Foxes[who], g.Companion
	own.Stage, own.Temperament = f.Stage, f.Temperament
	near, wanted := f.X, f.Guest || g.othersSeen(who) == 0 || d.dice.IntN(2) == 0
	if _, parent, trails := g.Parent(who); trails {
		near, wanted = parent, g.Sees(parent) || g.othersSeen(who) == 0
	} else if goes, _ := d.habits.Stroll(own); goes {
		near += tuning().Drift * (2*d.dice.Float64() - 1)
	}
	x := g.place(who, near, wanted)
	if math.Abs(x-f.X) < tooShort {
		x = f.X
	}
	acts := []Act{travel(f.X, x)}
	if x == f.X || d.dice.IntN(2) == 0 {
		acts = append(acts, Act{Kind: Play, Move: d.habits.Next(own, false), Left: x > g.X})
	}
	return Part{who, append(acts, d.sit())}
}
