package ocean

import "foxling/pet/games"

// EventKind says what happened.
type EventKind int

// The kinds of event. Pos and Size are the player's unless said otherwise.
const (
	Meal      EventKind = iota // the player ate Prey, of that Pos and Size, for Points
	OtherMeal                  // another fish ate Prey, of that Pos and Size
	Resized                    // the player is on its way to Size
	NewTier                    // Score has the tier
	Scored                     // the score rose by Points, for a meal at Pos
	Pounced                    // take-off
	Caught                     // a landing on Prey, of that Pos and Size; its Meal follows
	Missed                     // a landing on nothing
	Warned                     // a predator of that Size will enter at Pos
	Ended                      // with Points in all; Phase tells how
	Knocked                    // by a log, or off a turtle's shell
	Stung                      // by a puffer or a jelly
	Darted                     // a pike of that Pos and Size sets off
	Dived                      // in the endless sea; Score has the count
)

// Event is something that happened during a step.
type Event struct {
	Kind   EventKind
	Pos    games.Vec
	Size   float64
	Points int
	Prey   Fish // a copy of the eaten fish, as it last was
}

func (g *Game) tell(e Event) { g.events = append(g.events, e) }
