package goblins

import "foxling/pet/games"

var (
	waveNames = [kinds][]string{
		Goblin: {
			"Snagtooth", "Grubbins", "Mudwhistle", "Sockthief", "Nettlenose", "Old Gristle", "Bogbreath", "Pickle Ears",
			"Crumbsnatch", "Wartimer", "Dribbles", "Auntie Mildew", "Spoonbiter", "Scabbage", "Burpwick", "Toadlicker",
			"Gravy Chin", "Rancid Nan", "Binjuice", "Knobbles",
		},
		Imp: {
			"Fizzwick", "Pinch", "Cinderpip", "Hiccup", "Tattle", "Singe", "Jinxie", "Little Nuisance",
			"Scorchlet", "Niggle", "Hotfoot", "Snicker", "Pepperpop", "Fidget", "Smidge", "Tweak",
		},
		Troll: {
			"Big Dollop", "Mossbottom", "Lumpkin", "Thud", "Granny Gravel", "Slow Barry", "Boulderbelly", "Tiny",
			"Bridge Hog", "Clodrick", "Uncle Rubble", "Doorstop", "Grumbleguts", "Stodge", "Oof", "Two Dinners",
		},
		Shaman:       {"Mumbles", "Old Poultice", "Rattlebones", "Nana Newt", "Fungus Fred", "Hocus", "Wortwise", "Dr Leechly"},
		Shieldbearer: {"Potlid", "Clank", "Barndoor", "Dustbin Dan", "Hodge", "Tin Tess", "Bulwort", "Teatray"},
		Bomber:       {"Kaboodle", "No Eyebrows", "Sparks", "Popgun Peg", "Whoops", "Sooty Sid", "Fizzbang", "Short Wick"},
		King:         {"King Grumbold"},
		Hag:          {"Mother Murk"},
		Giant:        {"Hugh Mungle"},
	}
	// The lengths share no factor, so stepping through both gives every pair.
	sillyTitles = []string{"Sir", "Lady", "Captain", "Baron", "Doctor", "Wee", "Mayor", "Duchess", "Chef", "Count", "Nanny"}
	sillyNames  = []string{
		"Wobblechops", "Soggybottom", "Noodlearms", "Picklewig", "Bumblesnout", "Turnip", "Fluffernose", "Custard",
		"Snorkel", "Oddsocks", "Jellyknees", "Crumpet", "Sneezeweed",
	}
)

// Names stand in for the English ones. Where a list is empty, those are used.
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
	r := roster{firstSilly: dice.IntN(len(sillyTitles) * len(sillyNames)), challengers: given.Challengers}
	for kind, names := range waveNames {
		if own := given.Monsters[Kind(kind).String()]; len(own) > 0 {
			names = own
		}
		for _, i := range dice.Perm(len(names)) {
			r.order[kind] = append(r.order[kind], names[i])
		}
	}
	return r
}

func (r *roster) next(kind Kind) string {
	order := r.order[kind]
	r.dealt[kind]++
	return order[r.dealt[kind]%len(order)]
}

func (r *roster) silly(challenges int) string {
	n := r.firstSilly + challenges
	if len(r.challengers) > 0 {
		return r.challengers[n%len(r.challengers)]
	}
	return sillyTitles[n%len(sillyTitles)] + " " + sillyNames[n%len(sillyNames)]
}
