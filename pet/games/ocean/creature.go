package ocean

import (
	"math"

	"foxling/pet/games"
)

// CreatureKind names a creature or hazard.
type CreatureKind string

// The kinds, in the order of their dreams.
const (
	Turtle CreatureKind = "turtle" // hides from a swimmer, so it is pounced on from afar
	Log    CreatureKind = "log"    // dazes whatever it hits
	Puffer CreatureKind = "puffer" // stings in front, so it is taken by the tail
	Pike   CreatureKind = "pike"   // darts along a line, and can then be pounced on
	Jelly  CreatureKind = "jelly"  // stings in a rhythm, and is food in between
)

var creatureKinds = [Dreams]CreatureKind{Turtle, Log, Puffer, Pike, Jelly}

// Creature returns the dream's own kind. The endless sea has none, as all come there.
func (d Dream) Creature() CreatureKind {
	if d.nearest() == Endless {
		return ""
	}
	return creatureKinds[d.nearest()]
}

// Temper is how far a creature is through its round.
type Temper int

// The tempers, in the order in which they come round.
const (
	AtEase Temper = iota
	Wary
	Roused // a turtle hides, a puffer bristles, a pike darts and a jelly stings
	Spent
	tempers
)

// Creature is outside the food chain: its temper, not its size, decides what it is to the player.
type Creature struct {
	Kind     CreatureKind
	Temper   Temper
	Standing Standing  // Deadly also if it only stings, and Catchable though it does not bite
	Pos, Vel games.Vec // Vel is without the current
	Heading  games.Vec // of length 1
	Aim      games.Vec // where a pike's dart will end
	Size     float64

	full     float64 // the size that it is growing to
	left     float64 // seconds of this temper
	arriving float64 // seconds until it enters
	gone     bool
}

// Creatures returns the creatures, some of them still out of view.
// The slice is for reading, and valid until the next Step.
func (g *Game) Creatures() []Creature { return g.creatures }

func (t *creaturesTuning) of(kind CreatureKind) *creatureTuning {
	switch kind {
	case Turtle:
		return &t.Turtle
	case Log:
		return &t.Log
	case Puffer:
		return &t.Puffer
	case Pike:
		return &t.Pike
	default:
		return &t.Jelly
	}
}

func (g *Game) moveCreatures() {
	for i := range g.creatures {
		c := &g.creatures[i]
		if c.arriving > 0 {
			c.arriving = games.CountDown(c.arriving)
			c.Pos = c.Pos.Add(c.Vel.Times(games.Step))
			continue
		}
		g.temper(c)
		c.Pos = c.Pos.Add(c.Vel.Add(g.current()).Times(games.Step))
		c.gone = !g.field.Inset(-c.Size*sprawl - g.tuning.SpawnMargin).Holds(c.Pos)
	}
}

// temper takes a creature round its tempers. It leaves its ease only when provoked.
func (g *Game) temper(c *Creature) {
	t := g.tuning.Creatures.of(c.Kind)
	if c.Kind == Turtle && c.Temper == Roused && g.provokes(c) {
		c.left = t.Tempers[Roused]
	}
	if c.left = games.CountDown(c.left); c.left > 0 || c.Temper == AtEase && !g.provokes(c) {
		return
	}
	c.Temper = (c.Temper + 1) % tempers
	c.left = t.Tempers[c.Temper]
	switch {
	case c.Temper == AtEase:
		c.Heading = games.Vec{X: math.Copysign(1, c.Heading.X)}
		c.Vel = c.Heading.Times(t.Speed)
	case c.Kind == Pike:
		g.stalk(c)
	case c.Kind == Turtle && c.Temper == Roused:
		c.Vel = games.Vec{}
	}
}

func (g *Game) provokes(c *Creature) bool {
	p := &g.player
	sees := p.aloft == 0 && c.Pos.Dist(p.Pos)-c.Size-p.Size <= g.tuning.Creatures.of(c.Kind).Sight
	switch c.Kind {
	case Log:
		return false
	case Jelly:
		return true
	case Puffer:
		return sees && !g.behind(c)
	default:
		return sees && g.field.Holds(c.Pos)
	}
}

func (g *Game) behind(c *Creature) bool { return g.player.Pos.Sub(c.Pos).Dot(c.Heading) < 0 }

// stalk has a pike lie still but for its dart, whose line is fixed as it takes aim.
func (g *Game) stalk(c *Creature) {
	c.Vel = games.Vec{}
	switch c.Temper {
	case Wary:
		c.Aim = g.field.Clamp(c.Pos.Add(g.player.Pos.Sub(c.Pos).Unit().Times(g.tuning.Creatures.Dart + c.Size)))
		c.Heading = games.Heading(c.Aim.Sub(c.Pos).Angle())
	case Roused:
		c.Vel = c.Aim.Sub(c.Pos).Times(1 / max(c.left, games.Step))
		g.tell(Event{Kind: Darted, Pos: c.Pos, Size: c.Size})
	}
}

func (g *Game) creatureStanding(c *Creature) Standing {
	switch {
	case c.Kind == Log, c.Kind == Turtle && c.Temper == Roused:
		return Harmless
	case c.Kind == Turtle, c.Kind == Pike && c.Temper == Spent:
		return Catchable
	case c.Kind == Puffer && (c.Temper == Spent || g.behind(c)), c.Kind == Jelly && (c.Temper == AtEase || c.Temper == Spent):
		return Edible
	default:
		return Deadly
	}
}

// spawnCreature sends one in when the dream has been short of one for a while. None comes in the calm.
func (g *Game) spawnCreature() {
	t, s := &g.tuning, &g.spawner
	if g.calm() || len(g.creatures) >= min(g.preset.Creatures.Count, t.Population) {
		return
	}
	if s.creatureDue = games.CountDown(s.creatureDue); s.creatureDue > 0 {
		return
	}
	s.creatureDue = g.preset.Creatures.Gap
	c := Creature{Kind: g.dream.Creature(), Heading: games.Vec{X: float64(2*g.dice.IntN(2) - 1)}}
	if c.Kind == "" {
		c.Kind = creatureKinds[g.dice.IntN(len(creatureKinds))]
	}
	own := t.Creatures.of(c.Kind)
	c.Size = min(own.Size*g.player.Size, t.Size.Largest)
	if c.Kind == Log {
		c.Size, c.Heading.X = min(own.Size*t.Size.Start, t.Size.Largest), -1
	}
	way := c.Size*(sprawl-1) + t.SpawnMargin
	if c.Kind == Pike {
		way = max(way, own.Speed*t.Mix.Warning)
	}
	c.full, c.arriving, c.Vel = c.Size, way/own.Speed, c.Heading.Times(own.Speed)
	c.Pos = g.outside(c.Heading.X, c.Size+way, g.dice.In(g.field.Inset(c.Size+warningInset)).Y)
	g.creatures = append(g.creatures, c)
	if c.Kind == Pike {
		g.tell(Event{Kind: Warned, Pos: g.warningAt(c.Pos), Size: c.Size})
	}
}
