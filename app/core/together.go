package core

import (
	"slices"

	"foxling/pet"
	"foxling/pet/meadow"
)

// What the player and a companion do together. Each of these commands tells of its
// deeds with DeedDone, or of a refusal with the fox's event. All do nothing without a meadow.

// Todo lists what there is to do today.
func (c *Core) Todo() []pet.Line { return c.shown().Today() }

// Wishes lists the fox's for today.
func (c *Core) Wishes() []meadow.Wanted { return c.shown().Wishes() }

// Take does what a line of Todo offers, if it Acts.
type Take pet.Line

func (t Take) run(c *Core) { c.together(func(f *pet.Fox) []pet.Event { return f.Take(pet.Line(t)) }) }

// Grant does what one of today's wishes asks for, by its id.
type Grant string

func (g Grant) run(c *Core) { c.together(func(f *pet.Fox) []pet.Event { return f.Grant(string(g)) }) }

// Oblige meets a visitor's request that is ready.
type Oblige meadow.Answer

func (o Oblige) run(c *Core) {
	c.together(func(f *pet.Fox) []pet.Event { return f.Oblige(meadow.Answer(o)) })
}

// Pursue takes the next step of a way to meet a request.
type Pursue meadow.Way

func (p Pursue) run(c *Core) {
	c.together(func(f *pet.Fox) []pet.Event { return f.Pursue(meadow.Way(p)) })
}

// Begin asks the fox to take part in an activity. If it will, the toy plays that out.
type Begin pet.Activity

func (b Begin) run(c *Core) { c.tellOfFox(c.shown().Begin(pet.Activity(b))) }

// Finish says that the activity that began last was played to its end.
type Finish struct{}

func (Finish) run(c *Core) { c.together((*pet.Fox).Finish) }

// GiveTreat gives the fox a crop or a dish from the pantry.
type GiveTreat string

func (g GiveTreat) run(c *Core) {
	c.together(func(f *pet.Fox) []pet.Event { return f.GiveTreat(string(g)) })
}

// Sow sows an owned seed in a bed that takes one.
type Sow struct {
	Bed  int
	Crop string
}

func (s Sow) run(c *Core) { c.inMeadow(func(m *meadow.Meadow) { m.Sow(s.Bed, s.Crop) }) }

// Pick picks a ripe bed.
type Pick int

func (p Pick) run(c *Core) { c.inMeadow(func(*meadow.Meadow) { c.shown().Pick(int(p)) }) }

// Tend picks all that is ripe, and sows every bare bed with what is most needed.
type Tend struct{}

func (Tend) run(c *Core) { c.inMeadow(func(*meadow.Meadow) { c.shown().Tend() }) }

// Cook turns two crops of the pantry into a dish or a muddle.
type Cook meadow.Pair

func (p Cook) run(c *Core) {
	c.together(func(f *pet.Fox) []pet.Event { return f.Cook(meadow.Pair(p)) })
}

func (c *Core) together(do func(*pet.Fox) []pet.Event) {
	c.inMeadow(func(*meadow.Meadow) { c.tellOfFox(do(c.shown())) })
}

// Deeds picks those among events.
func Deeds(events []Event) (deeds []meadow.Deed) {
	for _, e := range events {
		if e.Kind == DeedDone {
			deeds = append(deeds, e.Deed)
		}
	}
	return deeds
}

// Refused is the first refusal among events, or "".
func Refused(events []Event) pet.Refusal {
	for _, e := range events {
		if e.Fox.Kind == pet.Refused {
			return e.Fox.Refusal
		}
	}
	return ""
}

// Answered reports whether the fox has answered with a move of its own among events: to a stroke, a trick or the ball.
func Answered(events []Event) bool {
	return slices.ContainsFunc(events, func(e Event) bool {
		return e.Fox.Kind == pet.Petted || e.Fox.Kind == pet.DidTrick || e.Fox.Kind == pet.BallThrown
	})
}
