package desktop

import (
	"slices"

	"foxling/app/core"
	"foxling/pet"
	"foxling/pet/gene"
)

// family is the relatives' walkers. There are as many as have ever been out at once.
type family struct {
	followed *pet.Family
	slots    []*relative
}

// slotOf is the walker of a relative that is out or just leaving, or nil.
func (f *family) slotOf(who gene.Genome) *relative {
	if i := slices.IndexFunc(f.slots, func(r *relative) bool { return r.Out() && r.who.Genes == who }); i >= 0 {
		return f.slots[i]
	}
	return nil
}

// FollowFamily brings out and takes in relatives, as it says. It costs nothing unless the family has changed.
func (d *Desktop) FollowFamily(now *pet.Family) {
	if now == d.family.followed {
		return
	}
	d.family.followed = now
	for _, r := range d.family.slots {
		stays := func(who pet.Relative) bool { return who.Out && who.Genes == r.who.Genes }
		if r.Out() && !r.leaving && !slices.ContainsFunc(now.Home, stays) {
			r.leave()
		}
	}
	for _, who := range now.Home {
		if !who.Out {
			continue
		}
		r := d.family.slotOf(who.Genes)
		if r == nil || r.leaving {
			r = d.bringOutRelative()
		}
		r.become(who)
	}
}

// bringOutRelative readies a walker beside the companion, or else below the toy. One that is leaving goes at once, to spare a window.
func (d *Desktop) bringOutRelative() *relative {
	for _, r := range d.family.slots {
		if r.leaving {
			r.goIn()
		}
	}
	i := slices.IndexFunc(d.family.slots, func(r *relative) bool { return !r.Out() })
	if i < 0 {
		i, d.family.slots = len(d.family.slots), append(d.family.slots, newRelative(d))
	}
	r, below := d.family.slots[i], d.toy.Middle()
	if d.Companion.Out() {
		below = d.Companion.body.Feet().Sub(d.Companion.span(0, 10))
	}
	r.body = d.newRover(below)
	d.countWalkers()
	return r
}

// hearFamily must come after the companion has heard.
func (d *Desktop) hearFamily(events []core.Event) {
	for _, e := range events {
		switch {
		case e.Fox.Kind == pet.Changed && e.Fox.Change == pet.ChangePlaces:
			d.changePlaces(d.family.slotOf(e.Fox.Who.Genes))
		case e.Kind == core.SettingsChanged && d.core.View().PutAway:
			d.drawAll() // and not at the next beat, which is far off for foxes that lie still
		}
	}
}

// changePlaces follows a new companion, whose walker as a relative is given if it was out. That is the old companion's from now on.
// If both were out, each stays where it stood.
func (d *Desktop) changePlaces(r *relative) {
	f, home := d.Companion, d.core.View().Family.Home
	old := slices.IndexFunc(home, func(who pet.Relative) bool { return who.Out && d.family.slotOf(who.Genes) == nil })
	switch {
	case r == nil || r.leaving || old < 0:
		if f.shown {
			f.appear()
		}
	case f.Out():
		r.become(home[old])
		r.actor.Do()
		f.body.ChangePlaces(r.body)
		f.spot.chosen = f.spot.staying
	default:
		r.become(home[old])
		r.appear()
	}
	d.drawAll()
}
