package play

import (
	"cmp"
	"slices"

	"foxling/pet/games"
)

// The phases of a Trim, beside Choosing and Settling.
const (
	Placing    Phase = "placing"
	Surprising Phase = "surprising" // someone else adds a piece
)

// Offered is how many pieces there are to choose from at a time.
const Offered = 3

// Trimming is a piece in one of the places for its kind, which count from 0.
type Trimming struct {
	Kind, Piece string
	Place       int
}

type trimNumbers struct {
	Ways  int
	Steps []string
	Kinds map[string]struct {
		Pieces   []string
		Places   int
		Surprise bool
		Hint     string
	}
}

// Trim is a game of making something, a piece at a time. There is no wrong way.
type Trim struct {
	Clock
	Made   []Trimming
	Offers []string
	Trying Trimming // the marked offer, in the marked place
	Latest Moment   // named for the phase that it began

	numbers  trimNumbers
	dice     games.Dice
	patience patience
}

// NewTrim begins a festival's.
func NewTrim(id string, seed uint64) *Trim {
	var file struct{ Trim trimNumbers }
	readFestival(id, &file)
	t := &Trim{numbers: file.Trim, dice: games.NewDice(seed, 0)}
	t.offer()
	return t
}

// Ways is how many times each piece is mirrored about the middle, or 0.
func (t *Trim) Ways() int { return t.numbers.Ways }

// Hint names the words that ask for this step's piece.
func (t *Trim) Hint() string { return cmp.Or(t.numbers.Kinds[t.Trying.Kind].Hint, t.Trying.Kind) }

// offer begins the next step. Pieces that are not yet used are offered first.
func (t *Trim) offer() {
	name := t.numbers.Steps[len(t.Made)]
	kind := t.numbers.Kinds[name]
	pieces := shuffled(t.dice, kind.Pieces)
	used := func(piece string) bool {
		return slices.ContainsFunc(t.Made, func(m Trimming) bool { return m.Piece == piece })
	}
	t.Offers = append(slices.DeleteFunc(slices.Clone(pieces), used), slices.DeleteFunc(pieces, func(p string) bool { return !used(p) })...)
	t.Offers = t.Offers[:min(Offered, len(t.Offers))]
	t.Trying = Trimming{Kind: name, Piece: t.Offers[len(t.Offers)/2]}
	free := t.Free()
	t.Trying.Place = free[t.dice.IntN(len(free))]
	if t.enter(Choosing); kind.Surprise {
		t.begin(Surprising)
	}
}

func (t *Trim) begin(p Phase) {
	t.enter(p)
	t.Latest.mark(string(p))
}

// Free lists the places where the piece may go.
func (t *Trim) Free() (places []int) {
	for place := range t.numbers.Kinds[t.Trying.Kind].Places {
		if !slices.ContainsFunc(t.Made, func(m Trimming) bool { return m.Kind == t.Trying.Kind && m.Place == place }) {
			places = append(places, place)
		}
	}
	return places
}

// Waiting reports whether it is the player's turn.
func (t *Trim) Waiting() bool { return t.Phase == Choosing || t.Phase == Placing }

// Helping reports whether the last piece was the fox's, and has only just been put.
func (t *Trim) Helping() bool { return t.patience.helping() }

// Try marks one of the offers.
func (t *Trim) Try(offer int) {
	if t.Waiting() {
		t.Trying.Piece, t.patience.idle = t.Offers[offer], 0
	}
}

// Aim marks a place, if it is free.
func (t *Trim) Aim(place int) {
	if t.Waiting() && slices.Contains(t.Free(), place) {
		t.Trying.Place, t.patience.idle = place, 0
	}
}

// Step marks the next offer or, once one is taken, the next free place, one way or the other and round the end.
func (t *Trim) Step(way int) {
	if free := t.Free(); t.Phase == Placing {
		t.Aim(nextWhere(t.Trying.Place, way, t.numbers.Kinds[t.Trying.Kind].Places, func(i int) bool { return slices.Contains(free, i) }))
		return
	}
	t.Try((slices.Index(t.Offers, t.Trying.Piece) + way + len(t.Offers)) % len(t.Offers))
}

// Take picks up the marked offer. One with only one place to go is put there at once.
func (t *Trim) Take() {
	switch {
	case !t.Waiting():
	case len(t.Free()) > 1:
		t.patience.idle = 0
		t.begin(Placing)
	default:
		t.Put()
	}
}

// Put adds the marked offer in the marked place.
func (t *Trim) Put() {
	if t.Waiting() {
		t.patience.idle = 0
		t.put()
	}
}

func (t *Trim) put() {
	t.Made = append(t.Made, t.Trying)
	t.begin(Settling)
}

// Beat implements Game.
func (t *Trim) Beat() {
	t.Latest.Age++
	t.patience.pass()
	left := len(t.numbers.Steps) - len(t.Made)
	switch {
	case t.Waiting() && t.patience.helps(left):
		t.put()
	case !t.tick():
	case t.Phase == Surprising:
		t.patience.idle = 0
		t.put()
	case left == 0:
		t.enter(Over)
	default:
		t.offer()
	}
}

// Progress implements Game.
func (t *Trim) Progress() float64 {
	if t.Phase == Over {
		return 1
	}
	return float64(len(t.Made)) / float64(len(t.numbers.Steps)+1)
}

// Grade implements Game. It is not taste that counts, but how much of the work is the player's own.
func (t *Trim) Grade() Grade { return gradeBy(t.patience.helped, 1, len(t.numbers.Steps)/2) }
