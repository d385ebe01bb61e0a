package pet

import (
	"cmp"
	"slices"

	"foxling/pet/gene"
)

// Format is that of the Saved that this build writes. It rises whenever an older Foxling would
// misread the save or drop part of it. All that is done for the sake of older ones is in this file.
const Format = 9

// migrations are in order. Each gives a household what a format brought, if it was saved before that.
var migrations = []struct {
	format int
	apply  func(*Household)
}{
	{3, (*Household).giveGravesPages},
	{4, (*Household).giveNaturesAndFirsts},
	{5, (*Household).keepMeadowsHemisphere},
	{6, (*Household).keepStagesAndTricks},
	{9, (*Household).giveGenes},
}

func (h *Household) migrate(from int) {
	for _, m := range migrations {
		if from < m.format {
			m.apply(h)
		}
	}
}

// giveGravesPages takes hunger for the cause of death, which was not kept.
func (h *Household) giveGravesPages() {
	for _, f := range h.foxes {
		if f.now.State == Dead && f.now.Ending == "" {
			f.endLife(Starved)
		}
	}
}

// giveNaturesAndFirsts infers from each life what the player has done, and needs no guide for.
func (h *Household) giveNaturesAndFirsts() {
	for _, f := range h.foxes {
		s := &f.now
		s.Nature = cmp.Or(s.Nature, natureFrom(s.Dice))
		played, met := len(h.album) > 0 || s.Nights > 0, s.Care.Prompt+s.Care.Slow+s.Care.Mistakes
		h.firsts.Fed = h.firsts.Fed || played || met > 0 || s.Digesting || s.State == Pooped
		h.firsts.Cleaned = h.firsts.Cleaned || played || met > 1
	}
}

// keepMeadowsHemisphere makes the guess the one that the meadow has had so far.
func (h *Household) keepMeadowsHemisphere() {
	if h.meadow.Begun() {
		h.Hemisphere(func() bool { return h.meadow.View().South })
	}
}

// keepStagesAndTricks lets every companion keep what age and bond alone had given it, and gives it tastes and today's wishes.
// A key that the player has tuned held then as it does now.
func (h *Household) keepStagesAndTricks() {
	life, usual := h.tuning.Companion.Life, DefaultTuning().Companion.Life
	then := func(now, usual, was int) int {
		if now == usual {
			return was
		}
		return now
	}
	life.YoungAfter, life.GrownAfter, life.ElderAfter = then(life.YoungAfter, usual.YoungAfter, 1), then(life.GrownAfter, usual.GrownAfter, 4), then(life.ElderAfter, usual.ElderAfter, 14)
	keep := func(s *Snapshot) {
		if s.State == Egg || s.State == Hatching {
			return
		}
		s.Reached, s.Tastes = life.stage(s.Nights), tastesFrom(s.Dice)
		for i, lesson := range s.Bond.lessons() {
			if lesson.Open {
				s.Bond.Taught[i] = LessonsForATrick
			}
		}
	}
	h.changeCompanions(keep)
	if f := h.companion(); f != nil {
		if f.growCoat(); f.up() && h.meadow.Begun() {
			f.wish()
		}
	}
}

// giveGenes leaves every fox that has begun to hatch as it looked, with a tag of its own.
func (h *Household) giveGenes() {
	h.changeCompanions(func(s *Snapshot) {
		d := s.Dice
		if s.Genes = gene.Plain(d.roll()); s.State == Egg {
			s.Genes = h.tuning.Companion.Genes.Wild(d.roll(), "")
		}
	})
}

// changeCompanions changes the companion and those that have left its place, also in the checkpoints.
func (h *Household) changeCompanions(change func(*Snapshot)) {
	changeAll := func(fox *Snapshot, left *[]Snapshot) {
		change(fox)
		*left = slices.Clone(*left)
		for i := range *left {
			change(&(*left)[i])
		}
	}
	for i := range h.checkpoints {
		changeAll(&h.checkpoints[i].Fox, &h.checkpoints[i].Left)
	}
	if f := h.companion(); f != nil {
		changeAll(&f.now, &f.left)
	}
}

// beginOverdueMeadow gives a meadow to a household whose companion hatched before format 4, and reports
// whether it has. That needs the player's time zone, so it waits for the companion's next catch-up.
// The game may be saved in a later format meanwhile, so it goes by the contents.
func (h *Household) beginOverdueMeadow() bool {
	overdue := !h.meadow.Begun() &&
		(h.companion().bonded() || slices.ContainsFunc(h.album, func(m AlbumPage) bool { return m.Pace == Companion }))
	if overdue {
		h.beginMeadow()
		if h.award(); h.companion().up() {
			h.companion().wish()
		}
	}
	return overdue
}
