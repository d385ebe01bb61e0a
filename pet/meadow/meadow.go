package meadow

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// slot is the meadow's step. All that happens by itself happens as one turns to the next,
// so it makes no difference in what pieces time is handed over.
const slot = 20 * time.Minute

// lastYear is where the clock goes back by whole cycles of the calendar, as a save holds only four digits.
const lastYear = 9900

// Meadow is where a household's residents live. Until Begin, nothing happens in it.
// Use it from one goroutine at a time.
type Meadow struct {
	now    Saved
	tuning Tuning

	// What follows from now.
	date     time.Time
	sky      Sky
	toTurn   time.Duration // left of this slot
	lured    []lure
	firsts   map[occasion]bool
	ordinary int // entries that are no firsts

	// What it has been told.
	feats   Feats
	raining bool
	waited  time.Duration // by the visitors whose requests are ready

	revision int
	view     *View
	fresh    []Entry // not yet taken
	deeds    []Deed  // likewise
}

// Around is how things stand with the fox while time passes.
type Around struct {
	Rain    bool
	Alone   bool // it is up, and no screen shows it in the meadow
	Watched bool // it is idle, and in plain sight in the meadow
	Present bool // it lives, and the player has Foxling open
	Fox     Portrait
	Elders  []Portrait // those that have retired
}

// Resume goes on from s, which must be valid.
func Resume(s Saved, t Tuning) *Meadow {
	m := &Meadow{tuning: t}
	m.resume(s)
	return m
}

// Replace makes the meadow the one that s, which must be valid, was taken from.
func (m *Meadow) Replace(s Saved) {
	*m = Meadow{tuning: m.tuning, feats: m.feats, revision: m.revision + 1}
	m.resume(s)
}

func (m *Meadow) resume(s Saved) {
	m.now, m.firsts = s.clone(), map[occasion]bool{}
	for _, e := range s.Journal {
		if e.First {
			m.firsts[e.occasion()] = true
		} else {
			m.ordinary++
		}
	}
	if m.Begun() {
		m.now.Clock = m.now.Clock.UTC()
		m.readCalendar()
		m.setLures()
	}
}

// Begun reports whether the meadow's time runs.
func (m *Meadow) Begun() bool { return m.now.Days > 0 }

// Seed is what all of its luck follows from.
func (m *Meadow) Seed() uint64 { return m.now.Seed }

// Days counts those that have begun.
func (m *Meadow) Days() int { return m.now.Days }

// ToNextSlot is the time until anything can next happen by itself, such as midnight.
func (m *Meadow) ToNextSlot() time.Duration { return m.toTurn }

// Begin starts the meadow's time at a moment of the companion's own clock, given as UTC.
func (m *Meadow) Begin(at time.Time, south bool, seed uint64) {
	m.now.Clock, m.now.South, m.now.Seed, m.now.Acorns = at, south, seed, m.tuning.Purse
	m.readCalendar()
	m.beginDay(Sky{})
	m.now.NextDay = Ration(m.date.Add(fullDay).Sub(at))
	m.setLures()
	m.Welcome()
}

// Pass lets time go by. It allocates nothing unless something happens.
func (m *Meadow) Pass(d time.Duration, a Around) {
	m.now.ToFeature, m.raining = max(m.now.ToFeature-d, 0), a.Rain
	if a.Rain && d > 0 {
		m.water()
	}
	m.admitExpected(a)
	for m.Begun() && d > 0 {
		step, awaited := min(d, m.toTurn), m.now.Welcome > 0
		if awaited {
			step = min(step, m.now.Welcome)
		}
		callers := m.awaited(a)
		if callers != nil {
			step = min(step, m.tuning.CallWithin-m.waited)
		}
		tempted := a.Watched && m.untried() != [Spots]bool{}
		if tempted {
			step = min(step, m.tuning.WatchedPlayEvery-(slot-m.toTurn)%m.tuning.WatchedPlayEvery)
		}
		m.now.Welcome, m.now.Unheeded = max(m.now.Welcome-step, 0), min(m.now.Unheeded+step, fullDay)
		d, m.toTurn, m.now.Clock = d-step, m.toTurn-step, m.now.Clock.Add(step)
		if into := slot - m.toTurn; tempted && into%m.tuning.WatchedPlayEvery == 0 {
			if spot := m.draw(forPlaything, uint64(into)).below(Spots); on(m.now.Guests, spot) < 0 {
				m.PlayWith(m.now.Out[spot], a.Fox)
			}
		}
		if m.now.NextDay.Pass(step); m.toTurn == 0 {
			m.turn(a)
		}
		if awaited && m.now.Welcome == 0 {
			m.welcome(a)
		}
		m.followCallers(step, callers)
	}
}

func (m *Meadow) turn(a Around) {
	m.now.Slots++
	if m.now.Clock.Year() >= lastYear {
		m.now.Clock = m.now.Clock.AddDate(-4000, 0, 0)
	}
	m.followCalendar(true)
	m.followSprouts()
	m.endStays(a)
	m.admit(a)
	if a.Alone && m.draw(forPlay, 0).chance(m.tuning.Plays*float64(slot)/float64(fullDay)) {
		m.PlayWith(m.now.Out[m.draw(forPlaything, 0).below(Spots)], a.Fox)
	}
}

// Saved returns the meadow as it is now. The journal is shared, so it costs the same at any age.
func (m *Meadow) Saved() Saved { return m.now.clone() }

// Revision rises with every change to the View.
func (m *Meadow) Revision() int { return m.revision }

// View is the same pointer until something changes.
// It leaves out the things, visitors and postcards that this build does not know.
func (m *Meadow) View() *View {
	if m.view != nil && m.view.Revision == m.revision {
		return m.view
	}
	s, spare := m.Saved(), m.spare()
	maps.DeleteFunc(s.Friends, func(id string, _ Friend) bool { return catalogue().visitors[id] == nil })
	m.view = &View{
		Sky: m.sky, Date: m.date, Revision: m.revision, Acorns: s.Acorns, Untried: m.untried(),
		Owned: slices.DeleteFunc(s.Owned, func(id string) bool { return !isThing(id) }),
		Wares: m.wares(), Guests: shown(s.Guests), Traces: shown(s.Traces), Friends: s.Friends, Journal: s.Journal,
		TripDays: s.TripDays, Postcards: slices.DeleteFunc(copied(s.Postcards), Card.unknown), Prospects: m.prospects(),
		Features: s.Features, Newest: s.Today.Feature, Done: s.Done, Wishes: m.wishes(),
		Beds: m.beds(), Seeds: m.seeds(), NextCrop: m.nextCrop(), Pantry: s.Pantry, Spare: spare, Free: m.unasked(spare), Told: s.Told, Muddled: s.Muddled,
		ForDen: m.forDen(), Room: m.room(), Making: m.Making(),
		Requests: m.requests(), Meeting: m.meeting(), Landmarks: strings.Join(m.landmarks(), " "), Festivals: m.pastFestivals(), Joined: s.Joined,
	}
	for _, p := range m.openPlaces() {
		m.view.Places = append(m.view.Places, p.ID)
	}
	m.showWardrobe(m.view)
	for spot, id := range s.Out {
		if isThing(id) {
			m.view.Out[spot] = id
		}
	}
	return m.view
}
