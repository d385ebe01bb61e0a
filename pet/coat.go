package pet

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

// validate accepts a coat, or none.
func (c Coat) validate(key string) error {
	if c == "" {
		return nil
	}
	return oneOf(key, c, Coats...)
}

// growCoat gives a grown fox its coat, once and for life.
func (f *fox) growCoat() {
	if f.now.Coat != "" || f.now.Nights < f.life.GrownAfter {
		return
	}
	coats, ok := coatsByGame[f.now.Games.favourite(duration(f.life.FavouriteAfter))]
	if !ok {
		coats = coatsByGame[""]
	}
	switch {
	case f.now.Care.Mistakes >= f.life.ShadowAfter:
		f.now.Coat = shadow
	case f.now.Care.devoted(f.life.DevotedAfter):
		f.now.Coat = coats.devoted
	default:
		f.now.Coat = coats.easyGoing
	}
}
