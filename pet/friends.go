package pet

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/name"
)

// wildFox draws a grown one with no name, that lives at a place or at none for "".
func (h *Household) wildFox(roll *rand.Rand, place string) meadow.Portrait {
	return meadow.Portrait{Stage: string(Grown), Coat: string(Coats[roll.IntN(len(Coats))]), Genes: h.tuning.Companion.Genes.Wild(roll, place)}
}

// friendDue reports whether a trip that ends now would bring a friend, and has been due to for so many nights.
func (f *Fox) friendDue(overdue int) bool {
	m := &f.household.family
	return !f.stage().before(Grown) && m.Nights >= m.NextFriend+overdue
}

// meetWildFox follows a trip on which the fox has made a friend.
func (h *Household) meetWildFox(place string) {
	t, roll := h.tuning.Companion.Family, h.luck(forFriend, 0)
	met := h.wildFox(roll, place)
	met.Name = h.friendsName(roll.IntN)
	h.family.NextFriend = h.family.Nights + t.FriendEvery - 1 + roll.IntN(2)
	h.befriend(friend{Portrait: met, Lives: place, Since: h.family.Nights}, meadow.MetWild)
}

// friendsName picks one that no recent friend has.
func (h *Household) friendsName(below func(int) int) string {
	var used []string
	for _, f := range h.family.Friends[max(len(h.family.Friends)-len(h.wildNames), 0):] {
		used = append(used, f.Name)
	}
	free := unused(h.wildNames, used)
	return free[below(len(free))]
}

// befriend adds a friend, or brings one up to date.
func (h *Household) befriend(f friend, how string) {
	m := &h.family
	if i := m.friend(f.Genes); i >= 0 {
		m.Friends = without(m.Friends, i)
	}
	m.NewFriend = f.Genes
	m.Friends = with(m.Friends[max(len(m.Friends)+1-mostFriends, 0):], f)
	m.find(f.Genes)
	h.meadow.Note(meadow.Entry{Kind: meadow.EntryFriendFox, ID: how, With: f.Lives, Fox: h.friendNow(f)})
	h.familyChanged()
}

// friendNow is a friend as it is today. One that was a kit on its card grows up.
func (h *Household) friendNow(f friend) meadow.Portrait {
	if life := &h.tuning.Companion.Life; Stage(f.Stage).before(Grown) {
		nights := h.family.Nights - f.Since
		if Stage(f.Stage) == Young {
			nights += life.YoungAfter
		}
		f.Stage = string(life.stage(min(nights, life.GrownAfter)))
	}
	return f.Portrait
}

// Invitation is a fox from a card.
type Invitation struct {
	gene.Code
	Name string // "" if only the code came; one that [name.Clean] refuses counts as none
}

// CodeOf is what the card of a fox says of it.
func CodeOf(p meadow.Portrait) gene.Code {
	return gene.Code{Stage: p.Stage, Coat: p.Coat, Trait: p.Trait, Genes: p.Genes}
}

// Invite makes a fox from a card a friend, who comes as soon as the player is there. It answers with Invited, or refuses.
func (f *Fox) Invite(i Invitation) []Event {
	if i.Genes == (gene.Genome{}) { // those stand for nobody, so it gets a tag, and always the same
		own := newDice(0)
		i.Genes = gene.Plain(own.roll())
	}
	return f.answer(invite, i)
}

func (f *Fox) againstGuest(i Invitation) Refusal {
	switch h := f.household; {
	case !f.resident():
		return notForClassic
	case !h.meadow.Begun():
		return NoMeadow
	case h.isKin(i.Genes):
		return ownCard
	}
	return ""
}

func (f *Fox) welcome(_ context.Context, with ...any) bool {
	return f.againstGuest(with[0].(Invitation)) == ""
}

func (f *Fox) unwelcome(ctx context.Context, with ...any) bool { return !f.welcome(ctx, with...) }

func (f *Fox) refuseGuest(i Invitation) { f.refuse(f.againstGuest(i)) }

func (f *Fox) invite(i Invitation) {
	h := f.household
	var known friend
	if at := h.family.friend(i.Genes); at >= 0 {
		known = h.family.Friends[at]
	}
	given, _ := name.Clean(i.Name)
	guest := meadow.Portrait{Name: cmp.Or(given, known.Name), Stage: i.Stage, Coat: i.Coat, Trait: i.Trait, Genes: i.Genes}
	if guest.Name == "" {
		guest.Name = h.friendsName(func(n int) int { return i.Genes.Tag() % n })
	}
	met := friend{Portrait: guest, Lives: known.Lives, Since: h.family.Nights}
	if known.Name != "" && !Stage(h.friendNow(known).Stage).before(Stage(i.Stage)) { // an old card makes nobody younger, not by a night
		met.Stage, met.Since, met.Coat = known.Stage, known.Since, cmp.Or(known.Coat, i.Coat)
	}
	h.befriend(met, meadow.MetByCard)
	guest = h.friendNow(met)
	h.meadow.Expect(meadow.Expected{ID: meadow.FriendFoxID, Fox: guest, Invited: true})
	f.heed()
	f.events = append(f.events, Event{Kind: Invited, Who: guest})
}

func (h *Household) noticeFriend() {
	h.family.NewFriend = gene.Genome{}
	h.familyChanged()
}

// placeForAFriend is where, among some places, the most variants are at home that have not been found.
func (h *Household) placeForAFriend(places []string) string {
	unfound := map[string]int{}
	for _, v := range gene.All() {
		if !slices.Contains(h.family.Found, v.Key()) {
			unfound[v.Home]++
		}
	}
	turn := h.family.NextFriend % len(places) // so that places take turns once all are found
	return slices.MaxFunc(slices.Concat(places[turn:], places[:turn]), func(a, b string) int { return unfound[a] - unfound[b] })
}
