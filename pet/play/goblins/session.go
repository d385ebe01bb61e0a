package goblins

import (
	"github.com/qmuntal/stateless"

	"foxling/pet/play"
)

// Phase is a state of the session.
type Phase string

// The phases. Attacks and challenges count only in Fighting.
const (
	Title    Phase = "title"
	Fighting Phase = "fighting"
	Won      Phase = "won" // the last wave is beaten, and GoOn leads to endless ones
	GameOver Phase = "gameOver"
)

type trigger string

const (
	start trigger = "start"
	win   trigger = "win"
	lose  trigger = "lose"
	goOn  trigger = "goOn"
)

func newSessionChart(phase *Phase) *stateless.StateMachine {
	chart := play.NewChart(func() *Phase { return phase })
	chart.Configure(Title).Permit(start, Fighting)
	chart.Configure(Fighting).PermitReentry(start).Permit(win, Won).Permit(lose, GameOver)
	chart.Configure(Won).Permit(start, Fighting).Permit(goOn, Fighting)
	chart.Configure(GameOver).Permit(start, Fighting)
	return chart
}

func (g *Game) fire(t trigger) { _ = g.session.Fire(t) }

// Phase returns where the session is.
func (g *Game) Phase() Phase { return g.phase }

// Start begins a new game with its first wave on the field, from any phase.
func (g *Game) Start(seed uint64) {
	g.battle = newBattle(g.tuning, seed)
	g.sendWave()
	g.fire(start)
}

// GoOn leads from Won into the endless waves. Otherwise it does nothing.
func (g *Game) GoOn() []Event {
	if g.phase != Won {
		return nil
	}
	g.fire(goOn)
	return g.nextWave()
}
