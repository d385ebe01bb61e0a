package goblins

// EventKind says what happened.
type EventKind int

// The kinds of event. A click tells its blow, then the monster's fall or
// reply, then the ambushes in list order, and last what follows from them.
const (
	Hit          EventKind = iota // the fox's blow did Amount
	Missed                        // the fox's blow missed
	Slain                         // that blow defeated the monster
	Struck                        // its reply did Amount
	Dodged                        // its reply missed
	Ambushed                      // its ambush did Amount
	AmbushDodged                  // its ambush missed
	Healed                        // the fox got Amount HP back; never 0
	WaveCame                      // wave number Amount replaced the field
	Challenged                    // the monster answered a challenge
	Ended                         // the phase is now Won or GameOver, in wave number Amount
)

// Event is something that happened in the fight.
type Event struct {
	Kind    EventKind
	Monster Monster // as it is after the event; zero for Healed, WaveCame and Ended
	Amount  int     // damage is told in full, even where fewer HP were left
}
