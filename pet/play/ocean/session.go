package ocean

import (
	"context"

	"github.com/qmuntal/stateless"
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
	chart := newChart(func() *Phase { return phase })
	chart.Configure(Menu).Permit(start, Playing)
	chart.Configure(Playing).PermitReentry(start).
		Permit(pause, Paused).Permit(lose, GameOver).Permit(win, Won).Permit(leave, Menu)
	chart.Configure(Paused).Permit(resume, Playing)
	for _, stopped := range []Phase{Paused, GameOver, Won} {
		chart.Configure(stopped).Permit(start, Playing).Permit(leave, Menu)
	}
	return chart
}

// newChart returns a machine that keeps its state wherever at points just then,
// and ignores what it does not permit. With no guards or actions, it cannot fail.
func newChart[State Phase | Mood](at func() *State) *stateless.StateMachine {
	chart := stateless.NewStateMachineWithExternalStorage(
		func(context.Context) (stateless.State, error) { return *at(), nil },
		func(_ context.Context, to stateless.State) error {
			*at() = to.(State)
			return nil
		},
		stateless.FiringImmediate,
	)
	chart.OnUnhandledTrigger(func(context.Context, stateless.State, stateless.Trigger, []string) error { return nil })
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
