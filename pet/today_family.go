package pet

import (
	"slices"

	"foxling/pet/gene"
)

// family adds the egg, a new friend and the oldest letter, and suggests a first egg.
func (t *today) family(f *Fox) {
	m := &f.household.family
	if m.Nest != (nest{}) {
		ready := f.Against(Change{Kind: HatchKit}) == ""
		t.add(Line{Kind: LineNest, With: m.Nest.Parents[0].Name, Done: !ready, New: ready})
	}
	if i := m.friend(m.NewFriend); i >= 0 && m.NewFriend != (gene.Genome{}) {
		t.add(Line{Kind: LineFriendFox, ID: m.Friends[i].Lives, With: m.Friends[i].Name, Fox: m.NewFriend, New: true})
	} else if m.NextEgg == 0 && f.canPair() {
		t.suggested = append(t.suggested, len(t.lines))
		t.add(Line{Kind: LineEgg, New: true})
	}
	if len(m.Letters) > 0 {
		l := m.Letters[0]
		t.add(Line{Kind: LineLetter, ID: l.Place, With: l.From.Name, Count: l.Number, Fox: l.From.Genes})
	}
}

// tripForAFriend offers one that there is time for, if it would bring a friend.
func (t *today) tripForAFriend(f *Fox) {
	m := f.household.meadow
	longest := m.Longest(f.timeToTravel())
	near := slices.DeleteFunc(slices.Clone(t.Places), func(place string) bool { return m.Hours(place) > longest })
	if f.friendDue(0) && len(near) > 0 {
		t.add(Line{Kind: LineTrip, ID: f.household.placeForAFriend(near)})
	}
}
