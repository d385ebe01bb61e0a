// Package ocean holds the rules of Ocean Dream, in which the fox dreams that it
// is a fish and eats its way up the food chain. A game depends on its tuning,
// dream, seed and inputs alone.
package ocean

import (
	"slices"

	"foxling/pet/games"
)

// Width and Height are those of the field, in units.
const (
	Width  = 960
	Height = 600
)

// The streams of dice that one seed gives.
const (
	seaStream = iota
	botStream
)

// Input is what the player does during one step.
type Input struct {
	Pointer    games.Vec
	HasPointer bool      // steer by Pointer, else by Stick or Keys
	Keys       games.Vec // -1, 0 or 1 each
	Stick      games.Vec // of length 0 to 1, the share of top speed; if tilted, it overrides Keys
	Pounce     bool
}

// Game is a session of Ocean Dream. It is for one goroutine.
type Game struct {
	base    Tuning // before any dream's factors
	field   games.Box
	phase   Phase
	session games.Chart
	moods   *moodChart
	run
}

// run is all that a restart throws away.
type run struct {
	dream     Dream
	twist     string
	tuning    Tuning
	preset    preset
	dice      games.Dice
	steps     int
	player    player
	fish      []Fish
	creatures []Creature
	diving    bool // everything is still shrinking after a dive
	grid      grid
	spawner   spawner
	tally     tally
	warnings  []Warning
	events    []Event
}

// New returns a game at its menu, with an empty sea. The tuning must be valid.
func New(t Tuning) *Game {
	g := &Game{base: t, field: games.Box{Max: games.Vec{X: Width, Y: Height}}, phase: Menu, moods: newMoodChart()}
	g.session = newSessionChart(&g.phase)
	g.reset(Pond, 0)
	return g
}

// Start begins a fresh game, from any phase, in a sea that is already stocked.
func (g *Game) Start(d Dream, seed uint64) {
	g.reset(d.nearest(), seed)
	g.begin()
}

func (g *Game) begin() {
	g.stock()
	g.judge()
	g.session.Send(games.Start)
}

func (g *Game) reset(d Dream, seed uint64) {
	g.run = run{dream: d, dice: games.NewDice(seed, seaStream), grid: newGrid(g.field)}
	g.tuning, g.preset = g.base.dreaming(d)
	size := g.tuning.Size.Start
	g.player = player{Player: Player{Pos: g.field.Centre(), Size: size, SinceMeal: never}, full: size, facing: games.Vec{X: 1}}
	g.tally.peak = size
	g.aim(Input{})
}

// Dream returns the dream that was last started.
func (g *Game) Dream() Dream { return g.dream }

// Step runs one games.Step, and does nothing outside Playing.
// The events are valid until the next call.
func (g *Game) Step(in Input) []Event {
	if g.phase != Playing {
		return nil
	}
	g.events = g.events[:0]
	g.steps++

	landed := g.movePlayer(in)
	g.moveFish()
	g.moveCreatures()
	g.starve()
	g.grow()
	g.grid.index(g.fish)
	if landed {
		g.land()
	}
	g.meetCreatures()
	g.collide()
	g.sense()
	g.keepScore()

	// Until here the grid refers to fish by their place in the slice.
	g.sweep()
	g.creatures = slices.DeleteFunc(g.creatures, func(c Creature) bool { return c.gone })
	if !g.diving {
		g.spawn()
		g.spawnCreature()
	}
	g.judge()
	return g.events
}
