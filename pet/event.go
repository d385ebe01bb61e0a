package pet

// Event is something that has just happened. Every change of state or weather
// that a press or time brings comes with one.
type Event struct {
	Kind    EventKind
	Refusal Refusal // set only when Kind is Refused
}

// EventKind tells events apart.
type EventKind int

// The kinds of event.
const (
	LightMoved     EventKind = iota + 1
	HatchBegan               // from the egg or the tombstone
	Hatched                  // the hatch ended
	GotHungry                // hunger began
	Fed                      // a meal began
	Celebrated               // a celebration began, after a meal or with Cleaned
	Settled                  // the celebration ended
	Soiled                   // the fox pooped
	Cleaned                  // the player cleaned up
	WeatherChanged           // by the weather icon; a rainy morning is only Woke
	FellAsleep
	Woke
	Died
	Resumed // by the middle button
	Refused
	Grew        // follows Woke, on the first morning of a stage
	LastWarning // once for a need, when a companion's countdown nears its end
)

// Refusal is why a press did nothing.
type Refusal int

// The refusals.
const (
	NotHungry Refusal = iota + 1
	NothingToClean
	Sleeping
	BusyHatching
	BusyEating
	BusyCelebrating
)

var refusalWords = map[Refusal]string{
	NotHungry:       "Not hungry yet",
	NothingToClean:  "Nothing to clean",
	Sleeping:        "Shh… sleeping",
	BusyHatching:    "Still hatching…",
	BusyEating:      "Busy eating",
	BusyCelebrating: "Busy celebrating",
}

// Words gives the reason in a few friendly words.
func (r Refusal) Words() string { return refusalWords[r] }

// explainRefusal finds the reason for a middle press that the chart has
// already turned down.
func explainRefusal(state State, lit Icon) Refusal {
	switch {
	case state == Asleep:
		return Sleeping
	case state == Hatching:
		return BusyHatching
	case state == Eating:
		return BusyEating
	case state == Celebrating:
		return BusyCelebrating
	case lit == FishIcon:
		return NotHungry
	default:
		return NothingToClean
	}
}
