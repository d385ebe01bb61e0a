package goblins

import "strconv"

// Words name the two messages that tell of something, and give the numbers that they take.
type Words struct {
	Title, About string // ids in the message catalogue
	With         map[string]string
}

func wordsAt(id string, figures ...int) Words {
	w := Words{Title: id + ".title", About: id + ".about", With: map[string]string{}}
	for i, figure := range figures {
		w.With[[]string{"First", "Second"}[i]] = strconv.Itoa(figure)
	}
	return w
}

// BoonWords tell of a boon.
func (g *Game) BoonWords(b Boon) Words {
	t := g.tuning.Boons
	return wordsAt("goblins.boon."+string(b), map[Boon][]int{
		KeenEdge: {t.KeenEdge}, ThickFur: {t.ThickFur}, SecondWind: {t.SecondWind}, Whirlwind: {t.Whirlwind},
		Riposte: {t.Riposte}, Leech: {t.Leech}, Executioner: {t.Executioner}, FirstStrike: {t.FirstStrike},
		Daze: {t.Daze}, Thorns: {t.Thorns}, Ember: {t.Ember}, LuckyClover: {t.LuckyClover, bestChance},
		Momentum: {t.Momentum}, BigShield: {t.BigShield}, Patience: {t.Patience}, GlassBlade: {t.GlassBlade, t.GlassBladeHP},
	}[b]...)
}

// KindWords tell of a monster's kind.
func (g *Game) KindWords(m Monster) Words {
	return wordsAt("goblins.kind."+m.Kind.String(), map[Kind][]int{Shieldbearer: {g.tuning.Moves.Guard}, Bomber: {m.Fuse}}[m.Kind]...)
}

// IntentWords tell of the next move of a monster that has one. The title has its numbers, to fit a card.
func (g *Game) IntentWords(m Monster) Words {
	t, id := g.tuning.Moves, string(m.Intent)
	if m.Kind == Shieldbearer {
		id = "guard_others"
	}
	second := map[Intent]int{Guard: t.Guard, Curse: t.Curse, Rest: t.Rest, Fuse: m.Fuse}[m.Intent]
	return wordsAt("goblins.intent."+id, m.IntentAmount, second)
}

// RankWords tell of a rank from 1 to Ranks.
func (g *Game) RankWords(r Rank) Words {
	t := g.tuning.Ranks
	return wordsAt("goblins.rank."+strconv.Itoa(int(r)), t.HP[r-1], t.Aim[r-1])
}

// TwistWords tell of a twist. They take no numbers, so the calendar can say them too.
func TwistWords(twist string) Words { return wordsAt("twist.goblins." + twist) }
