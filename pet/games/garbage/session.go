package garbage

import (
	"github.com/qmuntal/stateless"

	"foxling/pet/games"
)

// Phase is a state of the session.
type Phase string

// The phases. The street moves only in Playing.
const (
	Title   Phase = "title"
	Preview Phase = "preview" // frozen, to show the rats' headings
	Playing Phase = "playing"
	Paused  Phase = "paused"
	Cleared Phase = "cleared"
	Lost    Phase = "lost"
)

type trigger string

const (
	show  trigger = "show"
	begin trigger = "begin"
	pause trigger = "pause"
	win   trigger = "win"
	lose  trigger = "lose"
	leave trigger = "leave"
)

func newSessionChart(phase *Phase) *stateless.StateMachine {
	chart := games.NewChart(func() *Phase { return phase })
	chart.Configure(Title).Permit(show, Preview)
	chart.Configure(Preview).PermitReentry(show).Permit(begin, Playing).Permit(pause, Paused).Permit(leave, Title)
	chart.Configure(Playing).Permit(pause, Paused).Permit(win, Cleared).Permit(lose, Lost)
	chart.Configure(Paused).Permit(begin, Playing)
	for _, from := range []Phase{Playing, Paused, Cleared, Lost} {
		chart.Configure(from).Permit(show, Preview).Permit(leave, Title)
	}
	return chart
}

func (g *Game) fire(t trigger) { _ = g.session.Fire(t) }

// Phase returns where the session is.
func (g *Game) Phase() Phase { return g.phase }

// Start begins a new visit at a stage, from any phase.
func (g *Game) Start(stage int, seed uint64) {
	g.reset(stage, seed)
	g.fire(show)
}

// GoOn retries after Lost and goes to the next stage after Cleared. Otherwise it does nothing,
// as when a daily challenge is over.
func (g *Game) GoOn() {
	if g.phase != Lost && g.phase != Cleared || g.Daily().Over {
		return
	}
	if g.phase == Cleared {
		g.enter(g.stage + 1)
	} else {
		g.layOut()
	}
	g.fire(show)
}

// Pause stops a try or its preview.
func (g *Game) Pause() { g.fire(pause) }

// Resume goes back to what was paused.
func (g *Game) Resume() {
	switch {
	case g.phase != Paused:
	case g.begun:
		g.fire(begin)
	default:
		g.fire(show)
	}
}

// Leave goes to the title. The visit's Result stands until the next Start.
func (g *Game) Leave() { g.fire(leave) }
