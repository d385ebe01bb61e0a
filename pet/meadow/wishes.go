package meadow

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// MostWishes is how many a fox can have in a day.
const MostWishes = 3

// daysBetween is the least from one day on which a wish comes to the next.
const daysBetween = 8

// Want is what grants a wish. wishes.toml explains each.
type Want string

// The wants.
const (
	WantMoment  Want = "moment"
	WantStroke  Want = "stroke"
	WantFetch   Want = "fetch"
	WantWeather Want = "weather"
	WantTreat   Want = "treat"
	WantThing   Want = "thing"
	WantWear    Want = "wear"
	WantPlace   Want = "place"
	WantFriend  Want = "friend"
	WantTrick   Want = "trick"
	WantLesson  Want = "lesson"
	WantBath    Want = "bath"
	WantHide    Want = "hide"
	WantGame    Want = "game"
)

// Wanted is one of today's wishes.
type Wanted struct {
	ID      string
	For     Want
	Subject string // the id of the one treat, thing, place and so on that grants it, or ""
	Granted bool
}

// wanted is a Wanted as it is saved.
type wanted struct {
	ID      string `json:"id"`
	Subject string `json:"subject,omitempty"`
	Granted bool   `json:"granted,omitzero"`
}

// Wisher is what sways a fox's wishes, and which of them can be granted.
type Wisher struct {
	Stage, Temperament, Weather string
	Hatchling                   bool      // it has not slept yet
	Pupil                       bool      // it can have a lesson today
	Travels                     bool      // there is time today for any short trip
	Trick                       string    // the newest that it knows, or ""
	Loves                       [2]string // as far as the player has found out
	Loathes                     string
	FamilyDay                   bool // today an egg is ready, or the next wild friend is due
}

// FadeWishes hides those that are left, or brings them back, as after a sleep that was only a nap.
func (m *Meadow) FadeWishes(faded bool) {
	if faded != m.now.Faded {
		m.now.Faded = faded
		m.revision++
	}
}

// KeepWishes drops those of today's that are open, and that another fox could not have.
func (m *Meadow) KeepWishes(fox Wisher) {
	m.now.Wishes = keep(m.now.Wishes, func(open wanted) bool {
		w := catalogue().wishes[open.ID]
		if open.Granted || w == nil {
			return true
		}
		personal := w.For == WantPlace || w.For == WantTrick || w.For == WantLesson
		return allows(w.Stages, fox.Stage) && (!personal || slices.Contains(m.subjects(w, fox), open.Subject))
	})
	m.revision++
}

// WishedToday reports whether Wish has been called on this day.
func (m *Meadow) WishedToday() bool { return m.now.WishDay == m.now.Days }

// Wish draws a fox's wishes for the day, each for something different. One was never granted, if there is such
// a one; the others are by choice old ones that have had their rest, so that the new ones last. A day
// that is eventful has just one, an old one by choice, if yesterday's were heeded. It reports whether one is for a bath.
func (m *Meadow) Wish(fox Wisher) (bath bool) {
	count := m.tuning.LeastWishes + m.drawOfDay(forWishCount, 0).below(MostWishes-m.tuning.LeastWishes+1)
	if fox.Hatchling {
		count = 1
	}
	heeded := slices.ContainsFunc(m.now.Wishes, func(w wanted) bool { return w.Granted })
	m.now.Wishes, m.now.WishDay, m.now.Faded = nil, m.now.Days, false
	m.revision++
	ranked, taken := m.rankWishes(fox), make([]Want, 0, MostWishes)
	take := func(upTo int, suits func(*Wish) bool) {
		for _, w := range ranked {
			if len(taken) < upTo && !slices.Contains(taken, w.For) && suits(w) {
				if subjects := m.subjects(w, fox); len(subjects) > 0 {
					taken = append(taken, w.For)
					m.now.Wishes = append(m.now.Wishes, wanted{ID: w.ID, Subject: subjects[m.drawOfDay(forSubject, w.key).below(len(subjects))]})
				}
			}
		}
	}
	fresh := func(w *Wish) bool { return !m.now.Done.Has(DeedWish, w.ID) }
	eventful := heeded && !fox.Hatchling && (fox.FamilyDay || m.eventful())
	if eventful {
		count = 1
	} else {
		take(1, func(w *Wish) bool { return w.For != WantGame && fresh(w) && (!fox.Hatchling || w.For == WantMoment) })
	}
	rested := func(w *Wish) bool {
		rest := m.tuning.WishRest
		if !slices.Contains(w.Fond, fox.Temperament) {
			rest *= 2
		}
		day, came := m.now.Wished[w.ID]
		return !came || m.now.Days-day >= rest
	}
	take(count, func(w *Wish) bool { return (w.For == WantGame || !fresh(w)) && rested(w) })
	take(1, func(*Wish) bool { return true })
	if heeded && m.now.Asked == 0 && simple(ranked) >= leastSimple { // until the stories begin, unless it would use up what the rest of the week needs
		take(min(count, m.tuning.LeastWishes), fresh)
	}

	if i := slices.Index(taken, WantPlace); i >= 0 { // last, as the others need the fox at home
		last := len(taken) - 1
		m.now.Wishes[i], m.now.Wishes[last] = m.now.Wishes[last], m.now.Wishes[i]
	}
	if len(m.now.Wishes) > 0 {
		wished := map[string]int{}
		maps.Copy(wished, m.now.Wished)
		for _, w := range m.now.Wishes {
			wished[w.ID] = m.now.Days
		}
		m.now.Wished = wished
	}
	return slices.Contains(taken, WantBath)
}

