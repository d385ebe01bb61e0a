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

func (f *Fox) upbringing() Upbringing {
	switch {
	case f.now.Care.Mistakes >= f.life.ShadowAfter:
		return neglected
	case f.now.Care.devoted(f.life.DevotedAfter):
		return devoted
	default:
		return easyGoing
	}
}

// favouriteGame is "" unless it is one that has coats.
func (f *Fox) favouriteGame() string {
	game := f.now.Games.favourite(duration(f.life.FavouriteAfter))
	if _, ok := coatsByGame[game]; !ok {
		return ""
	}
	return game
}

// coatAhead is the coat that its life so far would give the fox.
func (f *Fox) coatAhead() Coat {
	switch coats := coatsByGame[f.favouriteGame()]; f.upbringing() {
	case neglected:
		return shadow
	case devoted:
		return coats.devoted
	default:
		return coats.easyGoing
	}
}

// growCoat gives a grown fox its coat, once and for life.
func (f *Fox) growCoat() {
	if f.now.Coat == "" && !f.stage().before(Grown) {
		f.now.Coat = f.coatAhead()
	}
	f.household.findCoat(f.now.Coat)
}

func (h *Household) findCoat(coat Coat) {
	if coat != "" && !slices.Contains(h.found, coat) {
		h.found = append(slices.Clone(h.found), coat)
		slices.SortStableFunc(h.found, func(a, b Coat) int { return slices.Index(Coats, a) - slices.Index(Coats, b) })
	}
}
