package coretest

import (
	"foxling/app/core"
	"foxling/pet"
)

// Breeding is a change for Open. Foxes have real genes, are grown after three nights, and may have an egg every day.
func Breeding(o *core.Options) {
	c := &o.Tuning.Companion
	c.Genes, c.YoungAfter, c.GrownAfter, c.Family.FriendEvery, c.Family.EggEvery = pet.DefaultTuning().Companion.Genes, 1, 3, 2, 1
}

// NextDay goes on to noon tomorrow, with the fox idle and no notice queued.
func (r *Rig) NextDay() *Rig {
	r.sleepToNoon()
	r.attend()
	return r
}

// Befriend sends a companion on a trip each day, until it has one more friend.
func (r *Rig) Befriend() pet.Friend {
	had := len(r.View().Family.Friends)
	for day := 0; len(r.View().Family.Friends) == had; day++ {
		if day > 30 {
			r.t.Fatal("the fox has made no friend in a month")
		}
		_ = r.Do(core.SendAway{To: r.View().Meadow.Places[0]}) // a kit refuses
		r.NextDay()
	}
	return r.View().Family.Friends[had]
}

// Change makes one to the family, which must not be refused.
func (r *Rig) Change(c pet.Change) *Rig {
	if why := core.Refused(r.Send(core.ChangeFamily(c))); why != "" {
		r.t.Fatalf("%s was refused: %s", c.Kind, why)
	}
	return r
}

// Raise gives a companion so many kits, each with a new friend. It takes the tuning of Breeding.
func (r *Rig) Raise(kits int) *Rig {
	for range kits {
		r.Change(pet.Change{Kind: pet.HaveEgg, Friend: r.Befriend().Genes, Fox: r.Fox().Genes})
		r.NextDay().Change(pet.Change{Kind: pet.HatchKit})
	}
	return r
}
