package show

import (
	"slices"

	"foxling/assets/cast"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Full is the scene of a fox that has no room for a treat.
func Full(treat string) Show {
	s, _ := Of(meadow.Deed{Kind: meadow.DeedTreat, ID: treat, With: "full"}, 0)
	return s
}

// Liking is what the player knows of a treat. It ends the id of a message under "treat", and is "" for one that is merely liked.
type Liking string

// The likings.
const (
	Loves    Liking = "loves"
	Loathes  Liking = "loathes"
	Untasted Liking = "untasted"
)

// LikingOf takes the tastes that the player has found.
func LikingOf(treat string, found pet.Tastes, done meadow.Done) Liking {
	switch {
	case slices.Contains(found.Loves[:], treat):
		return Loves
	case treat == found.Loathes:
		return Loathes
	case !done.Has(meadow.DeedTreat, treat):
		return Untasted
	}
	return ""
}

// Badge is 22 units wide about its middle. That of "" paints nothing.
func (l Liking) Badge() cast.Drawing {
	return cast.Drawing{Kind: cast.Prop, ID: "taste", Pose: string(l)}
}
