package goblins

import "foxling/pet/games"

// Names are those of a language. Where a list is empty, a monster goes by its kind.
type Names struct {
	Monsters    map[string][]string // by Kind.String
	Challengers []string
}

// NameFrom takes effect at the next start. Names change nothing else of a game.
func (g *Game) NameFrom(names Names) { g.names = names }

// A roster deals names, each kind's in a shuffled order that repeats only when all are used.
type roster struct {
	order       [kinds][]string
	dealt       [kinds]int
	challengers []string
	firstSilly  int
}

func newRoster(dice games.Dice, given Names) roster {
	r := roster{firstSilly: dice.IntN(max(len(given.Challengers), 1)), challengers: given.Challengers}
	for kind := range kinds {
		names := given.Monsters[kind.String()]
		for _, i := range dice.Perm(len(names)) {
			r.order[kind] = append(r.order[kind], names[i])
		}
	}
	return r
}

func pick(names []string, n int, kind Kind) string {
	if len(names) == 0 {
		return kind.String()
	}
	return names[n%len(names)]
}

func (r *roster) next(kind Kind) string {
	r.dealt[kind]++
	return pick(r.order[kind], r.dealt[kind], kind)
}
