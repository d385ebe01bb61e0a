package ocean

import (
	"math"

	"foxling/pet/games"
)

// Standing is what a fish is to the player.
type Standing int

// The standings, by rising size.
const (
	Edible    Standing = iota
	Harmless           // too close in size for either to eat the other
	Catchable          // it could eat the player, but a pounce takes it
	Deadly
)

// eats reports whether a fish of one size can eat one of another.
func (s *sizeTuning) eats(size, prey float64) bool { return size > prey*s.EatRatio }

// easing returns the share of a change that is made in one step.
func easing(ease float64) float64 { return 1 - math.Exp(-games.Step/ease) }

// grow brings every fish, the player too, nearer to the size it has eaten for.
func (g *Game) grow() {
	share := easing(g.tuning.Size.Ease)
	g.player.Size = grown(g.player.Size, g.player.full, share)
	for i := range g.fish {
		if f := &g.fish[i]; f.Size != f.full {
			f.Size = grown(f.Size, f.full, share)
			f.speed = g.speedAt(f.Size)
		}
	}
	for i := range g.creatures {
		c := &g.creatures[i]
		c.Size = grown(c.Size, c.full, share)
	}
	g.diving = g.diving && g.player.Size > g.player.full*g.tuning.Size.EatRatio
}

func grown(size, full, share float64) float64 {
	const unseen = 0.002
	if math.Abs(full-size) < unseen {
		return full
	}
	return size + (full-size)*share
}

func (g *Game) resizePlayer(size float64) {
	if size = min(size, max(g.tuning.Size.Largest, g.tuning.Size.Win)); size != g.player.full {
		g.player.full = size
		g.tell(Event{Kind: Resized, Pos: g.player.Pos, Size: size})
	}
}

// shrinkPlayer takes a share of the player's size, down to the floor.
func (g *Game) shrinkPlayer(share float64) {
	full := g.player.full
	g.resizePlayer(max(full*(1-share), min(g.tuning.Pounce.Floor, full)))
}

// largest is the size that no other fish is born or grows past. While the sea
// is calm that is the player's, so that none becomes a predator.
func (g *Game) largest() float64 {
	if g.calm() {
		return g.player.Size
	}
	return g.tuning.Size.Largest
}

func (g *Game) standing(size float64) Standing {
	switch {
	case g.tuning.Size.eats(g.player.Size, size):
		return Edible
	case !g.tuning.Size.eats(size, g.player.Size):
		return Harmless
	case size <= g.largestCatch():
		return Catchable
	default:
		return Deadly
	}
}

// judge marks each fish and creature as it stands now, and warns of those yet to enter.
func (g *Game) judge() {
	g.warnings = g.warnings[:0]
	for i := range g.fish {
		f := &g.fish[i]
		f.Standing = g.standing(f.Size)
		if f.announced && f.arriving > 0 {
			g.warnings = append(g.warnings, Warning{g.warningAt(f.Pos), f.Size, f.arriving})
		}
	}
	for i := range g.creatures {
		c := &g.creatures[i]
		c.Standing = g.creatureStanding(c)
		if c.Kind == Pike && c.arriving > 0 {
			g.warnings = append(g.warnings, Warning{g.warningAt(c.Pos), c.Size, c.arriving})
		}
	}
}
