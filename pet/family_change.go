package pet

import (
	"cmp"
	"context"
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/name"
)

// Change is something that the player asks of the family. A fox is named by its genes.
type Change struct {
	Kind   ChangeKind
	Fox    gene.Genome
	Friend gene.Genome // of HaveEgg
	Place  string      // of MoveOut
	Name   string      // of GiveName; a clean one
}

// ChangeKind is the chart's trigger for a Change.
type ChangeKind trigger

// The kinds of change.
const (
	HaveEgg      ChangeKind = "haveEgg"      // a grown fox at home, with a grown friend
	HatchKit     ChangeKind = "hatchKit"     // the egg in the nest, from the morning after; it takes no Fox
	ChangePlaces ChangeKind = "changePlaces" // a relative at home becomes the companion
	MoveOut      ChangeKind = "moveOut"      // a grown relative, to an open place
	MoveBack     ChangeKind = "moveBack"
	ComeOut      ChangeKind = "comeOut" // a relative at home, onto the desktop
	GoInside     ChangeKind = "goInside"
	GiveName     ChangeKind = "giveName" // to anyone of the family, or to a friend
)

// Change answers with Changed, or refuses.
func (f *Fox) Change(c Change) []Event { return f.answer(trigger(c.Kind), c) }

// Against is why the family would refuse a change, or "". The companion's state may yet stand in the way of ChangePlaces.
func (f *Fox) Against(c Change) Refusal {
	h := f.household
	m, home := &h.family, indexOf(h.family.Home, c.Fox)
	switch {
	case !f.resident():
		return notForClassic
	case c.Kind == HatchKit:
		return cmp.Or(refuseIf(m.Nest == nest{}, emptyNest), refuseIf(m.Nights <= m.Nest.Laid, notReady))
	case c.Kind == HaveEgg:
		return f.againstEgg(c)
	case c.Kind == MoveBack:
		return cmp.Or(refuseIf(indexOf(m.Away, c.Fox) < 0, unknownFox), refuseIf(m.headcount() >= MostAtHome, noRoom))
	case c.Kind == GiveName:
		clean, _ := name.Clean(c.Name)
		known := h.member(c.Fox) != nil || indexOf(m.Away, c.Fox) >= 0 || m.friend(c.Fox) >= 0
		return refuseIf(!known || clean == "" || clean != c.Name, unknownFox)
	case c.Fox == f.now.Genes:
		return isCompanion
	case home < 0:
		return unknownFox
	case c.Kind == MoveOut:
		return cmp.Or(refuseIf(m.Home[home].Coat == "", notGrown), refuseIf(h.meadow.Hours(c.Place) == 0, notOnTheMap), refuseIf(len(m.Away) >= mostAway, noRoomAway))
	}
	return ""
}

func refuseIf(holds bool, why Refusal) Refusal {
	if holds {
		return why
	}
	return ""
}

func (f *Fox) agreed(_ context.Context, with ...any) bool { return f.Against(with[0].(Change)) == "" }

func (f *Fox) opposed(ctx context.Context, with ...any) bool { return !f.agreed(ctx, with...) }

func (f *Fox) refuseChange(c Change) { f.refuse(f.Against(c)) }

// member is a living fox of the meadow, the companion too, or nil.
func (h *Household) member(who gene.Genome) *self {
	if c := h.companion(); c.now.Genes == who && lives(c.now.State) {
		return &c.now.self
	}
	if i := indexOf(h.family.Home, who); i >= 0 {
		return &h.family.Home[i].self
	}
	return nil
}

// changed tells of a change, and writes it in the journal unless the entry has no kind.
func (f *Fox) changed(kind ChangeKind, e meadow.Entry) {
	if e.Kind != "" {
		f.household.meadow.Note(e)
	}
	f.household.familyChanged()
	f.events = append(f.events, Event{Kind: Changed, Change: kind, Who: e.Fox})
}

// asRelative is the companion without its day and needs.
func (f *Fox) asRelative() relative {
	r := relative{self: f.now.self, Since: f.household.family.Nights, Wear: f.household.meadow.Outfit()}
	r.Reached = f.stage()
	return r
}

// changePlaces leaves the day and the wait for the next need as they are. A grave or an egg makes way.
func (f *Fox) changePlaces(c Change) {
	h := f.household
	i := indexOf(h.family.Home, c.Fox)
	next := h.family.Home[i]
	if lives(f.now.State) {
		h.family.Home[i] = f.asRelative()
		h.family.Home[i].Out = next.Out
	} else {
		h.family.Home = without(h.family.Home, i)
	}
	f.now.self, f.now.WasRelative, f.autoNamed = next.self, true, false
	f.now.SeenAs, f.now.Muddy, f.now.Unnamed, f.now.Ending, f.now.Clock.Withheld = "", false, false, "", 0
	h.meadow.Dress(next.Wear)
	if !lives(f.now.State) {
		f.now.Weather, f.now.Clock.NextNight = Day, meadow.FirstRation
		f.beginDay(true)
	}
	if f.fadeWishes(false); h.meadow.WishedToday() {
		h.meadow.KeepWishes(f.wisher())
	} else {
		f.wish()
	}
	h.tellFeats()
	f.changed(c.Kind, meadow.Entry{Kind: meadow.EntryCompanion, Fox: f.Portrait()})
	f.tell(Jumped)
}

func (f *Fox) moveOut(c Change) {
	m := &f.household.family
	i := indexOf(m.Home, c.Fox)
	r := m.Home[i]
	r.Lives, r.Out, r.Wrote = c.Place, false, false
	m.Home, m.Away = without(m.Home, i), with(m.Away, r)
	f.changed(c.Kind, meadow.Entry{Kind: meadow.EntryMove, ID: c.Place, Fox: f.household.portraitOf(r)})
}

func (f *Fox) moveBack(c Change) {
	m := &f.household.family
	i := indexOf(m.Away, c.Fox)
	r := m.Away[i].aged(m.Nights)
	r.Lives, r.Wrote, r.Reached = "", false, f.life.stageOf(&r.self)
	m.Home, m.Away = with(m.Home, r), without(m.Away, i)
	f.household.meadow.SeeOff(c.Fox)
	f.changed(c.Kind, meadow.Entry{Kind: meadow.EntryMove, Fox: f.household.portraitOf(r)})
}

func (f *Fox) placeRelative(c Change) {
	r := &f.household.family.Home[indexOf(f.household.family.Home, c.Fox)]
	r.Out = c.Kind == ComeOut
	f.changed(c.Kind, meadow.Entry{Fox: f.household.portraitOf(*r)})
}

func (f *Fox) giveName(c Change) {
	m := &f.household.family
	var from string
	switch away, friend := indexOf(m.Away, c.Fox), m.friend(c.Fox); {
	case c.Fox == f.now.Genes:
		f.takeName(c.Name)
		return
	case away >= 0:
		m.Away = slices.Clone(m.Away)
		from = m.Away[away].nameBeforeGenes()
		m.Away[away].Name = c.Name
	case friend >= 0:
		m.Friends = slices.Clone(m.Friends)
		m.Friends[friend].Name = c.Name
	default:
		r := f.household.member(c.Fox)
		from = r.nameBeforeGenes()
		r.Name = c.Name
	}
	f.household.meadow.Rename(c.Fox, from, c.Name)
	f.changed(c.Kind, meadow.Entry{})
}
