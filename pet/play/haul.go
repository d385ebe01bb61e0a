package play

import "foxling/pet/games"

// PickupRole is what comes of meeting a Pickup.
type PickupRole int

// The roles.
const (
	Wanted   PickupRole = iota
	Nuisance            // it holds the fox up for a moment, and takes nothing away
	Guest               // it finds the fox if the fox does not find it, as the finale has it in
)

// Pickup is something that the fox may meet in a Catch or a Steer.
type Pickup struct {
	Kind string // names its pose
	Role PickupRole
	At   games.Vec
	Met  bool
	Age  int // beats since it came, or since it was met
}

// Haul is what has been met so far.
type Haul struct {
	Won     int  // of those Wanted
	Streak  int  // won since the last one that got away
	Hosting bool // the Guest has come
	Dazed   int  // beats until a Nuisance has worn off

	offered int // in the whole game
	numbers haulNumbers
}

type haulNumbers struct {
	Good, Splendid float64 // the shares of what is offered that earn those grades
	Daze           int     // beats
}

// Share is that of all that the game offers which has been won.
func (h *Haul) Share() float64 { return float64(h.Won) / float64(h.offered) }

// Grade implements Game.
func (h *Haul) Grade() Grade {
	switch share := h.Share(); {
	case share >= h.numbers.Splendid:
		return Splendid
	case share >= h.numbers.Good:
		return Good
	}
	return Fair
}

func (h *Haul) meet(p *Pickup) {
	p.Met, p.Age = true, 0
	switch p.Role {
	case Wanted:
		h.Won++
		h.Streak++
	case Nuisance:
		h.Dazed = h.numbers.Daze
	case Guest:
		h.Hosting = true
	}
}

func (h *Haul) miss(p Pickup) {
	if p.Role == Wanted {
		h.Streak = 0
	}
}

func anyKind(dice games.Dice, kinds []string) string { return kinds[dice.IntN(len(kinds))] }
