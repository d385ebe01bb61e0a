package garbage

import "foxling/pet/games"

// EventKind says what happened.
type EventKind int

// The kinds of event. Pos is the hero's unless said otherwise.
const (
	Began    EventKind = iota // the preview is over
	PickedUp                  // Item, which lay at Pos
	Used                      // Item
	Hinted                    // he came to the can, at Pos, empty-handed
	Bitten                    // the try is lost
	Binned                    // the litter is in the can, at Pos, and the stage is cleared
)

// Event is something that happened during a step.
type Event struct {
	Kind EventKind
	Pos  games.Vec
	Item Item
}

func (g *Game) tell(kind EventKind, pos games.Vec, item Item) {
	g.events = append(g.events, Event{kind, pos, item})
}
