package romp

import (
	"math"
	"slices"

	"foxling/pet"
	"foxling/pet/gene"
)

// Fox is one of the family, or a guest.
type Fox struct {
	Genes, Parent gene.Genome
	Stage         pet.Stage
	Temperament   pet.Temperament
	Guest         bool
	X             float64 // where it is, or will be at the end of its part
	Free          bool    // it sits, with nothing to do
}

// Ground is the meadow at one moment. Places are from its left end.
type Ground struct {
	Foxes     []Fox
	Companion pet.View
	X         float64 // of the companion, or of what stands in its place
	Free      bool    // the companion has time to play
	Dark      bool    // the sky is

	Width    float64
	From, To float64   // the part that the player sees
	Guests   []float64 // where visitors stand, and the nest
	Things   []float64
}

// Mood is what the family is up to.
type Mood int

// The moods.
const (
	Lively  Mood = iota
	Quiet        // by a grave or an egg, or in focus time
	Bedtime      // the companion sleeps, or is away in the dark
)

// MoodOf is the family's, for a companion under a sky that is dark or not.
func MoodOf(companion pet.View, dark bool) Mood {
	switch s := companion.State; {
	case s == pet.Asleep, s == pet.Travelling && dark:
		return Bedtime
	case s == pet.Dead, s == pet.Egg, s == pet.Hatching, companion.Hushed:
		return Quiet
	}
	return Lively
}

// Mood is the family's now.
func (g *Ground) Mood() Mood { return MoodOf(g.Companion, g.Dark) }

// edge is how near the end of the meadow, or of what is seen of it, a fox still shows well.
const edge = 32

// Sees reports whether the player sees a fox at a place.
func (g *Ground) Sees(x float64) bool { return x >= g.From+edge && x <= g.To-edge }

func (g *Ground) within(x float64) float64 { return min(max(x, edge), g.Width-edge) }

// offStage reports whether next to nothing shows of a fox at a place.
func (g *Ground) offStage(x float64) bool { return x < g.From-2*edge || x > g.To+1.5*edge }

// othersSeen counts those in sight, but for some.
func (g *Ground) othersSeen(but ...int) (n int) {
	for i, f := range g.Foxes {
		if !slices.Contains(but, i) && g.Sees(f.X) {
			n++
		}
	}
	return n
}

func overlap(x, other, apart float64) float64 { return max(apart-math.Abs(x-other), 0) }

// hidden is how far a place is behind the companion or a visitor.
func (g *Ground) hidden(x float64) float64 {
	apart := tuning().Apart
	by := max(min(x-g.X+apart.Companion[0], g.X+apart.Companion[1]-x), 0)
	for _, guest := range g.Guests {
		by += overlap(x, guest, apart.Guest)
	}
	return by
}

// crowding is hidden, and how much a place is in the way of the foxes other than some. It may count only guests.
func (g *Ground) crowding(x float64, ofGuests bool, but ...int) float64 {
	by := g.hidden(x)
	for i, f := range g.Foxes {
		if !slices.Contains(but, i) && (f.Guest || !ofGuests) {
			by += overlap(x, f.X, tuning().Apart.Fox)
		}
	}
	return by
}

// full reports whether the player sees enough foxes without one. All of the meadow has room for any number.
func (g *Ground) full(who int) bool {
	return g.othersSeen(who) >= tuning().InSight && g.To-g.From < g.Width
}

// place is the clear one nearest to some other, and rather not before a thing or half in sight. It is in sight if that is
// wanted and there is room, and out of sight if that is full. The family makes way for a guest.
func (g *Ground) place(who int, near float64, wanted bool) (best float64) {
	const step, crowdingCosts, wrongSideCosts, halfSeenCosts = 4, 60, 1400, 300
	least, full := math.Inf(1), g.full(who) && !g.Foxes[who].Guest
	for x := float64(edge); x <= g.Width-edge; x += step {
		cost := math.Abs(x-near) + crowdingCosts*g.crowding(x, g.Foxes[who].Guest, who)
		for _, thing := range g.Things {
			cost += overlap(x, thing, tuning().Apart.Thing)
		}
		if full && !g.offStage(x) || !full && wanted && !g.Sees(x) {
			cost += wrongSideCosts
		}
		if !g.Sees(x) && !g.offStage(x) {
			cost += halfSeenCosts
		}
		if cost < least {
			best, least = x, cost
		}
	}
	return best
}

// Parent is whom a kit trails and copies: one of the Foxes, or the Companion. It reports false if that fox is not there.
func (g *Ground) Parent(kit int) (who int, x float64, there bool) {
	k := g.Foxes[kit]
	if k.Stage != pet.Kit || k.Guest {
		return 0, 0, false
	}
	if g.Companion.Genes == k.Parent {
		return Companion, g.X, g.Companion.Alive && g.Companion.State != pet.Travelling
	}
	if i := slices.IndexFunc(g.Foxes, func(f Fox) bool { return f.Genes == k.Parent }); i >= 0 {
		return i, g.Foxes[i].X, true
	}
	return 0, 0, false
}

// Copies reports whether a kit now joins in a habit that another fox has begun.
func (g *Ground) Copies(kit, other int) bool {
	parent, x, there := g.Parent(kit)
	return there && parent == other && g.Foxes[kit].Free && math.Abs(x-g.Foxes[kit].X) <= tuning().Trail
}

// Unsettles reports whether a fox at rest has reason to get up: it is hidden, its parent has gone on, or nobody is in sight.
func (g *Ground) Unsettles(who int) bool {
	const slack = 24
	f := g.Foxes[who]
	_, parent, trails := g.Parent(who)
	return g.crowding(f.X, true, who) > slack || f.Free && (trails && math.Abs(parent-f.X) > tuning().Trail && !g.full(who) || !g.Sees(f.X) && g.othersSeen(who) == 0)
}
