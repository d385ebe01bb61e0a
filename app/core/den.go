package core

import (
	"foxling/pet"
	"foxling/pet/meadow"
)

// Furnish puts something that is owned in the den, or moves it there.
type Furnish meadow.Placement

func (p Furnish) run(c *Core) { c.inMeadow(func(m *meadow.Meadow) { m.Furnish(meadow.Placement(p)) }) }

// Use has an idle fox use a furnishing that is in the den.
type Use string

func (u Use) run(c *Core) { c.together(func(f *pet.Fox) []pet.Event { return f.Use(string(u)) }) }

// PutAway takes something out of the den.
type PutAway string

func (p PutAway) run(c *Core) { c.inMeadow(func(m *meadow.Meadow) { m.PutAway(string(p)) }) }
