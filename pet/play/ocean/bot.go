package ocean

import (
	"math"

	"foxling/pet/play"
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
	careful, pounces bool

	dice    play.Dice
	wait    int // steps until it looks again
	pointer play.Vec
	threats []Fish
}

// NewDemoBot returns the best bot, which keeps clear of predators and pounces on those it can catch.
func NewDemoBot(seed uint64) *Bot {
	return &Bot{careful: true, pounces: true, dice: play.NewDice(seed, botStream)}
}

// Input returns what the bot does in the coming step.
func (b *Bot) Input(g *Game) Input {
	in := Input{Pointer: b.pointer, HasPointer: true}
	if b.wait--; b.wait > 0 {
		return in
	}
	b.wait = glanceSteps
	me := g.Player()
	b.watch(g)
	if b.pounces && me.Ready == 1 {
		if aim, ok := b.pounce(g, me); ok {
			b.pointer = aim.Add(b.dice.In(play.Around(play.Vec{}, 2*aimWobble, 2*aimWobble)))
			return Input{Pointer: b.pointer, HasPointer: true, Pounce: true}
		}
	}
	b.pointer = b.dodge(me, forage(g, me))
	in.Pointer = b.pointer
	return in
}

var screen = play.Box{Max: play.Vec{X: Width, Y: Height}}

func shown(f *Fish) bool { return screen.Inset(-f.Size).Holds(f.Pos) }

// watch lists the predators in view and those that are announced.
func (b *Bot) watch(g *Game) {
	b.threats = b.threats[:0]
	if !b.careful {
		return
	}
	for _, f := range g.Fish() {
		if f.Standing >= Catchable && shown(&f) {
			b.threats = append(b.threats, f)
		}
	}
	for _, w := range g.Warnings() {
		b.threats = append(b.threats, Fish{Pos: w.Pos, Size: w.Size / 2, Standing: Deadly})
	}
}

// forage returns a point just past the most worthwhile meal, or the middle if there is none.
func forage(g *Game, me Player) play.Vec {
	goal, best := screen.Centre(), 0.0
	for _, f := range g.Fish() {
		if f.Standing != Edible || !screen.Holds(f.Pos) {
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
func (b *Bot) dodge(me Player, goal play.Vec) play.Vec {
	straight := goal.Sub(me.Pos).Unit()
	if b.danger(me, straight) == 0 {
		return goal
	}
	best := math.Inf(-1)
	for i := range ways {
		way := play.Heading(2 * math.Pi * float64(i) / ways)
		to := me.Pos.Add(way.Times(wayLength))
		cornered := to.Dist(screen.Inset(me.Size+30).Clamp(to)) / wayLength
		if worth := way.Dot(straight) - 3*cornered - fearWeight*b.danger(me, way); worth > best {
			goal, best = to, worth
		}
	}
	return goal
}

// danger sums how near the predators would come if the bot swam that way.
func (b *Bot) danger(me Player, way play.Vec) (sum float64) {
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
func (b *Bot) pounce(g *Game, me Player) (aim play.Vec, ok bool) {
	t := &g.tuning.Pounce
	landing := func(f *Fish) play.Vec { return f.Pos.Add(f.Vel.Add(g.current()).Times(t.Flight)) }
	largest := 0.0
	for i := range b.threats {
		f := &b.threats[i]
		at := landing(f)
		if f.Standing != Catchable || f.Size < largest || at.Dist(me.Pos) > t.Reach || !screen.Inset(me.Size).Holds(at) {
			continue
		}
		safe := true
		for j := range b.threats {
			other := &b.threats[j]
			safe = safe && (j == i || landing(other).Dist(at)-other.Size-me.Size > wariness/2)
		}
		if safe {
			aim, ok, largest = at, true, f.Size
		}
	}
	return aim, ok
}
