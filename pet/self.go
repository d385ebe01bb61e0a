package pet

import (
	"cmp"

	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/tune"
)

// self is who a fox is. It keeps this when another becomes the companion, who takes over the day and the needs.
type self struct {
	Name   string   `json:"name"`
	Nights int      `json:"nights"`
	Care   care     `json:"care,omitzero"`
	Games  pastimes `json:"games,omitzero"`
	Coat   Coat     `json:"coat,omitzero"`
	Trait  Coat     `json:"trait,omitzero"`
	Nature nature   `json:"nature,omitzero"`
	Bond   bond     `json:"bond,omitzero"`
	// Reached is the last stage that it grew into. It keeps that under any tuning, and the commands have only the default.
	Reached Stage  `json:"reached,omitzero"`
	Tastes  tastes `json:"tastes,omitzero"`
	// Genes are zero for the classic fox. They tell one companion from any other.
	Genes   gene.Genome `json:"genes,omitzero"`
	Parents Parents     `json:"parents,omitzero"`
}

// Parents are as they were when the egg was laid: the one of the family, and then the friend. A wild
// fox that nobody met has no name. Both are zero for a fox that was found as an egg.
type Parents [2]meadow.Portrait

// Givers are the parents as inheritance sees them.
func (p Parents) Givers() [2]gene.Parent {
	return [2]gene.Parent{{Genes: p[0].Genes, Coat: p[0].Coat}, {Genes: p[1].Genes, Coat: p[1].Coat}}
}

// validate leaves the parents' names alone, as those are only ever shown.
func (s self) validate() error {
	return cmp.Or(
		validateName(s.Name),
		tune.Within("nights", s.Nights, 0, mostNights),
		oneOf("reached", cmp.Or(s.Reached, Kit), stages...),
		s.Care.validate(),
		s.Games.validate(),
		s.Nature.validate(),
		s.Bond.validate(),
	)
}

// nameBeforeGenes is its name if it may have hatched before there were genes, and otherwise "".
func (s *self) nameBeforeGenes() string {
	if s.Genes.Looks() != (gene.Looks{}) || s.Parents != (Parents{}) {
		return ""
	}
	return s.Name
}

func (l *Life) portraitOf(s *self, wear Outfit) meadow.Portrait {
	return meadow.Portrait{
		Name: s.Name, Stage: string(l.stageOf(s)), Coat: string(s.Coat), Trait: string(s.Trait), Genes: s.Genes,
		Head: wear.Head, Face: wear.Face, Neck: wear.Neck,
	}
}

// inherit gives a companion's new egg its genes. One that follows a grown fox is that one's, with a wild fox.
// It takes a copy of the dice, so the rolls that decide needs stay as they were.
func (f *Fox) inherit(before Snapshot) {
	d, t := f.now.Dice, f.household.tuning.Companion.Genes
	own := newDice(d.roll().Uint64() + 1)
	roll := own.roll()
	switch {
	case before.Ending == "": // it never hatched
		f.now.Parents = before.Parents
	case before.Coat != "":
		f.now.Parents = Parents{f.life.portraitOf(&before.self, Outfit{}), f.household.wildFox(roll, "")}
	}
	f.now.Genes = f.household.newGenes(func() gene.Genome {
		if f.now.Parents == (Parents{}) {
			return t.Wild(roll, "")
		}
		return t.Cross(roll, f.now.Parents.Givers())
	})
}
