package pet

import (
	"cmp"
	"fmt"
	"slices"

	"foxling/pet/name"
	"foxling/pet/tune"
)

// mostNights is where the count of nights stops. It fits a 32-bit int.
const mostNights = 1_000_000_000

// Snapshot is the whole of a fox but its tuning. It is a plain value: it can be
// compared with ==, handed to another goroutine, and kept exactly as JSON.
type Snapshot struct {
	self
	Pace    Pace    `json:"pace"`
	State   State   `json:"state"`
	Weather Weather `json:"weather"`
	Lit     Icon    `json:"lit"`
	Paused  bool    `json:"paused"`

	// Digesting holds from the start of a meal until its poop or nightfall.
	Digesting bool `json:"digesting"`
	// Timer runs until the state ends by itself: an idle fox has its next
	// need, a hungry one dies, a sleeping one wakes.
	Timer timer `json:"timer,omitzero"`
	// Daylight runs until nightfall is due.
	Daylight timer `json:"daylight,omitzero"`
	Dice     dice  `json:"dice"`

	Clock foxClock `json:"clock,omitzero"`
	Need  need     `json:"need,omitzero"`
	// Place is "" in the toy.
	Place Place `json:"place,omitzero"`
	// Trip is set while it is travelling. Place is then where it will come back to.
	Trip trip `json:"trip,omitzero"`
	// ToOuting is the time until it would be home today from a trip of its own, and Alone how long the player has been away, up to a day.
	ToOuting duration `json:"whim,omitzero"`
	Alone    duration `json:"alone,omitzero"`
	// SeenAs is the stage that it has grown out of, until the player has watched that.
	SeenAs Stage `json:"seen_as,omitzero"`
	Treats int   `json:"treats,omitzero"` // eaten since it woke
	Muddy  bool  `json:"muddy,omitzero"`
	// Hush is what is left of a sitting of focus time, and HushSpent what has passed of it.
	Hush      duration `json:"hush,omitzero"`
	HushSpent duration `json:"hush_spent,omitzero"`
	// Unnamed holds from a companion's hatch until the player has named it, or left it its name.
	Unnamed bool `json:"unnamed,omitzero"`
	// WasRelative holds for a companion that has changed places to become that.
	WasRelative bool `json:"was_relative,omitzero"`
	// Ending is set once a dead fox has its page in the album.
	Ending Ending `json:"ending,omitzero"`
}

var states = []State{Egg, Hatching, Idle, Hungry, Eating, Celebrating, Pooped, Asleep, Dead, Travelling}

// Validate names the first value that no fox could have. A snapshot that passes
// is safe to play under any valid tuning.
func (s Snapshot) Validate() error {
	return cmp.Or(
		s.validate(),
		oneOf("pace", s.Pace, paces...),
		oneOf("state", s.State, states...),
		oneOf("weather", s.Weather, Day, Rain),
		oneOf("lit", s.Lit, icons...),
		s.Timer.validate("timer"),
		s.Daylight.validate("daylight"),
		s.Clock.validate(),
		tune.Within("need.waited", s.Need.Waited, 0, duration(longestWait)),
		oneOf("place", cmp.Or(s.Place, Toy), Toy, Desktop),
		tune.Within("hush", s.Hush, 0, duration(longestWait)),
		tune.Within("hush_spent", s.HushSpent, 0, duration(longestWait)),
		s.Trip.Need.validate("trip.need"),
		tune.Within("whim", s.ToOuting, 0, fullDay),
		tune.Within("alone", s.Alone, 0, fullDay),
		oneOf("seen_as", cmp.Or(s.SeenAs, Kit), stages...),
		tune.Within("treats", s.Treats, 0, mostNights),
		s.validateAgainstState(),
	)
}

func (s Snapshot) validateAgainstState() error {
	in := func(these ...State) bool { return slices.Contains(these, s.State) }
	livingCompanion := s.Pace == Companion && lives(s.State)
	var key string
	switch {
	case s.Timer.due(), s.Timer.ticking() == in(Egg, Dead):
		key = "timer"
	case s.Daylight.due() && !in(Eating, Celebrating),
		(s.Daylight == timer{}) != in(Egg, Hatching, Asleep, Dead):
		key = "daylight"
	case s.Digesting != in(Eating) && !in(Idle, Celebrating, Travelling):
		key = "digesting"
	case s.Weather != Day && in(Egg, Hatching):
		key = "weather"
	case s.Nights != 0 && in(Egg, Hatching):
		key = "nights"
	case s.Need != need{} && !in(Hungry, Pooped):
		key = "need"
	case s.Place == Desktop && !livingCompanion:
		key = "place"
	case in(Travelling) && (!livingCompanion || s.Trip.To == "" || !s.Trip.Need.ticking()), !in(Travelling) && s.Trip != trip{}:
		key = "trip"
	case s.Hush > 0 && !livingCompanion:
		key = "hush"
	case s.Ending != "" && (!in(Dead) || s.Ending != Starved && s.Ending != Untidy):
		key = "ending"
	default:
		return nil
	}
	return fmt.Errorf("%s does not fit the state %.24q", key, s.State)
}

func (t timer) validate(key string) error {
	return cmp.Or(
		tune.Within(key+".length", t.Length, 0, duration(longestWait)),
		tune.Within(key+".left", t.Left, 0, t.Length),
	)
}

func validateName(saved string) error {
	if _, err := name.Clean(saved); err != nil {
		return fmt.Errorf("name: %w", err)
	}
	return nil
}

func oneOf[T ~string](key string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s is %.24q, but must be one of %q", key, value, allowed)
}
