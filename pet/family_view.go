package pet

import (
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// Family is all that windows draw the companion's relatives and friends from. It must not be changed.
type Family struct {
	Home    []Relative // in the meadow, without the companion; at most MostAtHome-1
	Away    []Relative // in the order in which they moved out
	Friends []Friend   // oldest first
	Nest    Nest       // zero unless there is an egg
	Letters []Letter   // unread, oldest first
	Found   []string   // the keys of the variants that the family or a friend has shown

	Room        int // how many more could live at home
	NightsToEgg int // until there can be another
}

// Relative is one of the family.
type Relative struct {
	meadow.Portrait
	Parents     Parents
	Nights      int
	Temperament Temperament
	BondLevel   int
	Tricks      int    // that it knows
	Out         bool   // it is on the desktop
	Lives       string // the place that it has moved to, or ""
}

// Friend is a wild fox, or one from a card.
type Friend struct {
	meadow.Portrait
	Lives string // the place where it was met; "" for one from a card
}

// Nest is an egg.
type Nest struct {
	Parents Parents
	Ready   bool // it can be hatched
}

var noFamily = new(Family)

// Family is the same pointer until something changes. It is empty while the classic fox is shown.
func (h *Household) Family() *Family {
	if !h.shown.resident() {
		return noFamily
	}
	if h.familyView != nil {
		return h.familyView
	}
	m := &h.family
	v := &Family{
		Letters: m.Letters, Found: m.Found, Room: MostAtHome - m.headcount(), NightsToEgg: max(m.NextEgg-m.Nights, 0),
		Nest: Nest{Parents: m.Nest.Parents, Ready: h.shown.Against(Change{Kind: HatchKit}) == ""},
	}
	for _, r := range m.Home {
		v.Home = append(v.Home, h.relativeOf(r))
	}
	v.Away = slices.Grow(v.Away, len(m.Away))
	for _, r := range m.Away {
		v.Away = append(v.Away, h.relativeOf(r))
	}
	for _, f := range m.Friends {
		v.Friends = append(v.Friends, Friend{h.friendNow(f), f.Lives})
	}
	h.familyView = v
	return v
}

func (h *Household) relativeOf(r relative) Relative {
	r = r.aged(h.family.Nights)
	v := Relative{
		Portrait: h.portraitOf(r), Parents: r.Parents, Nights: r.Nights, Temperament: r.Nature.Temperament,
		BondLevel: r.Bond.level(), Out: r.Out, Lives: r.Lives,
	}
	for _, l := range r.Bond.lessons() {
		if l.Known {
			v.Tricks++
		}
	}
	return v
}

// AsRelative is a living companion as the rest of the family are shown. It reports false for any other fox.
func (f *Fox) AsRelative() (Relative, bool) {
	if !f.resident() || !lives(f.now.State) {
		return Relative{}, false
	}
	r := f.asRelative()
	r.Out = f.now.Place == Desktop
	return f.household.relativeOf(r), true
}

// Code is that of a living companion's card, and "" for any other fox.
func (v View) Code() string {
	if v.Pace != Companion || !v.Alive {
		return ""
	}
	return gene.Code{Stage: string(v.Stage), Coat: string(v.Coat), Trait: string(v.Trait), Genes: v.Genes}.String()
}
