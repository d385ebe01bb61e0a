package goblins

import (
	"slices"

	"foxling/pet/games"
)

// Boon is a gift that lasts for the rest of a game. Its value is its id.
type Boon string

// The boons.
const (
	KeenEdge    Boon = "keen_edge"
	ThickFur    Boon = "thick_fur"
	SecondWind  Boon = "second_wind"
	Whirlwind   Boon = "whirlwind"
	Riposte     Boon = "riposte"
	Leech       Boon = "leech"
	Executioner Boon = "executioner"
	FirstStrike Boon = "first_strike"
	Daze        Boon = "daze"
	Thorns      Boon = "thorns"
	Ember       Boon = "ember"
	LuckyClover Boon = "lucky_clover"
	Momentum    Boon = "momentum"
	BigShield   Boon = "big_shield"
	Patience    Boon = "patience"
	GlassBlade  Boon = "glass_blade"
)

const offerSize = 3

// AllBoons is only to be read.
var AllBoons = [...]Boon{
	KeenEdge, ThickFur, SecondWind, Whirlwind, Riposte, Leech, Executioner, FirstStrike,
	Daze, Thorns, Ember, LuckyClover, Momentum, BigShield, Patience, GlassBlade,
}

// Boons returns those that the fox has, oldest first.
func (g *Game) Boons() []Boon { return slices.Clone(g.boons) }

// Offer returns the three boons to choose from, or nil outside Choosing.
func (g *Game) Offer() []Boon { return slices.Clone(g.offer) }

// Choose takes a boon and brings the next wave. It returns nil and changes
// nothing for one that is not on offer.
func (g *Game) Choose(b Boon) []Event {
	if !slices.Contains(g.offer, b) {
		return nil
	}
	g.record(boonMove, string(b))
	before := g.maxHP()
	g.boons, g.offer = append(g.boons, b), nil
	g.hp = min(g.maxHP(), g.hp+max(0, g.maxHP()-before))
	g.session.Send(games.Play)
	g.sendWave()
	return []Event{{Kind: BoonTaken}, {Kind: WaveCame, Amount: g.wave}}
}

// dealOffer deals nothing once too few boons are left for a full choice. It
// shuffles them all, so that what was taken does not change the later rolls.
func (g *Game) dealOffer() {
	if len(AllBoons)-len(g.boons) < offerSize {
		return
	}
	deck := slices.Clone(AllBoons[:])
	g.boonDice.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	if deck = slices.DeleteFunc(deck, func(b Boon) bool { return g.has(b) || g.useless(b) }); len(deck) >= offerSize {
		g.offer = deck[:offerSize]
	}
}

func (g *Game) has(b Boon) bool { return slices.Contains(g.boons, b) }

// ifHeld is the amount if the fox has the boon, and otherwise 0.
func (g *Game) ifHeld(b Boon, amount int) int {
	if g.has(b) {
		return amount
	}
	return 0
}

func (g *Game) maxHP() int {
	t := &g.tuning.Boons
	return max(1, g.tuning.HP+g.ifHeld(ThickFur, t.ThickFur)-g.ifHeld(GlassBlade, t.GlassBladeHP))
}

// percentOf rounds to the nearest, and is at least 1.
func percentOf(amount, percent int) int { return max(1, (amount*percent+50)/100) }

// share is a percentage of the fox's strength.
func (g *Game) share(percent int) int { return percentOf(1+len(g.defeated), percent) }

// shielded is what is left of an ambush, a bomb or a smash.
func (g *Game) shielded(damage int) int {
	return percentOf(damage, 100-g.ifHeld(BigShield, g.tuning.Boons.BigShield))
}

// damageTo is what a hit would do now. Bonuses add up, and then each hindrance takes its share.
func (g *Game) damageTo(m Monster) int {
	t, moves := &g.tuning.Boons, &g.tuning.Moves
	percent := 100 + g.ifHeld(KeenEdge, t.KeenEdge) + g.ifHeld(GlassBlade, t.GlassBlade) +
		g.ifHeld(Patience, t.Patience*max(0, m.Patience-m.Counter))
	if m.HP == m.MaxHP {
		percent += g.ifHeld(FirstStrike, t.FirstStrike)
	}
	if m.Intent == Rest {
		percent += moves.Rest
	}
	if m.ID == g.lastTarget {
		percent += g.ifHeld(Momentum, t.Momentum*g.streak)
		if g.twist == slippery && len(living(g.field)) > 1 {
			percent = percentOf(percent, 100-g.tuning.Twists.Slippery)
		}
	}
	if m.Guarded {
		percent = percentOf(percent, 100-moves.Guard)
	}
	if g.curse > 0 {
		percent = percentOf(percent, 100-moves.Curse)
	}
	damage := g.share(percent)
	if 100*(m.HP-damage) <= g.ifHeld(Executioner, t.Executioner)*m.MaxHP {
		return max(damage, m.HP)
	}
	return damage
}

// whirl spares challengers, or one hit would turn a crowd of them into strength.
func (g *Game) whirl(attacked int) (events []Event) {
	for place := range g.field {
		if m := &g.field[place]; m.alive() && m.ID != attacked && !m.Challenger && g.has(Whirlwind) {
			events = append(events, g.wound(m, g.share(g.tuning.Boons.Whirlwind), Swept)...)
		}
	}
	return events
}

func (g *Game) burn() (events []Event) {
	for place := range g.field {
		if m := &g.field[place]; m.Burning {
			events = append(events, g.wound(m, g.share(g.tuning.Boons.Ember), Burned)...)
		}
	}
	return events
}

// feed gives nothing for a challenger, or the form would be a well of HP.
func (g *Game) feed(fallen Monster) []Event {
	meal := g.ifHeld(Leech, g.tuning.Boons.Leech)
	if g.twist == hunger {
		meal += g.tuning.Twists.Hunger
	}
	if fallen.Challenger || g.hp == 0 {
		return nil
	}
	if meal = g.heal(meal); meal == 0 {
		return nil
	}
	return []Event{{Fed, fallen, meal}}
}

func (g *Game) rally() []Event {
	if g.hp > 0 || g.rallied || !g.has(SecondWind) {
		return nil
	}
	g.rallied = true
	return []Event{{Kind: Rallied, Amount: g.heal(g.tuning.Boons.SecondWind)}}
}
