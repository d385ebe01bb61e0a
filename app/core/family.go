package core

import (
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// ChangeFamily asks something of the companion's family. It is answered by the fox's event, Changed or Refused.
type ChangeFamily pet.Change

func (change ChangeFamily) run(c *Core) {
	c.together(func(f *pet.Fox) []pet.Event { return f.Change(pet.Change(change)) })
}

// Against is why the family would refuse a change, or "".
func (c *Core) Against(change pet.Change) pet.Refusal { return c.shown().Against(change) }

// Companion is the fox that is shown as one of its family. It reports false unless that is a living companion.
func (c *Core) Companion() (pet.Relative, bool) { return c.shown().AsRelative() }

// MightCome draws up to n kits that a fox at home and a friend could have. Each round has others.
func (c *Core) MightCome(fox, friend gene.Genome, round, n int) []meadow.Portrait {
	return c.shown().MightCome(fox, friend, round, n)
}

// Lineage finds a fox of the family, or a friend, in the family tree.
func (c *Core) Lineage(who gene.Genome) (pet.Lineage, bool) { return c.household.Lineage(who) }

// Invite makes a fox from a card the companion's friend, and never changes which fox is shown. It returns the
// guest, or why it is refused.
func (c *Core) Invite(i pet.Invitation) (meadow.Portrait, pet.Refusal) {
	if _, saved := c.household.Saved().Foxes[pet.CompanionID]; !saved { // asking for it would lay its egg
		return meadow.Portrait{}, pet.NoMeadow
	}
	companion := c.household.Fox(pet.CompanionID)
	events := companion.Invite(i)
	if why := pet.FirstRefusal(events); why != "" {
		return meadow.Portrait{}, why
	}
	if companion == c.shown() {
		c.tellOfFox(events)
	} else {
		c.household.TakeJournal() // or the classic fox's toy would announce it
		c.save()                  // as no event will
	}
	c.publish()
	return events[len(events)-1].Who, ""
}
