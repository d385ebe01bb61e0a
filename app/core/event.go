package core

import (
	"foxling/pet"
	"foxling/pet/meadow"
	"time"
)

// Event is something that has just happened.
type Event struct {
	Kind        EventKind
	Fox         pet.Event     // set only for FoxEvent
	Call        Call          // set only for Calls
	Entry       meadow.Entry  // set only for EntryNoted
	Away        time.Duration // set only for Reunited
	Deed        meadow.Deed   // set only for DeedDone
	GameSession GameSession   // set only for Played
}

// EventKind tells events apart.
type EventKind int

// The kinds of event.
const (
	FoxEvent        EventKind = iota + 1
	Calls                     // a companion wants a player who may not be looking
	PaceChanged               // the other fox is shown
	SettingsChanged           // they are to be put in force
	RecordSet                 // a minigame's result was taken in
	GameChanged               // a minigame opened or closed
	NoticeChanged             // a notice is queued, or has been seen
	PlaceChanged              // the fox that is shown is in another place
	EntryNoted                // the journal has a new entry; those of an absence are not told
	MeadowChanged             // anything in View.Meadow or View.Family has changed; it follows EntryNoted too
	Played                    // a minigame in which something was scored has closed
	LanguageChanged           // all words are to be said afresh
	DateChanged               // Today is another day
	DeedDone                  // a press of the player's has brought something about, or the fox has finished a work in sight
	Reunited                  // the player has closed the card on return
	JobsChanged               // View.Jobs has changed
)

// Call is what a companion calls for.
type Call int

// The calls.
const (
	ForFood Call = iota + 1
	ForCleaning
	LastWarning
	ForABreak // a sitting of focus time has run out
)

func (c *Core) tell(kind EventKind) { c.events = append(c.events, Event{Kind: kind}) }

// tellOfFox passes the fox's events on. Of many calls at once, as at high
// speed, only the last is made, and only if its need is still open.
func (c *Core) tellOfFox(events []pet.Event) {
	if len(events) == 0 {
		return
	}
	call, ranOut := Call(0), false
	need := map[pet.State]Call{pet.Hungry: ForFood, pet.Pooped: ForCleaning}[c.shown().View().State]
	for _, e := range events {
		c.events = append(c.events, Event{Kind: FoxEvent, Fox: e})
		switch e.Kind {
		case pet.Called:
			call = need
		case pet.LastWarning:
			call = LastWarning
		case pet.HushEnded:
			if ranOut = !e.Early; ranOut {
				c.offerBreak()
			}
		}
	}
	if call != 0 && need != 0 {
		c.events = append(c.events, Event{Kind: Calls, Call: call})
	} else if ranOut {
		c.events = append(c.events, Event{Kind: Calls, Call: ForABreak})
	}
}