// eventful reports whether the day has a scene of its own to come: a chapter that has just been asked for and is
// at hand, a meeting, or a festival's game for the first time.
func (m *Meadow) eventful() bool {
	if slices.ContainsFunc(m.requests(), func(r Request) bool { return r.New && (r.Ready || r.Best().AtHand(m.now.Acorns)) }) {
		return true
	}
	return m.now.Days == m.now.Met+m.tuning.MeetingGap && m.dueMeetings() != nil ||
		m.sky.Festival != "" && m.date.Day() == m.tuning.festivalOn(m.date, m.now.South).Day && !m.now.Done.Has(DeedFestival, m.sky.Festival)
}

// leastSimple wishes must be left for a fox to have a second new one in a day.
const leastSimple = 6

// simple counts the wishes that any player can grant on any day.
func simple(wishes []*Wish) (n int) {
	for _, w := range wishes {
		if w.For == WantMoment || w.For == WantStroke || w.For == WantFetch {
			n++
		}
	}
	return n
}

// rankWishes shuffles those that suit the fox and the season and have not come lately, with a fond one likelier to be early.
func (m *Meadow) rankWishes(fox Wisher) []*Wish {
	type ranked struct {
		*Wish
		wait float64
	}
	all := make([]ranked, 0, len(AllWishes()))
	for i := range AllWishes() {
		w := &AllWishes()[i]
		if day, lately := m.now.Wished[w.ID]; lately && m.now.Days-day < daysBetween || !allows(w.Stages, fox.Stage) || !allows(w.Seasons, m.sky.Season) {
			continue
		}
		wait := -math.Log(1 - m.drawOfDay(forWish, w.key).share())
		if slices.Contains(w.Fond, fox.Temperament) {
			wait /= m.tuning.Fondness
		}
		all = append(all, ranked{w, wait})
	}
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Compare(a.wait, b.wait) })
	wishes := make([]*Wish, len(all))
	for i, r := range all {
		wishes[i] = r.Wish
	}
	return wishes
}

// allows holds for one of a list, and for anything if that is empty.
func allows[T comparable](list []T, one T) bool { return len(list) == 0 || slices.Contains(list, one) }

// subjects lists what could grant a wish today with what the player has. One that needs no subject lists "".
func (m *Meadow) subjects(w *Wish, fox Wisher) []string {
	possible, subject := true, w.Of
	switch w.For {
	case WantTreat:
		if len(m.now.Pantry) == 0 {
			return nil
		}
		free := m.unasked(m.now.Pantry)
		return keep(catalogue().treats, func(id string) bool { return m.suitsTreatWish(id, w.Of, fox, free) })
	case WantWear:
		return keep(m.now.Finery, func(id string) bool { return catalogue().slots[id] == w.Of })
	case WantFriend:
		return keep(catalogue().visitorIDs, func(id string) bool { return m.hasMet(id) && m.inSeason(id) })
	case WantPlace:
		if !fox.Travels || !m.Knows(Trips) {
			return nil
		}
		return m.outings(m.tuning.ShortTrip, true)
	case WantWeather:
		possible = fox.Weather != w.Of
	case WantThing:
		possible = m.owns(w.Of)
	case WantTrick:
		possible, subject = fox.Trick != "", fox.Trick
	case WantLesson:
		possible = fox.Pupil && m.Knows(Lessons)
	case WantBath:
		possible = m.Knows(Bath)
	case WantHide:
		possible = m.Knows(Hiding)
	case WantGame:
		possible = m.now.Days > len(Features) && m.drawOfDay(forWishCount, 1).chance(m.tuning.GameWishes)
	case WantMoment, WantStroke, WantFetch:
	}
	if !possible {
		return nil
	}
	return []string{subject}
}

