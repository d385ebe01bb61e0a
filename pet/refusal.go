package pet

import (
	"cmp"
	"context"
)

// Refusal is why something that the player asked of the fox came to nothing. It is the last part of a message's id.
type Refusal string

// Full is the refusal of a fox that has had its treats for the day.
const Full Refusal = "full"

const (
	notHungry      Refusal = "not_hungry"
	nothingToClean Refusal = "nothing_to_clean"
	busyPlaying    Refusal = "playing" // a minigame is open
	noTricks       Refusal = "classic" // a classic fox learns none
	notLearntYet   Refusal = "not_learnt"

	// Of a treat or an activity, which may also be refused with a meadow.Refusal.
	notForClassic Refusal = "companions_only"
	fishFirst     Refusal = "fish_first"
	savingRoom    Refusal = "saving_room" // for the treat that it has wished for
	noLesson      Refusal = "no_lesson"
	taughtToday   Refusal = "taught_today"
	noFestival    Refusal = "no_festival"
	notMuddy      Refusal = "not_muddy"

	// Of a Change or an Invitation.
	unknownFox     Refusal = "unknown_fox"
	isCompanion    Refusal = "is_companion"
	notGrown       Refusal = "not_grown"
	friendNotGrown Refusal = "friend_not_grown"
	related        Refusal = "related"
	nestTaken      Refusal = "nest_taken"
	emptyNest      Refusal = "empty_nest"
	notReady       Refusal = "egg_not_ready"
	tooSoon        Refusal = "too_soon"
	noRoom         Refusal = "no_room"
	noRoomAway     Refusal = "no_room_away"
	// NoMeadow is also given by the core, where there is not even an egg.
	NoMeadow Refusal = "no_meadow"
	ownCard  Refusal = "own_card"

	// A trip may be refused for these too.
	sleeping        Refusal = "sleeping"
	busyHatching    Refusal = "hatching"
	busyEating      Refusal = "eating"
	busyCelebrating Refusal = "celebrating"
	stillAnEgg      Refusal = "egg"
	tooHungry       Refusal = "hungry"
	tooUntidy       Refusal = "untidy"
	gone            Refusal = "gone"
	awayOnATrip     Refusal = "travelling"
	standingStill   Refusal = "paused"

	// Only a trip is refused for these.
	noTrips     Refusal = "homebody" // a classic fox takes none
	tooYoung    Refusal = "kit"
	tooLate     Refusal = "late"
	notOnTheMap Refusal = "closed"
	notOwned    Refusal = "not_owned"
)

// FirstRefusal is the first among events, or "".
func FirstRefusal(events []Event) (why Refusal) {
	for _, e := range events {
		why = cmp.Or(why, e.Refusal)
	}
	return why
}

// reason is a refusal as an action of the chart.
type reason struct {
	fox *Fox
	why Refusal
}

func (f *Fox) because(why Refusal) reason { return reason{f, why} }

func (r reason) refuse(context.Context, ...any) error {
	r.fox.refuse(r.why)
	return nil
}

func (f *Fox) refuse(why Refusal) { f.events = append(f.events, Event{Kind: Refused, Refusal: why}) }
