package meadow

import (
	"cmp"
	"slices"
	"time"

	"foxling/pet/gene"
)

// An occasion is what makes two entries the same thing happening again.
type occasion struct {
	kind     EntryKind
	id, coat string
	count    int
	who      gene.Genome
}

func (e Entry) occasion() occasion {
	o := occasion{kind: e.Kind, id: e.ID}
	switch e.Kind {
	case EntryFriend, EntryBond, EntryRequest, EntryStory:
		o.count = e.Count
	case EntryElder, EntryGrowth:
		o.coat = e.Fox.Coat
	case EntryKit:
		o.who = e.Fox.Genes
	case EntryFriendFox:
		if e.ID != CameAgain {
			o.who = e.Fox.Genes
		}
	}
	return o
}

// besideGifts are the other kinds whose firsts do not put off a gift.
var besideGifts = []EntryKind{EntryRequest, EntryFriendFox, EntryLetter, EntryRelative}

// Note writes an entry under today's date, and marks it if it is a first.
func (m *Meadow) Note(e Entry) {
	if !m.Begun() {
		return
	}
	e.Date, e.First = m.date, !m.firsts[e.occasion()]
	m.now.Journal, m.fresh = append(m.now.Journal, e), append(m.fresh, e)
	m.revision++
	if e.First {
		if m.firsts[e.occasion()] = true; !e.Kind.FollowsDeed() && !slices.Contains(besideGifts, e.Kind) { // or a busy player would never have the quiet days that gifts wait for
			m.now.LastFirst = m.now.Days
		}
	} else if m.ordinary++; m.ordinary >= 2*m.tuning.OrdinaryLines {
		m.thin()
	}
}

// thin keeps the firsts, the newest ordinary entries, and one in four of the lines before. So the
// further back a day is, the less is left of it. A day's visits are one line, and stay or go together.
func (m *Meadow) thin() {
	const oneIn = 4
	all, newest := m.now.Journal, len(m.now.Journal)
	for left := m.tuning.OrdinaryLines; left > 0; newest-- {
		if !all[newest-1].First {
			left--
		}
	}
	kept, lines := make([]Entry, 0, len(all)+1), 0
	var visited time.Time
	var visitsStay bool
	for i, e := range all {
		stays := e.First || i >= newest
		switch {
		case stays:
		case e.Kind != EntryVisitor:
			lines++
			stays = lines%oneIn == 0
		case !e.Date.Equal(visited):
			lines++
			visited, visitsStay = e.Date, lines%oneIn == 0 || e.Date.Equal(all[newest].Date)
			fallthrough
		default:
			stays = visitsStay
		}
		if stays {
			kept = append(kept, e)
		} else {
			m.ordinary--
		}
	}
	m.now.Journal = kept
}

// Rename gives a fox its new name in the entries about it, back to its hatch, and as a guest. Entries from before
// there were genes go by the name from, which is "" for a fox that they cannot be about.
func (m *Meadow) Rename(who gene.Genome, from, to string) {
	m.now.Journal, m.now.Expected = slices.Clone(m.now.Journal), copied(m.now.Expected)
	for i := len(m.now.Journal) - 1; i >= 0; i-- {
		e := &m.now.Journal[i]
		if e.Fox.Genes == who || from != "" && e.Fox.Genes == (gene.Genome{}) && e.Fox.Name == from && e.Kind != EntryElder {
			if e.Fox.Name = to; e.Kind == EntryHatch {
				break
			}
		}
	}
	for i, g := range m.now.Guests {
		if g.Fox.Genes == who {
			m.now.Guests[i].Fox.Name = to
		}
	}
	for i, e := range m.now.Expected {
		if e.Fox.Genes == who {
			m.now.Expected[i].Fox.Name = to
		}
	}
	m.revision++
}

// Redate moves on by whole days the newest entries, if they were written under a clock that had been
// set back. Call it when that clock is put forward again, before SetClock.
func (m *Meadow) Redate(by time.Duration) {
	from := len(m.now.Journal)
	for from > 0 && !m.now.Journal[from-1].Date.After(m.date) {
		from--
	}
	if from == 0 || from == len(m.now.Journal) {
		return
	}
	m.now.Journal = slices.Clone(m.now.Journal)
	days := m.now.Clock.Add(by).Truncate(fullDay).Sub(m.date)
	for i := range m.now.Journal[from:] {
		e := &m.now.Journal[from+i]
		e.Date = e.Date.Add(days)
	}
	m.revision++
}

// TakeEntries returns those noted since it was last called.
func (m *Meadow) TakeEntries() []Entry {
	fresh := m.fresh
	m.fresh = nil
	return fresh
}

// byWorth lists kinds from the least worth showing.
var byWorth = []EntryKind{
	EntryFind, EntryMonth, EntryBond, EntryHatch, EntryGrowth, EntryThing, EntrySeason, EntryKeepsake,
	EntryElder, EntryRelative, EntryFriend, EntryPlace, EntryGift, EntryFestival, EntryVisitor, EntryPostcard, EntryLetter, EntryFriendFox, EntryRequest, EntryWork,
}

func (e Entry) worth() int {
	worth := slices.Index(byWorth, e.Kind)
	if e.First && e.Kind != EntryFind {
		worth += len(byWorth) + 1
	}
	return worth
}

// isVisit reports whether an entry is of a visitor that had come before.
func (e Entry) isVisit() bool { return e.Kind == EntryVisitor && !e.First }

// subject is what an entry is about. The postcards of one place are told of in the same words.
func (e Entry) subject() string {
	if e.Kind == EntryPostcard {
		return PlaceOf(e.ID)
	}
	return cmp.Or(e.ID, string(e.Kind))
}

// Best picks the three entries that are most worth showing, the best first: firsts before the
// rest, the later before the earlier, no two about the same, one ordinary visit at most, and never all of one kind.
func Best(entries []Entry) (best []Entry) {
	const three = 3
	ranked := slices.Clone(entries)
	slices.Reverse(ranked)
	slices.SortStableFunc(ranked, func(a, b Entry) int { return cmp.Or(b.worth()-a.worth(), b.Date.Compare(a.Date)) })
	ofKind := map[EntryKind]int{}
	for _, e := range ranked {
		if len(best) < three && ofKind[e.Kind] < three-1 && !slices.ContainsFunc(best, func(b Entry) bool { return b.subject() == e.subject() || b.isVisit() && e.isVisit() }) {
			best = append(best, e)
			ofKind[e.Kind]++
		}
	}
	return best
}
