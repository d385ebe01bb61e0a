package pet

import "slices"

// Coat is the colouring that a fox gets on becoming grown. As a trait, it
// stands for that coat's marking alone.
type Coat string

const (
	golden Coat = "golden"
	arctic Coat = "arctic"
	silver Coat = "silver"
	ember  Coat = "ember"
	red    Coat = "red"
	tide   Coat = "tide"
	dusk   Coat = "dusk"
	moss   Coat = "moss"
	shadow Coat = "shadow"
)

// Coats lists those of devoted care, those of easy-going care, and that of many mistakes.
var Coats = []Coat{golden, arctic, silver, ember, red, tide, dusk, moss, shadow}

// coatsByGame is by the id of the favourite game; "" is none.
var coatsByGame = map[string]struct{ devoted, easyGoing Coat }{
	"":        {golden, red},
	"ocean":   {arctic, tide},
	"garbage": {silver, dusk},
	"goblins": {ember, moss},
}

// Upbringing is how a fox has been cared for, as far as its coat goes.
type Upbringing string

const (
	devoted   Upbringing = "devoted"
	easyGoing Upbringing = "easy"
	neglected Upbringing = "neglected"
)

func (l *Life) upbringing(s *self) Upbringing {
	switch {
	case s.Care.Mistakes >= l.ShadowAfter:
		return neglected
	case s.Care.devoted(l.DevotedAfter):
		return devoted
	default:
		return easyGoing
	}
}

// favouriteGame is "" unless it is one that has coats.
func (l *Life) favouriteGame(s *self) string {
	game := s.Games.favourite(duration(l.FavouriteAfter))
	if _, ok := coatsByGame[game]; !ok {
		return ""
	}
	return game
}

// coatAhead is the coat that its life so far would give the fox.
func (l *Life) coatAhead(s *self) Coat {
	switch coats := coatsByGame[l.favouriteGame(s)]; l.upbringing(s) {
	case neglected:
		return shadow
	case devoted:
		return coats.devoted
	default:
		return coats.easyGoing
	}
}

func (f *Fox) growCoat() { f.household.growCoat(&f.now.self, f.life) }

// growCoat gives a grown fox its coat, once and for life.
func (h *Household) growCoat(s *self, l *Life) {
	if s.Coat == "" && !l.stageOf(s).before(Grown) {
		s.Coat = l.coatAhead(s)
	}
	h.findCoat(s.Coat)
}

func (h *Household) findCoat(coat Coat) {
	if coat != "" && !slices.Contains(h.found, coat) {
		h.found = append(slices.Clone(h.found), coat)
		slices.SortStableFunc(h.found, func(a, b Coat) int { return slices.Index(Coats, a) - slices.Index(Coats, b) })
	}
}
