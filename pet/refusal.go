package pet

import "context"

// Refusal is why a press, a trick, a throw or a trip came to nothing.
type Refusal int

// The refusals.
const (
	NotHungry Refusal = iota + 1
	NothingToClean
	Sleeping
	BusyHatching
	BusyEating
	BusyCelebrating
	stillAnEgg
	tooHungry
	tooUntidy
	gone
	noTricks // a classic fox learns none
	notLearntYet
	awayOnATrip
	busyPlaying // a minigame is open
	// Only a trip is refused for these.
	noTrips // a classic fox takes none
	tooYoung
	tooLate
	notOnTheMap
	notOwned
	standingStill
)

var refusals = map[Refusal]struct{ id, words string }{
	NotHungry:       {"not_hungry", "Not hungry yet"},
	NothingToClean:  {"nothing_to_clean", "Nothing to clean"},
	Sleeping:        {"sleeping", "Shh… sleeping"},
	BusyHatching:    {"hatching", "Still hatching…"},
	BusyEating:      {"eating", "Busy eating"},
	BusyCelebrating: {"celebrating", "Busy celebrating"},
	stillAnEgg:      {"egg", "It has to hatch first"},
	tooHungry:       {"hungry", "Too hungry to play"},
	tooUntidy:       {"untidy", "Clean up first, then play"},
	gone:            {"gone", "The meadow is quiet now"},
	noTricks:        {"classic", "Only a companion learns tricks"},
	notLearntYet:    {"not_learnt", "That trick is not learnt yet"},
	awayOnATrip:     {"travelling", "Away on a trip"},
	busyPlaying:     {"playing", "Busy playing a game"},
	noTrips:         {"homebody", "Only a companion travels"},
	tooYoung:        {"kit", "Too young to travel"},
	tooLate:         {"late", "It would not be back by bedtime"},
	notOnTheMap:     {"closed", "That place is not open yet"},
	notOwned:        {"not_owned", "That is not yours to pack"},
	standingStill:   {"paused", "Paused"},
}

// ID names the reason, for the message catalogue.
func (r Refusal) ID() string { return refusals[r].id }

// Words gives the reason in a few friendly words of English.
func (r Refusal) Words() string { return refusals[r].words }

// reason is a refusal as an action of the chart.
type reason struct {
	fox *fox
	why Refusal
}

func (f *fox) because(why Refusal) reason { return reason{f, why} }

func (r reason) refuse(context.Context, ...any) error {
	r.fox.events = append(r.fox.events, Event{Kind: Refused, Refusal: r.why})
	return nil
}
