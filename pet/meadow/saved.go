package meadow

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"foxling/pet/tune"
)

// most is where counts stop. It fits a 32-bit int.
const most = 1_000_000_000

func countUp(n *int, by int) { *n = min(*n+by, most) }

// Saved is the whole of a Meadow but its tuning, to be kept as JSON. The zero Saved has not begun.
type Saved struct {
	Seed  uint64    `json:"seed,string"`
	Clock time.Time `json:"clock"` // the companion's own date and time, as UTC
	South bool      `json:"south,omitzero"`
	// Days and Slots count those that have begun. They rise whatever is done to the clock.
	Days      int    `json:"days"`
	Slots     uint64 `json:"slots"`
	LastFirst int    `json:"last_first"` // the day of it
	// Latest is the furthest date that the meadow has reached, while its clock is behind that.
	Latest  time.Time `json:"latest,omitzero"`
	NextDay Ration    `json:"next_day,omitzero"`
	// Welcome is the time until a visitor is sure to come.
	Welcome time.Duration `json:"welcome,omitzero"`
	// Unheeded is the time since the player last came, up to a day.
	Unheeded time.Duration `json:"unheeded,omitzero"`
	Today    today         `json:"today,omitzero"`

	Acorns   int               `json:"acorns"`
	Out      [Spots]string     `json:"out"`
	Owned    []string          `json:"owned,omitempty"`
	Wares    []string          `json:"wares,omitempty"`
	Guests   []stay            `json:"guests,omitempty"`
	Traces   []stay            `json:"traces,omitempty"`
	Friends  map[string]Friend `json:"friends,omitempty"`
	Expected []Expected        `json:"expected,omitempty"` // never changed in place

	TripDays  int      `json:"trip_days,omitzero"`  // those that have brought the next place nearer
	Postcards []Card   `json:"postcards,omitempty"` // the first of each; never changed in place
	Unread    []Card   `json:"unread,omitempty"`
	Finery    []string `json:"finery,omitempty"` // the things to wear and the shells that are owned
	Outfit    Outfit   `json:"outfit,omitzero"`
	Shell     string   `json:"shell,omitzero"`
	PutBy     string   `json:"put_by,omitzero"`

	// Of these, only Wishes is ever changed in place.
	Features  []Feature      `json:"features,omitempty"` // that the player has met
	ToFeature time.Duration  `json:"to_feature,omitzero"`
	Done      Done           `json:"deeds,omitempty"`
	Wishes    []wanted       `json:"wishes,omitempty"`
	WishDay   int            `json:"wish_day,omitzero"`
	Faded     bool           `json:"wishes_faded,omitzero"`
	Wished    map[string]int `json:"wished,omitempty"`   // the last day on which each came
	Unthanked int            `json:"unthanked,omitzero"` // wishes granted since the fox's last gift
	Beds      [MostBeds]bed  `json:"beds,omitzero"`
	Harvests  int            `json:"harvests,omitzero"`
	Seeds     []string       `json:"seeds,omitempty"` // that were bought
	Pantry    Pantry         `json:"pantry,omitempty"`
	Told      []string       `json:"recipes,omitempty"` // the dishes that visitors have told of
	Muddled   []Pair         `json:"muddled,omitempty"`
	ForDen    []string       `json:"for_den,omitempty"` // the furnishings, walls and floors that were bought or given
	Room      Room           `json:"den,omitzero"`

	Made   int           `json:"works_made,omitzero"` // presents too
	Worked time.Duration `json:"worked,omitzero"`     // on the work in hand

	// Neither list is ever changed in place.
	Requests []string `json:"requests,omitempty"` // the visitors with one open
	Asked    int      `json:"asked,omitzero"`     // the day on which the last was opened
	Met      int      `json:"met,omitzero"`       // the day on which the last meeting was watched
	Joined   []string `json:"joined,omitempty"`

	Journal []Entry `json:"journal,omitempty"` // never changed in place
}

// today is what a day has only so much of.
type today struct {
	ForCare     int      `json:"for_care,omitzero"`
	ForGuests   int      `json:"for_guests,omitzero"`
	ForPresents int      `json:"for_presents,omitzero"`
	Games       []string `json:"games,omitempty"` // that have paid
	Newcomer    bool     `json:"newcomer,omitzero"`
	Elder       bool     `json:"elder,omitzero"`
	Postcard    bool     `json:"postcard,omitzero"` // it is one of TripDays
	Meeting     bool     `json:"meeting,omitzero"`  // one has been arranged
	Recipe      bool     `json:"recipe,omitzero"`
	Feature     Feature  `json:"feature,omitzero"` // the latest that was introduced
}

func (s Saved) clone() Saved {
	s.Owned, s.Wares, s.Today.Games = copied(s.Owned), copied(s.Wares), copied(s.Today.Games)
	s.Guests, s.Traces, s.Wishes = copied(s.Guests), copied(s.Traces), copied(s.Wishes)
	s.Postcards, s.Unread, s.Finery = slices.Clip(s.Postcards), copied(s.Unread), copied(s.Finery)
	s.Friends, s.Journal = maps.Clone(s.Friends), slices.Clip(s.Journal)
	return s
}

// copied is nil for an empty list, as after loading.
func copied[T any](list []T) []T { return append([]T(nil), list...) }

// Validate names the first value that no meadow could have. An id that this build does not know is no fault.
func (s Saved) Validate() error {
	err := cmp.Or(
		tune.Within("days", s.Days, 0, most),
		tune.Within("last_first", s.LastFirst, 0, s.Days),
		tune.Within("next_day", time.Duration(s.NextDay), 0, 2*fullDay),
		tune.Within("welcome", s.Welcome, 0, 365*fullDay),
		tune.Within("unheeded", s.Unheeded, 0, fullDay),
		tune.Within("asked", s.Asked, 0, s.Days),
		tune.Within("met", s.Met, 0, s.Days),
		tune.Within("trip_days", s.TripDays, 0, most),
		tune.Within("acorns", s.Acorns, 0, most),
		tune.Within("today.for_care", s.Today.ForCare, 0, most),
		tune.Within("today.for_guests", s.Today.ForGuests, 0, most),
		tune.Within("today.for_presents", s.Today.ForPresents, 0, most),
		tune.Within("works_made", s.Made, 0, most),
		tune.Within("worked", s.Worked, 0, fullDay),
		tune.Within("to_feature", s.ToFeature, 0, fullDay),
		tune.Within("unthanked", s.Unthanked, 0, most),
		tune.Within("harvests", s.Harvests, 0, most),
		tune.Within("the number of wishes", len(s.Wishes), 0, MostWishes),
	)
	for _, b := range s.Beds {
		err = cmp.Or(err, tune.Within("beds.day", b.Day, 0, s.Days))
	}
	for _, n := range s.Pantry {
		err = cmp.Or(err, tune.Within("pantry", n, 1, MostInPantry))
	}
	for _, g := range slices.Concat(s.Guests, s.Traces) {
		err = cmp.Or(err, tune.Within("spot", g.Spot, 0, Spots-1), tune.Within("left", g.Left, 0, int(fullDay/slot)))
	}
	for _, f := range s.Friends {
		err = cmp.Or(err, tune.Within("friends.step", f.Step, 0, Chapters),
			tune.Within("friends.told", f.Told, 0, f.Step), tune.Within("friends.told_on", f.ToldOn, 0, s.Days), tune.Within("friends.said", f.Said, 0, Sayings-1),
			tune.Within("friends.visits", f.Visits, 0, most), tune.Within("friends.warmth", f.Warmth, 0, most))
	}
	return err
}
