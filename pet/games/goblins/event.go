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

	// Slain may follow any harm to a monster.
	BoonsOffered // the phase is now Choosing
	BoonTaken    // the last of Boons is new
	Swept        // Whirlwind did Amount to the monster
	Riposted     // Riposte did Amount to it
	Pricked      // Thorns did Amount to it
	Burned       // Ember did Amount to it
	Rallied      // SecondWind put the fox back on its feet, with Amount HP
	Fed          // the fox got Amount HP from the monster's fall; never 0
	Interrupted  // the click stopped the monster's move
	Mended       // the monster got Amount HP back
	Summoned     // the monster joined the field
	Cursed       // it weakened the fox's next Amount blows
	Smashed      // its smash did Amount
	Blasted      // its bomb did Amount
)

// Event is something that happened in the fight.
type Event struct {
	Kind    EventKind
	Monster Monster // as it is after the event; zero where none has a part
	Amount  int     // damage is told in full, even where fewer HP were left
}
