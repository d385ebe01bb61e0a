package goblins

import "foxling/pet/games"

// Phase is a state of the session.
type Phase string

// The phases. Attacks and challenges count only in Fighting.
const (
	Title    Phase = "title"
	Fighting Phase = "fighting"
	Won      Phase = "won" // the last wave is beaten, and GoOn leads to endless ones
	GameOver Phase = "gameOver"
	Choosing Phase = "choosing" // between waves, until Choose takes a boon
)

const offer games.Trigger = "offer" // of boons

func newSessionChart(phase *Phase) games.Chart {
	chart := games.NewChart(func() *Phase { return phase })
	chart.Configure(Title).Permit(games.Start, Fighting)
	chart.Configure(Fighting).PermitReentry(games.Start).Permit(games.Win, Won).Permit(games.Lose, GameOver).Permit(offer, Choosing)
	chart.Configure(Choosing).Permit(games.Start, Fighting).Permit(games.Play, Fighting)
	chart.Configure(Won).Permit(games.Start, Fighting).Permit(games.Play, Fighting)
	chart.Configure(GameOver).Permit(games.Start, Fighting)
	return chart
}

// Phase returns where the session is.
func (g *Game) Phase() Phase { return g.phase }

// StartRank begins a game at a rank, or the nearest that there is, from any phase.
func (g *Game) StartRank(seed uint64, rank Rank) { g.begin(seed, min(max(rank, 1), Ranks), "", "") }

// StartDaily begins the day's challenge, from any phase.
func (g *Game) StartDaily(day games.Day) {
	seed, twist := challengeOf(day)
	g.begin(seed, dailyRank, day, twist)
}

func (g *Game) begin(seed uint64, rank Rank, day games.Day, twist string) {
	g.run = newRun(g.tuning, seed)
	g.roster = newRoster(games.NewDice(seed, nameStream), g.names)
	g.rank, g.day, g.twist = rank, day, twist
	g.sendWave()
	g.session.Send(games.Start)
}

// GoOn leads from Won into the endless waves, by way of a boon if any is on offer.
// Otherwise it does nothing.
func (g *Game) GoOn() []Event {
	if g.phase != Won {
		return nil
	}
	g.record(goOnMove, "")
	g.session.Send(games.Play)
	return g.nextWave()
}
