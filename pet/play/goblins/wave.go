package goblins

import "math"

func (g *Game) clearWave() []Event {
	g.cleared++
	g.score += g.tuning.Score.Wave
	if g.wave == len(g.tuning.Waves.Sizes) {
		g.score += g.tuning.Score.HP * g.hp
		return []Event{g.end(win)}
	}
	return g.nextWave()
}

func (g *Game) nextWave() (events []Event) {
	if healed := min(g.tuning.Heal, g.tuning.HP-g.hp); healed > 0 {
		g.hp += healed
		events = append(events, Event{Kind: Healed, Amount: healed})
	}
	g.sendWave()
	return append(events, Event{Kind: WaveCame, Amount: g.wave})
}

// sendWave replaces the field. HP follows the strength that the earlier waves
// gave the fox, so what it gains from challengers is a lasting lead.
func (g *Game) sendWave() {
	g.wave++
	t := g.tuning.Waves
	hp := t.HP + t.HPGain*float64(1+g.sent)
	fierceness := max(0, g.wave-len(t.Sizes)) / t.FiercerEvery

	g.field = nil
	for _, kind := range g.waveKinds(t.Sizes[min(g.wave, len(t.Sizes))-1]) {
		g.sent++
		of := g.tuning.of(kind)
		spread := g.waveDice.Between(1-t.HPSpread, 1+t.HPSpread)
		g.field = append(g.field, g.muster(Monster{
			Name: g.roster.next(kind), Kind: kind,
			HP:       max(1, int(math.Round(hp*of.HPFactor*spread))),
			Strength: roll(g.waveDice, of.Strength) + fierceness,
		}, g.waveDice))
	}
}

// waveKinds draws from the kinds that are about by now. One that is new in
// this wave is sure to come.
func (g *Game) waveKinds(size int) []Kind {
	var about, drawn []Kind
	for kind := range kinds {
		from := g.tuning.of(kind).FromWave
		if from <= g.wave {
			about = append(about, kind)
		}
		if from == g.wave {
			drawn = append(drawn, kind)
		}
	}
	for len(drawn) < size {
		drawn = append(drawn, about[g.waveDice.IntN(len(about))])
	}
	return drawn[:size]
}
