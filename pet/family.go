package pet

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/tune"
)

const (
	// MostAtHome is how many of the family live in the meadow, with the companion and any egg.
	MostAtHome = 5
	// These bound the save. Past the first nobody moves out, and past the second the oldest friend is forgotten.
	mostAway    = 2000
	mostFriends = 1000
	mostLetters = 3 // that wait to be read
)

// family is the companion's relatives and friends. Days are counted in its own Nights. Only Home is ever changed in place.
type family struct {
	// Nights rises with each night that the companion sleeps, and with each midnight while there is none.
	Nights  int        `json:"nights,omitzero"`
	Home    []relative `json:"home,omitempty"`
	Away    []relative `json:"away,omitempty"`    // in the order in which they moved out
	Friends []friend   `json:"friends,omitempty"` // oldest first
	Nest    nest       `json:"nest,omitzero"`
	Letters []Letter   `json:"letters,omitempty"` // unread, oldest first
	Found   []string   `json:"found,omitempty"`   // the keys of the variants that have been seen

	NextFriend int         `json:"next_friend,omitzero"`
	NextEgg    int         `json:"next_egg,omitzero"`   // 0 until there has been one
	NewFriend  gene.Genome `json:"new_friend,omitzero"` // whom the player has not looked at yet
}

// A relative is one of the family who is not the companion. It has no state and no needs.
type relative struct {
	self
	Since int    `json:"since,omitzero"` // the family's night as of which its age is given
	Wear  Outfit `json:"wear,omitzero"`
	Out   bool   `json:"out,omitzero"`   // on the desktop
	Lives string `json:"lives,omitzero"` // the place that it has moved to
	Wrote bool   `json:"wrote,omitzero"` // it has told of settling in there
}

// A friend is a wild fox, or one from a card.
type friend struct {
	meadow.Portrait
	Lives string `json:"lives,omitzero"` // the place where it was met; "" for one from a card
	Since int    `json:"since,omitzero"` // the family's night on which it was of that stage
}

// nest holds an egg, or is zero.
type nest struct {
	Genes   gene.Genome `json:"genes"`
	Parents Parents     `json:"parents"`
	Laid    int         `json:"laid"`
}

// Letter is from one of the family who has moved out.
type Letter struct {
	From  meadow.Portrait `json:"from"`
	Place string          `json:"place"`
	// Number picks its words: 0 is the one that tells of settling in, and the others are below LettersOfAPlace.
	Number int `json:"number"`
}

// LettersOfAPlace is how many different letters come from one.
const LettersOfAPlace = 4

func (m family) clone() family {
	m.Home = append([]relative(nil), m.Home...)
	return m
}

func (m family) validate() error {
	err := cmp.Or(
		tune.Within("nights", m.Nights, 0, mostNights),
		tune.Within("the number at home", m.headcount(), 1, MostAtHome),
		tune.Within("the number away", len(m.Away), 0, mostAway),
		tune.Within("the number of friends", len(m.Friends), 0, mostFriends),
		tune.Within("next_friend", m.NextFriend, 0, 2*mostNights),
		tune.Within("next_egg", m.NextEgg, 0, 2*mostNights),
		tune.Within("nest.laid", m.Nest.Laid, 0, m.Nights),
	)
	if fault := validateName(m.Nest.Parents[0].Name); fault != nil && m.Nest != (nest{}) { // Today prints this, and a letter's
		err = cmp.Or(err, fmt.Errorf("the nest: %w", fault))
	}
	for _, l := range m.Letters {
		if fault := validateName(l.From.Name); fault != nil {
			err = cmp.Or(err, fmt.Errorf("a letter: %w", fault))
		}
	}
	for _, all := range [][]relative{m.Home, m.Away} {
		for i := range all {
			err = cmp.Or(err, all[i].validate(), tune.Within("since", all[i].Since, 0, m.Nights))
		}
	}
	for _, f := range m.Friends {
		err = cmp.Or(err, validateName(f.Name), tune.Within("friends.since", f.Since, 0, m.Nights))
	}
	return err
}

// headcount always keeps a place for the companion.
func (m *family) headcount() int {
	if m.Nest != (nest{}) {
		return len(m.Home) + 2
	}
	return len(m.Home) + 1
}

// eventful holds on the first day on which an egg can be hatched, or another wild friend be met.
func (m *family) eventful() bool {
	return m.Nest != (nest{}) && m.Nights == m.Nest.Laid+1 || m.NextFriend > 0 && m.Nights == m.NextFriend
}

// indexOf is that of the relative with some genes, or -1.
func indexOf(among []relative, who gene.Genome) int {
	for i := range among {
		if among[i].Genes == who {
			return i
		}
	}
	return -1
}

func (m *family) friend(who gene.Genome) int {
	return slices.IndexFunc(m.Friends, func(f friend) bool { return f.Genes == who })
}

// aged is the relative as of the family's night.
func (r relative) aged(night int) relative {
	if night > r.Since {
		r.Nights, r.Since = min(r.Nights+night-r.Since, mostNights), night
		r.Bond.beginDay()
	}
	return r
}

// find notes the variants that a fox shows.
func (m *family) find(g gene.Genome) {
	for _, v := range g.Traits() {
		if !slices.Contains(m.Found, v.Key()) {
			m.Found = append(slices.Clip(m.Found), v.Key())
		}
	}
}

// with and without leave the list that they are given as it is. An empty one is nil, as after loading.
func with[T any](list []T, more T) []T { return append(slices.Clip(list), more) }

func without[T any](list []T, i int) []T {
	return append(append([]T(nil), list[:i]...), list[i+1:]...)
}

// chance keeps the family's draws apart. Add new ones at the end.
type chance uint64

const (
	forFriend chance = iota + 1
	forEgg
	forKit
	forMorning
	forPreview
)

// luck depends only on the meadow's seed, the night and what is asked, never on the draws before it.
func (h *Household) luck(what chance, about uint64) *rand.Rand {
	ofNight := rand.NewPCG(^h.meadow.Seed(), uint64(h.family.Nights)<<8|uint64(what)).Uint64()
	return rand.New(rand.NewPCG(ofNight, about))
}

// familyChanged follows whatever changes the FamilyView.
func (h *Household) familyChanged() {
	h.familyView = nil
	h.familyRevision++
}
