package pet

import "foxling/pet/meadow"

// Event is something that has just happened. Every change but that of a timer comes with one.
type Event struct {
	Kind    EventKind
	Refusal Refusal // of Refused
	Weather Weather // that WeatherChanged has brought
	From    Stage   // that Grew has left behind

	Spot      Spot  // of Petted
	Favourite bool  // that spot is its favourite
	Trick     Trick // of DidTrick, or the one whose lessons BondGrew has opened, if any
	Level     int   // that BondGrew has reached
	Months    int   // of MonthOlder
	Early     bool  // it CameHome too soon for a postcard, or HushEnded because the player stopped it

	Activity Activity       // that Began
	Feature  meadow.Feature // that was Introduced

	Change ChangeKind      // of Changed
	Who    meadow.Portrait // is Retiring or Invited, or is whom Changed is about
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
	Resumed
	Refused
	Grew        // follows Woke on the first morning of a stage, or else comes when the fox is next in plain sight
	LastWarning // once for a need, when a companion's countdown nears its end
	Called      // once for each need of a companion, as soon as the player can hear it, and again after focus time
	Paused
	Renamed
	EggLaid // by StartOver or Retire
	Jumped  // the other fox is shown, or this one has lived for a while unseen
	Petted
	DidTrick
	BallThrown
	BondGrew   // follows the care or play that raised its level
	MonthOlder // follows Woke, every 30 nights
	Retiring   // comes before EggLaid
	WentOut    // onto the desktop
	WentIn     // by GoHome
	HushBegan
	HushEnded  // it ran out, or Early; a sitting that is started anew has only HushBegan
	SetOff     // on a trip
	CameHome   // from a trip, however it ended
	CameBack   // by BringBack; Jumped follows
	Began      // an activity
	Introduced // the player meets a feature
	Changed    // the family has, as the player asked
	Invited    // a fox from a card
)
