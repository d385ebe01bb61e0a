package goblins

import (
	"math"

	"foxling/pet/games"
)

const endlessBossEvery = 3 // waves

func (g *Game) clearWave() []Event {
	g.cleared++
	g.score += g.tuning.Score.Wave
	if g.wave == len(g.tuning.Waves.Sizes) {
		g.score += g.tuning.Score.HP * g.hp
		return []Event{g.end(games.Win)}
	}
	return g.nextWave()
}

func (g *Game) nextWave() (events []Event) {
	if healed := g.heal(g.healBetweenWaves()); healed > 0 {
		events = append(events, Event{Kind: Healed, Amount: healed})
	}
	if g.dealOffer(); len(g.offer) > 0 {
		g.session.Send(offer)
		return append(events, Event{Kind: BoonsOffered})
	}
	g.sendWave()
	return append(events, Event{Kind: WaveCame, Amount: g.wave})
}

func (g *Game) healBetweenWaves() int {
	if g.twist == hunger {
		return 0
	}
	return g.tuning.Heal
}

// heal returns how much of the HP there was room for.
func (g *Game) heal(hp int) int {
	hp = min(hp, g.maxHP()-g.hp)
	g.hp += hp
	return hp
}

// sendWave replaces the field. HP follows the strength that the earlier waves
// gave the fox, so what it gains from challengers is a lasting lead, less the
// share that its rank takes back.
func (g *Game) sendWave() {
	g.wave++
	t := g.tuning.Waves
	fierceness := max(0, g.wave-len(t.Sizes)) / t.FiercerEvery

	wave := g.twistWave(g.waveKinds(t.Sizes[min(g.wave, len(t.Sizes))-1]))
	hp := g.waveHP() * g.limitGrowth(wave)
	g.field, g.curse = nil, 0
	for _, kind := range wave {
		g.sent++
		of := g.tuning.of(kind)
		spread := g.waveDice.Between(1-t.HPSpread, 1+t.HPSpread)
		g.field = append(g.field, g.rollStats(Monster{
			Name: g.roster.next(kind), Kind: kind,
			HP:       max(1, int(math.Round(hp*of.HPFactor*spread))),
			Strength: roll(g.waveDice, of.Strength) + fierceness,
		}, g.waveDice))
	}
	g.planMoves()
	for place, m := range g.field {
		if m.Kind == Bomber {
			g.field[place].Fuse = g.fuseFor(m)
		}
	}
}

// waveHP is that of a goblin of the wave that is about to come.
func (g *Game) waveHP() float64 {
	t, ranks := g.tuning.Waves, g.tuning.Ranks
	matched := float64(1+g.sent) + float64(g.challenges*ranks.Grudge[g.rank-1])/100
	hp := (t.HP + t.HPGain*matched) * (1 + float64(ranks.HP[g.rank-1])/100)
	hp *= 1 + float64(ranks.PerBoon*len(g.boons))/100
	switch g.twist {
	case horde:
		hp *= float64(g.tuning.Twists.HordeHP) / 100
	case bossParade:
		hp *= float64(g.tuning.Twists.ParadeHP) / 100
	}
	return hp
}

// boss returns the leader of this wave, if it has one.
func (g *Game) boss() (Kind, bool) {
	const bosses = int(kinds - King)
	endless := g.wave - len(g.tuning.Waves.Sizes)
	for kind := King; kind < kinds; kind++ {
		if g.tuning.of(kind).FromWave == g.wave {
			return kind, true
		}
	}
	if g.twist == bossParade {
		return King + Kind(g.wave%bosses), g.wave > 1
	}
	if endless > 0 && endless%endlessBossEvery == 0 {
		return King + Kind((endless/endlessBossEvery-1)%bosses), true
	}
	return 0, false
}

// waveKinds draws from the kinds that are about by now. One that is new in
// this wave is sure to come.
func (g *Game) waveKinds(size int) []Kind {
	var about, drawn []Kind
	if boss, comes := g.boss(); comes {
		drawn = append(drawn, boss)
	}
	for kind := range King {
		from := g.tuning.of(kind).FromWave
		if from <= g.wave {
			about = append(about, kind)
		}
		if from == g.wave {
			drawn = append(drawn, kind)
		}
	}
	for len(drawn) < size {
		if kind := about[g.waveDice.IntN(len(about))]; mayJoin(drawn, kind) {
			drawn = append(drawn, kind)
		}
	}
	return drawn[:size]
}
