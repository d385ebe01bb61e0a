package ocean

import (
	"github.com/qmuntal/stateless"

	"foxling/pet/games"
)

// Phase is a state of the session.
type Phase string

// The phases. The sea moves only in Playing.
const (
	Menu     Phase = "menu"
	Playing  Phase = "playing"
	Paused   Phase = "paused"
	GameOver Phase = "gameOver"
	Won      Phase = "won"
)

type trigger string

const (
	start  trigger = "start"
	pause  trigger = "pause"
	resume trigger = "resume"
	leave  trigger = "leave"
	lose   trigger = "lose"
	win    trigger = "win"
)

func newSessionChart(phase *Phase) *stateless.StateMachine {
	chart := games.NewChart(func() *Phase { return phase })
	chart.Configure(Menu).Permit(start, Playing)
	chart.Configure(Playing).PermitReentry(start).
		Permit(pause, Paused).Permit(lose, GameOver).Permit(win, Won).Permit(leave, Menu)
	chart.Configure(Paused).Permit(resume, Playing)
	for _, stopped := range []Phase{Paused, GameOver, Won} {
		chart.Configure(stopped).Permit(start, Playing).Permit(leave, Menu)
	}
	return chart
}

func (g *Game) fire(t trigger) { _ = g.session.Fire(t) }

// Phase returns where the session is.
func (g *Game) Phase() Phase { return g.phase }

// Pause stops the sea, if it is running.
func (g *Game) Pause() { g.fire(pause) }

// Resume goes on with a paused game.
func (g *Game) Resume() { g.fire(resume) }

// Leave goes to the menu. The run's Result stands until the next Start.
func (g *Game) Leave() { g.fire(leave) }

func (g *Game) end(how trigger) {
	g.fire(how)
	g.tell(Event{Kind: Ended, Pos: g.player.Pos, Size: g.player.Size, Points: g.tally.points})
}