func keep[T any](ids []T, wanted func(T) bool) (kept []T) {
	for _, id := range ids {
		if wanted(id) {
			kept = append(kept, id)
		}
	}
	return kept
}

func (m *Meadow) suitsTreatWish(id, of string, fox Wisher, free Pantry) bool {
	dish, isDish := catalogue().dishes[id]
	cookable := isDish && free.Holds(dish.Of) && m.Knows(Kitchen)
	if id == fox.Loathes || free[id] == 0 && !cookable {
		return false
	}
	switch cooked := m.now.Done.Has(DeedCook, id); of {
	case "crop":
		return !isDish
	case "dish":
		return cooked
	case "new":
		return isDish && !cooked
	case "loved":
		return slices.Contains(fox.Loves[:], id)
	}
	return id == of
}

// wishes leaves out those that this build does not know.
func (m *Meadow) wishes() (all []Wanted) {
	for _, w := range m.now.Wishes {
		if wish := catalogue().wishes[w.ID]; wish != nil && !m.now.Faded {
			all = append(all, Wanted{w.ID, wish.For, w.Subject, w.Granted})
		}
	}
	return all
}

// OpenWish is today's wish for something, unless there is none or it has been granted.
func (m *Meadow) OpenWish(want Want) (Wanted, bool) {
	for _, w := range m.now.Wishes {
		if wish := catalogue().wishes[w.ID]; wish != nil && wish.For == want && !w.Granted && !m.now.Faded {
			return Wanted{ID: w.ID, For: want, Subject: w.Subject}, true
		}
	}
	return Wanted{}, false
}

// WishedTreat is the one that the fox is waiting for, or "".
func (m *Meadow) WishedTreat() string {
	w, _ := m.OpenWish(WantTreat)
	return w.Subject
}

// Grant marks today's wish for something, if it is for that subject or for any, and reports whether there was one.
// It pays, and after every so many the fox gives a furnishing in thanks.
func (m *Meadow) Grant(want Want, subject string, fox Portrait) bool {
	w, open := m.OpenWish(want)
	if !open || w.Subject != "" && w.Subject != subject {
		return false
	}
	m.now.Wishes[slices.IndexFunc(m.now.Wishes, func(own wanted) bool { return own.ID == w.ID })].Granted = true
	m.Meet(Wishes)
	m.pocket(m.tuning.ForWish)
	if m.Did(Deed{Kind: DeedWish, ID: w.ID, With: w.Subject, Acorns: m.tuning.ForWish}) {
		m.Note(Entry{Kind: EntryWish, ID: w.ID, With: w.Subject, Fox: fox})
	}
	countUp(&m.now.Unthanked, 1)
	m.thank(fox)
	return true
}

// thank gives the next furnishing that is neither sold nor a work. Each takes more wishes than the one before.
func (m *Meadow) thank(fox Portrait) {
	due := m.tuning.ThanksAfter
	for _, f := range Furnishings() {
		switch {
		case f.Start || f.Price > 0 || IsWork(f.ID) || LeftBy(f.ID) != "":
		case m.hasForDen(f.ID):
			due += m.tuning.ThanksSlower
		case m.now.Unthanked < due || !m.Knows(Den):
			return
		default:
			m.now.Unthanked, m.now.ForDen = 0, append(slices.Clip(m.now.ForDen), f.ID)
			m.Did(Deed{Kind: DeedThanks, ID: f.ID})
			m.Note(Entry{Kind: EntryThanks, ID: f.ID, Fox: fox})
			return
		}
	}
}
