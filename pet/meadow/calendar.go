package meadow

import (
	"math"
	"time"
)

const fullDay = 24 * time.Hour

// northernMonth is the month that has the same season in the north.
func northernMonth(m time.Month, south bool) time.Month {
	if south {
		return (m+5)%12 + 1
	}
	return m
}

// SeasonOn tells the season of a date. In the north, spring begins with March.
func SeasonOn(date time.Time, south bool) Season {
	return [...]Season{"winter", "spring", "summer", "autumn"}[northernMonth(date.Month(), south)%12/3]
}

func (t Tuning) festivalOn(date time.Time, south bool) Festival {
	_, month, day := date.Date()
	for _, f := range Festivals() {
		if f.Month == northernMonth(month, south) && day >= f.Day && day < f.Day+t.FestivalDays {
			return f
		}
	}
	return Festival{}
}

// moonOn is the mean phase on the evening of a date, in eighths.
func moonOn(date time.Time) int {
	const (
		aNewMoon = 947182440 // 6 January 2000, 18:14 UTC
		lunation = 29.530588853 * 86400
	)
	months := float64(date.Add(18*time.Hour).Unix()-aNewMoon) / lunation
	return int(math.Round(8*(months-math.Floor(months)))) % 8
}

func (t *Tuning) lightAt(afterMidnight time.Duration) Light {
	switch {
	case afterMidnight < t.Dawn || afterMidnight >= t.Dark:
		return "night"
	case afterMidnight < t.Daylight:
		return "dawn"
	case afterMidnight < t.Dusk:
		return "day"
	}
	return "dusk"
}

// readCalendar works out the date and the sky from the clock, and nothing follows from it.
func (m *Meadow) readCalendar() {
	began := m.now.Clock.Truncate(slot)
	m.toTurn = slot - m.now.Clock.Sub(began)
	if date, south := began.Truncate(fullDay), m.now.South; m.sky == (Sky{}) || !date.Equal(m.date) || south != m.sky.South {
		m.date, m.sky = date, Sky{Season: SeasonOn(date, south), Moon: moonOn(date), Festival: m.tuning.festivalOn(date, south).ID, South: south}
	}
	m.sky.Light = m.tuning.lightAt(began.Sub(m.date))
}

// followCalendar begins a day at a date that the meadow has never reached. One that it has reached
// before, as after a clock was set back, begins a day only by a midnight that is lived through,
// and only once in 24 hours. So no change of clock or zone stalls the days or adds to them.
func (m *Meadow) followCalendar(lived bool) {
	date, sky, latest := m.date, m.sky, m.date
	if m.now.Latest.After(latest) {
		latest = m.now.Latest
	}
	if m.readCalendar(); m.sky != sky || !m.date.Equal(date) {
		m.revision++
	}
	if m.now.Latest = (time.Time{}); latest.After(m.date) {
		m.now.Latest = latest
	}
	switch {
	case m.date.After(latest):
		m.beginDay(Sky{Season: SeasonOn(latest, m.now.South), Festival: m.tuning.festivalOn(latest, m.now.South).ID})
	case lived && !m.date.Equal(date) && m.now.NextDay.Ready():
		m.beginDay(sky)
	}
}

func (m *Meadow) beginDay(yesterday Sky) {
	countUp(&m.now.Days, 1)
	m.now.NextDay.Take()
	m.now.Today = today{}
	if m.sky.Festival != yesterday.Festival {
		m.now.Joined = keep(m.now.Joined, func(id string) bool { return id != m.sky.Festival })
	}
	m.waitForPlaces()
	m.ask()
	m.unpackWares()
	m.noteCalendar(yesterday)
}

// noteCalendar notes a season or a festival that was not on before.
func (m *Meadow) noteCalendar(before Sky) {
	m.revision++
	if m.sky.Season != before.Season {
		m.Note(Entry{Kind: EntrySeason, ID: string(m.sky.Season)})
	}
	if m.sky.Festival != before.Festival && m.sky.Festival != "" {
		m.Note(Entry{Kind: EntryFestival, ID: m.sky.Festival})
		m.Award(m.tuning.festivalOn(m.date, m.now.South).Souvenir)
	}
}

// SetClock moves the meadow to another moment, given as UTC, with no time lived in between.
func (m *Meadow) SetClock(to time.Time) {
	if m.Begun() && !to.Equal(m.now.Clock) {
		m.now.Clock = to
		m.followCalendar(false)
	}
}

// SetSouth moves the meadow to a hemisphere.
func (m *Meadow) SetSouth(south bool) {
	if m.Begun() && south != m.now.South {
		before := m.sky
		m.now.South = south
		m.readCalendar()
		m.noteCalendar(before)
	}
}

// earliest is how much sooner than its turn a Ration may be taken: enough for any journey east.
const earliest = 14 * time.Hour

// A Ration allows something once for each 24 hours that are lived, whatever is done to a
// clock or a bedtime. It is the time until the next turn; one taken early puts off the next.
type Ration time.Duration

// FirstRation may be taken at once, and again no sooner than a whole day later.
const FirstRation = Ration(earliest)

// Pass follows time that was lived.
func (r *Ration) Pass(d time.Duration) { *r = max(*r-Ration(d), 0) }

// Ready reports whether it may be taken now.
func (r Ration) Ready() bool { return r <= Ration(earliest) }

// Take uses up one turn.
func (r *Ration) Take() { *r = min(*r+Ration(fullDay), Ration(2*fullDay)) }
