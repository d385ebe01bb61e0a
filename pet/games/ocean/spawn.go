package ocean

import (
	"math"

	"foxling/pet/games"
)

// warningInset is how far inside the edge a warning stands.
const warningInset = 24

// Warning tells where a predator is about to enter.
type Warning struct {
	Pos  games.Vec // just inside the edge
	Size float64
	Left float64 // seconds
}

type spawner struct {
	lastID      uint32
	credit      float64 // fish that the rate allows now
	creatureDue float64 // seconds
}

// Warnings returns the predators that are about to enter, valid until the next Step.
func (g *Game) Warnings() []Warning { return g.warnings }

func (g *Game) warningAt(outside games.Vec) games.Vec {
	return g.field.Inset(warningInset).Clamp(outside)
}

// outside returns a point that far short of the field, for one who swims right (1) or left (−1).
func (g *Game) outside(course, far, depth float64) games.Vec {
	return games.Vec{X: g.field.Centre().X - course*(g.field.Size().X/2+far), Y: depth}
}

func (g *Game) calm() bool { return float64(g.steps)*games.Step < g.tuning.Mix.Calm }

// hardened slides from a first value to a last as the player grows.
func (g *Game) hardened(ends [2]float64) float64 {
	t := &g.tuning.Size
	return ends[0] + (ends[1]-ends[0])*shareOfWay(t.Start, t.Win, g.player.Size)
}

// stock fills the sea before the first frame, as if each fish were part of
// the way across, and leaves a clearing about the player.
func (g *Game) stock() {
	for len(g.fish) < g.tuning.Population {
		first := len(g.fish)
		kind := Harmless
		if g.dice.Chance(g.hardened(g.tuning.Mix.Edible)) {
			kind = Edible
		}
		g.spawnGroup(kind)
		shift := g.dice.In(g.field).Sub(g.fish[first].Pos)
		for i := first; i < len(g.fish); i++ {
			f := &g.fish[i]
			f.Pos, f.arriving = g.field.Clamp(f.Pos.Add(shift)), 0
			if away := f.Pos.Sub(g.player.Pos); away.Len() < g.tuning.Mix.Clearing {
				f.Pos = f.Pos.Add(away.Unit().Times(g.tuning.Mix.Clearing))
			}
		}
	}
}

// spawn tops up the fish in view, as fast as the rate allows, with the kind
// that is short: the mix is that of the sea, however fast its prey is eaten.
// A predator that is due does not wait for room, and a tenth more fish may be
// on their way in.
func (g *Game) spawn() {
	t, s := &g.tuning, &g.spawner
	due := t.SpawnPerSecond * games.Step
	if s.credit = min(s.credit+due, 1+due); s.credit < 1 {
		return
	}
	have, coming := g.census()
	predators := 0
	if t.Size.eats(g.largest(), g.player.Size) {
		predators = min(int(math.Round(g.hardened(t.Mix.Predators))), t.Population)
	}
	for s.credit >= 1 {
		kind, others := Harmless, have[Edible]+have[Harmless]
		switch {
		case have[Deadly] < predators:
			kind = Deadly
		case others+have[Deadly] >= t.Population+min(coming, t.Population/10):
			return
		case float64(have[Edible]) < g.hardened(t.Mix.Edible)*float64(others+1):
			kind = Edible
		}
		count := g.spawnGroup(kind)
		have[kind] += count
		coming += count
		s.credit -= float64(count)
	}
}

// census counts the fish that are in view or coming into it, all predators as
// Deadly, and then those that are coming alone.
func (g *Game) census() (have [Deadly + 1]int, coming int) {
	for i := range g.fish {
		f := &g.fish[i]
		if f.arriving > 0 {
			coming++
		}
		if kind := g.standing(f.Size); kind >= Catchable {
			have[Deadly]++
		} else if f.arriving > 0 || g.inView(f) {
			have[kind]++
		}
	}
	return have, coming
}

func (g *Game) inView(f *Fish) bool { return g.field.Inset(-f.Size).Holds(f.Pos) }

// spawnGroup sends in a fish of a kind, or a shoal of prey, and returns how many that was.
func (g *Game) spawnGroup(kind Standing) int {
	t, shoals := &g.tuning, &g.preset.Shoals
	f := Fish{Look: uint8(g.dice.UintN(256)), SinceMeal: never, cruise: t.Fish.Wander, sway: g.dice.Float64()}
	f.course = games.Vec{X: float64(2*g.dice.IntN(2) - 1), Y: g.dice.Between(-t.Fish.Slope, t.Fish.Slope)}

	// A hair keeps a predator and prey clear of the ratio itself.
	const hair = 1.001
	count, ratio, scale := 1, t.Size.EatRatio*hair, 0.0
	switch {
	case kind == Deadly && g.dice.Chance(g.preset.Giants.Share):
		f.Giant, scale = true, max(g.preset.Giants.Size, ratio)
	case kind == Deadly:
		scale = max(g.drawScale(t.Mix.PredatorSize), ratio)
	case kind == Harmless:
		scale = g.dice.Between(hair/t.Size.EatRatio, t.Size.EatRatio/hair)
	case g.dice.Chance(shoals.Share):
		count, f.cruise = shoals.Fish, f.cruise*shoals.Speed
		fallthrough
	default:
		scale = min(g.drawScale(t.Mix.PreySize), 1/ratio)
	}
	f.Size = min(max(g.player.Size*scale, t.Size.Smallest), g.largest())
	f.BornSize, f.full, f.speed = f.Size, f.Size, g.speedAt(f.Size)
	f.announced = t.Size.eats(f.Size, g.player.Size)

	depth := g.dice.In(g.field.Inset(f.Size)).Y
	g.enter(f, depth, 0)
	for i := 1; i < count; i++ {
		// A wedge behind the leader, a little ragged.
		rank, side := float64((i+1)/2)*f.Size*shoals.Spread, float64(i%2)-0.5
		g.enter(f, depth+rank*side, rank+g.dice.Between(0, f.Size))
	}
	return count
}

func (g *Game) drawScale(ends [2]float64) float64 {
	return ends[0] + (ends[1]-ends[0])*math.Pow(g.dice.Float64(), g.tuning.Mix.SmallBias)
}

// enter puts a fish wholly out of view, swimming straight for the edge. It
// arrives when its body touches the field.
func (g *Game) enter(f Fish, depth, behind float64) {
	g.spawner.lastID++
	f.ID = g.spawner.lastID
	speed := f.speed * f.cruise
	way := f.Size*(sprawl-1) + g.tuning.SpawnMargin + behind
	if f.announced {
		way = max(way, speed*g.tuning.Mix.Warning)
	}
	f.arriving, f.Vel = way/speed, games.Vec{X: f.course.X * speed}
	f.Pos = g.outside(f.course.X, f.Size+way, depth)
	g.fish = append(g.fish, f)
	if f.announced {
		g.tell(Event{Kind: Warned, Pos: g.warningAt(f.Pos), Size: f.Size})
	}
}
