package garbage

import "foxling/pet/games"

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

func newSessionChart(phase *Phase) games.Chart {
	chart := games.NewChart(func() *Phase { return phase })
	chart.Configure(Title).Permit(games.Start, Preview)
	chart.Configure(Preview).PermitReentry(games.Start).Permit(games.Play, Playing).Permit(games.Pause, Paused).Permit(games.Leave, Title)
	chart.Configure(Playing).Permit(games.Pause, Paused).Permit(games.Win, Cleared).Permit(games.Lose, Lost)
	chart.Configure(Paused).Permit(games.Play, Playing)
	for _, from := range []Phase{Playing, Paused, Cleared, Lost} {
		chart.Configure(from).Permit(games.Start, Preview).Permit(games.Leave, Title)
	}
	return chart
}

// Phase returns where the session is.
func (g *Game) Phase() Phase { return g.phase }

// Start begins a new visit at a stage, from any phase.
func (g *Game) Start(stage int, seed uint64) {
	g.reset(stage, seed)
	g.session.Send(games.Start)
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
	g.session.Send(games.Start)
}

// Pause stops a try or its preview.
func (g *Game) Pause() { g.session.Send(games.Pause) }

// Resume goes back to what was paused.
func (g *Game) Resume() {
	switch {
	case g.phase != Paused:
	case g.begun:
		g.session.Send(games.Play)
	default:
		g.session.Send(games.Start)
	}
}

// Leave goes to the title. The visit's Result stands until the next Start.
func (g *Game) Leave() { g.session.Send(games.Leave) }
