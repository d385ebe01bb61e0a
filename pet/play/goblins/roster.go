package goblins

import "foxling/pet/play"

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
	}
	// The lengths share no factor, so stepping through both gives every pair.
	sillyTitles = []string{"Sir", "Lady", "Captain", "Baron", "Doctor", "Wee", "Mayor", "Duchess", "Chef", "Count", "Nanny"}
	sillyNames  = []string{
		"Wobblechops", "Soggybottom", "Noodlearms", "Picklewig", "Bumblesnout", "Turnip", "Fluffernose", "Custard",
		"Snorkel", "Oddsocks", "Jellyknees", "Crumpet", "Sneezeweed",
	}
)

// A roster deals names, each kind's in a shuffled order that repeats only when all are used.
type roster struct {
	order      [kinds][]int
	dealt      [kinds]int
	firstSilly int
}

func newRoster(dice play.Dice) roster {
	r := roster{firstSilly: dice.IntN(len(sillyTitles) * len(sillyNames))}
	for kind, names := range waveNames {
		r.order[kind] = dice.Perm(len(names))
	}
	return r
}

func (r *roster) next(kind Kind) string {
	order := r.order[kind]
	r.dealt[kind]++
	return waveNames[kind][order[r.dealt[kind]%len(order)]]
}

func (r *roster) silly(challenges int) string {
	n := r.firstSilly + challenges
	return sillyTitles[n%len(sillyTitles)] + " " + sillyNames[n%len(sillyNames)]
}
