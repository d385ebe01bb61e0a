package ocean

import (
	"math"

	"foxling/pet/games"
)

// The twists of the daily challenge.
const (
	leaps     = "leaps"     // only a pounce catches a fish, but it is free and soon ready
	grounded  = "grounded"  // there is no pounce, and meals give more
	hunger    = "hunger"    // the player shrinks all the time
	tide      = "tide"      // a strong current swings to and fro
	dark      = "dark"      // only what is near can be seen
	ice       = "ice"       // the player is slow to stop or turn
	menagerie = "menagerie" // every creature comes, and plain fish give little
)

var twistDreams = map[string]Dream{leaps: Pond, grounded: Reef, hunger: Pond, tide: River, dark: Moon, ice: Lake, menagerie: Endless}

// Twists returns the ids of the daily challenge's twists, in the order in which they take turns.
func Twists() []string { return []string{leaps, tide, dark, grounded, menagerie, ice, hunger} }

// TwistDream returns the sea that a twist is played in.
func TwistDream(twist string) Dream { return twistDreams[twist] }

// StartTwist is Start for a daily challenge, which can be won in any sea. As it
// is for everyone, that sea has its own features but the pond's factors.
// A twist that is not known gives the plain pond.
func (g *Game) StartTwist(twist string, seed uint64) {
	g.reset(TwistDream(twist), seed)
	g.twist = twist
	g.tuning, _ = g.base.dreaming(Pond)
	t, by := &g.tuning, &g.tuning.Twists
	switch twist {
	case leaps:
		t.Pounce.Cost, t.Pounce.Recharge = 0, by.LeapsRecharge
	case grounded:
		t.Size.Growth *= by.GroundedGrowth
	case ice:
		t.Player.Ease *= by.IceWeight
		t.Player.Grip *= by.IceWeight
	case menagerie:
		t.Size.Growth *= by.MenagerieGrowth
		g.preset.Creatures = by.Menagerie
	}
	g.begin()
}

// Twist returns the twist that was last started, or "" after a plain Start.
func (g *Game) Twist() string { return g.twist }

// CanPounce reports whether this run has pounces at all.
func (g *Game) CanPounce() bool { return g.twist != grounded }

// Light returns how well a fish of that size can be seen at a place, from 0 to 1.
func (g *Game) Light(at games.Vec, size float64) float64 {
	if g.twist != dark {
		return 1
	}
	sight := g.tuning.Twists.DarkSight
	return 1 - shareOfWay(0.7*sight, sight, at.Dist(g.player.Pos)-size-g.player.Size)
}

// current returns the water's own velocity, which carries all that swims.
func (g *Game) current() games.Vec {
	if by := &g.tuning.Twists; g.twist == tide {
		return games.Vec{X: -by.TideSpeed * math.Sin(2*math.Pi*float64(g.steps)*games.Step/by.TideTime)}
	}
	return games.Vec{X: g.preset.Current}
}

// starve takes its toll once a second, unless the player has eaten enough to win.
func (g *Game) starve() {
	if g.twist == hunger && g.steps%games.StepsPerSecond == 0 && g.player.full < g.tuning.Size.Win {
		g.shrinkPlayer(g.tuning.Twists.Hunger)
	}
}
