package ocean

import "foxling/pet/games"

// EndlessIsOpen reports whether the endless sea may be played: two stars in the last dream open it.
func EndlessIsOpen(r games.Record) bool {
	return Unlocked(r) == Dreams && r.Levels[Moon.String()].Stars >= starsToOpen
}

func (g *Game) endless() bool { return g.dream == Endless && g.twist == "" }

// dive takes the place of a win in the endless sea. Everything shrinks alike,
// until the player has its first size again, and the sea is harder from then on.
func (g *Game) dive() {
	t, by := &g.tuning, &g.tuning.Dive
	scale := t.Size.Start / g.player.full
	for i := range g.fish {
		g.fish[i].full *= scale
	}
	for i := range g.creatures {
		if c := &g.creatures[i]; c.Kind != Log {
			c.full *= scale
		}
	}
	g.resizePlayer(t.Size.Start)
	g.tally.dives++
	g.tally.peak, g.diving = t.Size.Start, true
	t.harden(by.Speed, by.Predators)
	t.Score.PerSize += g.base.Score.PerSize * by.Points
	g.tell(Event{Kind: Dived, Pos: g.player.Pos, Size: g.player.Size})
}
