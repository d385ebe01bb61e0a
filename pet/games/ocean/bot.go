package ocean

import (
	"math"

	"foxling/pet/games"
)

// A bot has a person's limits: it looks only now and then, and its aim wobbles.
const (
	glanceSteps = 12
	aimWobble   = 5.0
)

// How a bot weighs its ways.
const (
	ways       = 16
	wayLength  = 110.0 // to the pointer
	wariness   = 50.0  // the gap at which a predator begins to count
	foresight  = 0.45  // seconds
	fearWeight = 4.0
)

// Bot plays by pointer. It knows the rules, and of the game only what the screen shows.
type Bot struct {
	dice    games.Dice
	wait    int // steps until it looks again
	pointer games.Vec
	sights
}

// sights are what a bot saw at a glance.
type sights struct {
	threats []Fish
	quarry  []Fish // for a pounce
	meals   []Fish
}

// NewDemoBot returns the best bot, which keeps clear of predators and pounces on those it can catch.
func NewDemoBot(seed uint64) *Bot {
	return &Bot{dice: games.NewDice(seed, botStream)}
}

// Input returns what the bot does in the coming step.
func (b *Bot) Input(g *Game) Input {
	if b.wait--; b.wait > 0 {
		return Input{Pointer: b.pointer, HasPointer: true}
	}
	b.wait = glanceSteps
	b.watch(g)
	return b.decide(g)
}

func (b *Bot) decide(g *Game) Input {
	me := g.Player()
	if me.Ready == 1 {
		if aim, ok := b.pounce(g, me); ok {
			b.pointer = aim.Add(b.dice.In(games.Around(games.Vec{}, 2*aimWobble, 2*aimWobble)))
			return Input{Pointer: b.pointer, HasPointer: true, Pounce: true}
		}
	}
	b.pointer = b.dodge(me, b.forage(me))
	return Input{Pointer: b.pointer, HasPointer: true}
}

var screen = games.Box{Max: games.Vec{X: Width, Y: Height}}

func shown(f *Fish) bool { return screen.Inset(-f.Size).Holds(f.Pos) }

// watch sorts what is in view, and the predators that are announced.
func (b *Bot) watch(g *Game) {
	b.threats, b.quarry, b.meals = b.threats[:0], b.quarry[:0], b.meals[:0]
	for i := range g.Fish() {
		if f := &g.Fish()[i]; shown(f) && g.Light(f.Pos, f.Size) > 0 {
			b.note(f, f.Standing >= Catchable)
		}
	}
	for _, c := range g.Creatures() {
		f := Fish{Pos: c.Pos, Vel: c.Vel, Size: c.Size, Standing: c.Standing}
		if !shown(&f) || g.Light(f.Pos, f.Size) == 0 {
			continue
		}
		b.note(&f, c.Standing == Deadly || c.Kind == Log)
		if c.Kind == Pike && c.Temper == Wary {
			for _, share := range [...]float64{0.25, 0.5, 0.75, 1} {
				b.note(&Fish{Pos: c.Pos.Towards(c.Aim, share), Size: c.Size, Standing: Deadly}, true)
			}
		}
	}
	for _, w := range g.Warnings() {
		b.note(&Fish{Pos: w.Pos, Size: w.Size / 2, Standing: Deadly}, true)
	}
}

func (b *Bot) note(f *Fish, harmful bool) {
	switch f.Standing {
	case Edible:
		b.meals = append(b.meals, *f)
	case Catchable:
		b.quarry = append(b.quarry, *f)
	}
	if harmful {
		b.threats = append(b.threats, *f)
	}
}

// forage returns a point just past the most worthwhile meal, or the middle if there is none.
func (b *Bot) forage(me Player) games.Vec {
	goal, best := screen.Centre(), 0.0
	for i := range b.meals {
		f := &b.meals[i]
		if !screen.Holds(f.Pos) {
			continue
		}
		far := f.Pos.Dist(me.Pos)
		ahead := f.Pos.Add(f.Vel.Times(min(far/300, 0.6)))
		if worth := f.Size / (far + 40); worth > best && screen.Holds(ahead) {
			goal, best = ahead.Add(ahead.Sub(me.Pos).Unit().Times(50)), worth
		}
	}
	return goal
}

// dodge returns the goal, or a point in a safer direction if a predator is near.
func (b *Bot) dodge(me Player, goal games.Vec) games.Vec {
	straight := goal.Sub(me.Pos).Unit()
	if b.danger(me, straight) == 0 {
		return goal
	}
	best := math.Inf(-1)
	for i := range ways {
		way := games.Heading(2 * math.Pi * float64(i) / ways)
		to := me.Pos.Add(way.Times(wayLength))
		cornered := to.Dist(screen.Inset(me.Size+30).Clamp(to)) / wayLength
		if worth := way.Dot(straight) - 3*cornered - fearWeight*b.danger(me, way); worth > best {
			goal, best = to, worth
		}
	}
	return goal
}

// danger sums how near the predators would come if the bot swam that way.
func (b *Bot) danger(me Player, way games.Vec) (sum float64) {
	for _, share := range [...]float64{0.4, 1} {
		at := screen.Inset(me.Size).Clamp(me.Pos.Add(way.Times(wayLength * 0.8 * share)))
		for i := range b.threats {
			f := &b.threats[i]
			gap := f.Pos.Add(f.Vel.Times(foresight*share)).Dist(at) - f.Size - me.Size
			if near := 1 - gap/wariness; near > 0 {
				sum += near * near
			}
		}
	}
	return sum
}

// pounce returns where the largest catchable fish in reach will be on landing,
// if no other predator will be near.
func (b *Bot) pounce(g *Game, me Player) (aim games.Vec, ok bool) {
	t := &g.tuning.Pounce
	landing := func(f *Fish) games.Vec { return f.Pos.Add(f.Vel.Add(g.current()).Times(t.Flight)) }
	largest := 0.0
	for i := range b.quarry {
		f := &b.quarry[i]
		at := landing(f)
		if f.Size < largest || at.Dist(me.Pos) > t.Reach || !screen.Inset(me.Size).Holds(at) {
			continue
		}
		safe := true
		for j := range b.threats {
			other := &b.threats[j]
			safe = safe && (other.Pos == f.Pos || landing(other).Dist(at)-other.Size-me.Size > wariness/2)
		}
		if safe {
			aim, ok, largest = at, true, f.Size
		}
	}
	return aim, ok
}
