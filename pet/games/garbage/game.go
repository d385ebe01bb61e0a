// Package garbage holds the rules of Garbage Boy, in which the fox carries
// litter across a night street to the can, past the rats. A game depends on its
// tuning, first stage, seed and inputs alone.
package garbage

import "foxling/pet/games"

// The streams of dice that one seed gives.
const (
	streetStream = iota
	botStream
)

// Input is what the player does during one step.
type Input struct {
	Keys games.Vec // -1, 0 or 1 each
	Lean games.Vec // a stick or a pointer: of length 0 to 1, as a share of his speed. Keys overrule it.
	Use  bool      // the item in the slot
}

// way is where the player steers, of length 0 to 1.
func (in Input) way() games.Vec {
	if in.Keys != (games.Vec{}) {
		return in.Keys.Unit()
	}
	return in.Lean.Limit(1)
}

// Game is a session of Garbage Boy. It is for one goroutine.
type Game struct {
	tuning  Tuning
	phase   Phase
	session games.Chart
	events  []Event
	visit
}

// visit is all that Start throws away.
type visit struct {
	dice    games.Dice
	stage   int
	tries   int // at this stage, counting the present one
	cone    games.Vec
	brought Item // into this stage
	cleared int
	record  games.Record
	bites   int

	// Set only in a daily challenge.
	day   games.Day
	seed  uint64
	twist string

	try
}

// try is all that a retry throws away.
type try struct {
	previewed int // steps
	begun     bool
	steps     int // since it began
	ratSteps  int // in which the rats moved
	can       games.Vec
	par       float64
	hero      Hero
	atCan     bool
	slot      Item
	rats      []Rat
	litter    []Litter // still lying
	dropped   []Litter // as it lay at first
	medals    []string
}

// New returns a game at its title. The tuning must be valid.
func New(t Tuning) *Game {
	g := &Game{tuning: t, phase: Title}
	g.session = newSessionChart(&g.phase)
	g.reset(1, 0)
	return g
}

func (g *Game) reset(stage int, seed uint64) {
	const latestStart = 999
	g.visit = visit{dice: games.NewDice(seed, streetStream)}
	g.enter(min(max(stage, 1), latestStart))
}

func (g *Game) enter(stage int) {
	g.stage, g.tries, g.brought = stage, 0, g.slot
	g.reseed()
	g.moveCone()
	g.layOut()
}

// layOut sets the street for the next try.
func (g *Game) layOut() {
	before := g.dropped
	if g.twist != "" && g.tries == 0 {
		before = nil // where it lay last depends on how many tries the stage before took
	}
	g.tries++
	g.reseed()
	g.try = try{hero: Hero{Pos: heroStart, Health: 1}, slot: g.brought, can: canPos}
	g.dropLitter(before)
	g.releaseRats()
	g.par = g.parTime()
}

// Step runs one games.Step, and does nothing outside Preview and Playing.
// An item may be used in both. The events are valid until the next call.
func (g *Game) Step(in Input) []Event {
	if g.phase != Preview && g.phase != Playing {
		return nil
	}
	g.events = g.events[:0]
	if in.Use {
		g.use()
	}
	if g.phase == Preview {
		g.preview(in.way())
		return g.events
	}
	g.steps++
	g.moveHero(in.way())
	g.rollCan()
	if bitten := g.moveRats(); bitten {
		g.hero.Health = 0
		g.bites++
		g.session.Send(games.Lose)
		g.tell(Bitten, g.hero.Pos, Nothing)
		return g.events
	}
	g.pickUp()
	g.tryCan()
	return g.events
}

// preview always lasts as long as a retry's, so that a key still held from the
// last stage does not send the hero into a street that nobody has seen.
func (g *Game) preview(keys games.Vec) {
	g.previewed++
	length := g.tuning.Preview
	if g.tries > 1 || keys != (games.Vec{}) {
		length = g.tuning.RetryPreview
	}
	if seconds(g.previewed) >= length {
		g.begun = true
		g.session.Send(games.Play)
		g.tell(Began, g.hero.Pos, Nothing)
	}
}

func seconds(steps int) float64 { return float64(steps) / games.StepsPerSecond }
