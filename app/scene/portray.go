// Package scene picks the drawings that stand for a fox, for every window alike.
package scene

import (
	"cmp"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Moves are what each state looks like while it lasts.
var Moves = map[pet.State]fox.Move{
	pet.Egg:         fox.Egg,
	pet.Hatching:    fox.Hatch,
	pet.Idle:        fox.Idle,
	pet.Hungry:      fox.Hungry,
	pet.Eating:      fox.Eat,
	pet.Celebrating: fox.Celebrate,
	pet.Pooped:      fox.Ashamed,
	pet.Asleep:      fox.Sleep,
	pet.Dead:        fox.Tomb,
}

// Look is a fox's shape and colours.
func Look(v pet.View) fox.Look {
	return fox.Look{Stage: string(v.Stage), Coat: string(v.Coat), Trait: string(v.Trait), Genes: fox.Genes(v.Genes.Looks()), Head: v.Wear.Head, Face: v.Wear.Face, Neck: v.Wear.Neck, Muddy: v.Muddy}
}

// Seen is how a fox is acted: as it was, until the player has watched it grow.
func Seen(v pet.View) fox.Look {
	look := Look(v)
	look.Stage = string(cmp.Or(v.SeenAs, v.Stage))
	return look
}

// InAlbum is how a fox looks on its page of the album.
func InAlbum(m pet.AlbumPage) fox.Look { return PastLook(m.Portrait()) }

// PastLook is how a fox looked on some day.
func PastLook(p meadow.Portrait) fox.Look {
	return fox.Look{Stage: p.Stage, Coat: p.Coat, Trait: p.Trait, Genes: fox.Genes(p.Genes.Looks()), Head: p.Head, Face: p.Face, Neck: p.Neck}
}

// Mood is the meadow that a fox is in.
func Mood(v pet.View) meadowart.Mood {
	switch {
	case v.State == pet.Dead:
		return meadowart.Dusk
	case v.State == pet.Asleep:
		return meadowart.Night
	case v.Weather == pet.Rain:
		return meadowart.Rain
	}
	return meadowart.Day
}

// Keepsakes are the drawings of those earned.
func Keepsakes(earned []pet.Keepsake) (set keepsake.Set) {
	for _, k := range earned {
		set = set.With(keepsake.Thing(k))
	}
	return set
}

// Guest is a frame of a visitor in a pose, or of a fox at rest.
func Guest(g meadow.Guest, pose string, frame int) vector.Picture {
	if meadow.IsFox(g.ID) {
		return fox.Pose{Look: PastLook(g.Fox), Move: fox.Idle, Frame: frame % fox.Idle.Frames()}
	}
	return cast.Drawing{Kind: cast.Visitor, ID: g.ID, Pose: pose}.At(frame)
}
