package ocean

import "foxling/pet/games"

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

func newSessionChart(phase *Phase) games.Chart {
	chart := games.NewChart(func() *Phase { return phase })
	chart.Configure(Menu).Permit(games.Start, Playing)
	chart.Configure(Playing).PermitReentry(games.Start).
		Permit(games.Pause, Paused).Permit(games.Lose, GameOver).Permit(games.Win, Won).Permit(games.Leave, Menu)
	chart.Configure(Paused).Permit(games.Play, Playing)
	for _, stopped := range []Phase{Paused, GameOver, Won} {
		chart.Configure(stopped).Permit(games.Start, Playing).Permit(games.Leave, Menu)
	}
	return chart
}

// Phase returns where the session is.
func (g *Game) Phase() Phase { return g.phase }

// Pause stops the sea, if it is running.
func (g *Game) Pause() { g.session.Send(games.Pause) }

// Resume goes on with a paused game.
func (g *Game) Resume() { g.session.Send(games.Play) }

// Leave goes to the menu. The run's Result stands until the next Start.
func (g *Game) Leave() { g.session.Send(games.Leave) }

func (g *Game) end(how games.Trigger) {
	g.session.Send(how)
	g.tell(Event{Kind: Ended, Pos: g.player.Pos, Size: g.player.Size, Points: g.tally.points})
}
