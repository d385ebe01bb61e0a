package core

import (
	"foxling/pet"
	"foxling/pet/meadow"
)

// PutOut stands an owned thing on a spot of the meadow; "" clears it. A thing that is
// out already moves, and what stood on the spot is put away.
type PutOut struct {
	Spot  int
	Thing string
}

func (p PutOut) run(c *Core) { c.inMeadow(func(m *meadow.Meadow) { m.PutOut(p.Spot, p.Thing) }) }

// Greet greets the guest on a spot.
type Greet int

func (g Greet) run(c *Core) { c.together(func(f *pet.Fox) []pet.Event { return f.Greet(int(g)) }) }

// Tidy clears every trace.
type Tidy struct{}

func (Tidy) run(c *Core) { c.inMeadow((*meadow.Meadow).Tidy) }

// PutBy has the pedlar keep one of today's wares until it is bought. "" keeps none.
type PutBy string

func (p PutBy) run(c *Core) { c.inMeadow(func(m *meadow.Meadow) { m.PutBy(string(p)) }) }

// Buy buys one of the pedlar's wares, and puts it out if a spot is free.
type Buy string

func (b Buy) try(c *Core) error {
	why := meadow.NotOffered
	if c.inMeadow(func(m *meadow.Meadow) { why = m.Buy(string(b)) }); why != "" {
		return refusal("buying." + why)
	}
	return nil
}

// Unread is the oldest postcard that the player has not seen.
func (c *Core) Unread() (meadow.Card, bool) {
	if m, ok := c.household.Meadow(); ok {
		return m.Unread()
	}
	return meadow.Card{}, false
}

// ReadCard says that the player has seen the postcard with that id, outside a notice.
type ReadCard string

func (id ReadCard) run(c *Core) {
	c.withdraw(Posted) // if it was of another card, it is queued again
	c.inMeadow(func(m *meadow.Meadow) { m.Read(string(id)) })
}

// PutOn puts an owned thing on "head", "face" or "neck". An ID of "" takes off what is there.
type PutOn struct{ Slot, ID string }

func (p PutOn) run(c *Core) {
	c.together(func(f *pet.Fox) []pet.Event { return f.PutOn(p.Slot, p.ID) })
}

// UseShell changes to a shell that is owned.
type UseShell string

func (s UseShell) run(c *Core) { c.inMeadow(func(m *meadow.Meadow) { m.UseShell(string(s)) }) }

// inMeadow does nothing unless the fox that is shown has a meadow.
func (c *Core) inMeadow(do func(*meadow.Meadow)) {
	if m, ok := c.household.Meadow(); ok {
		do(m)
	}
}

// tellOfMeadow tells of what has happened in the meadow.
func (c *Core) tellOfMeadow() {
	for _, d := range c.household.TakeDeeds() {
		c.events = append(c.events, Event{Kind: DeedDone, Deed: d})
	}
	entries, revision := c.household.TakeJournal()
	for _, e := range entries {
		c.events = append(c.events, Event{Kind: EntryNoted, Entry: e})
	}
	if revision != c.meadowRevision {
		c.meadowRevision = revision
		c.tell(MeadowChanged)
	}
}
