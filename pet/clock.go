package pet

import (
	"cmp"
	"time"

	"foxling/pet/meadow"
	"foxling/pet/tune"
)

const (
	fullDay = duration(24 * time.Hour)
	// slack is how far two clocks may differ before that means anything.
	slack = duration(time.Minute)
	// atOnce is the shortest wait that a timer can hold.
	atOnce = duration(1)
)

// clock is the household's. It tells the time of day by which the residents live, and has no date.
type clock struct {
	// Seen is what the wall clock showed, in UTC, when time last passed.
	Seen time.Time `json:"seen,omitzero"`
	// Time and Bedtime count from midnight.
	Time    duration `json:"time"`
	Bedtime duration `json:"bedtime"`
	// Strict is the setting as it was at Seen.
	Strict bool `json:"strict,omitzero"`
	// Unsynced holds from time at another speed until a morning at the ordinary one.
	// Meanwhile the clock is not set by the player's.
	Unsynced bool `json:"apart,omitzero"`
}

// foxClock is how one resident keeps to the clock. It is zero for the classic fox.
type foxClock struct {
	clock // the household's; set only by Fox.snapshot

	// Drift moves tonight's bedtime, and tomorrow's morning with it.
	Drift duration `json:"drift"`
	// Nap marks a sleep that was cut too short to count as a night.
	Nap bool `json:"nap,omitzero"`
	// NextNight keeps the nights that count to one in 24 hours.
	NextNight meadow.Ration `json:"next_night,omitzero"`
	// Withheld counts the nights that a clock set back has taken off its age.
	Withheld int `json:"withheld,omitzero"`
	// Grace is for how long a countdown is held, to make up for a clock set back by some hours.
	Grace duration `json:"grace,omitzero"`
}

func (c foxClock) validate() error {
	return cmp.Or(
		tune.Within("clock.time", c.Time, 0, fullDay-1),
		tune.Within("clock.bedtime", c.Bedtime, 0, fullDay-1),
		tune.Within("clock.drift", c.Drift, -fullDay, fullDay),
		tune.Within("clock.next_night", duration(c.NextNight), 0, 2*fullDay),
		tune.Within("clock.withheld", c.Withheld, 0, mostNights),
		tune.Within("clock.grace", c.Grace, 0, fullDay),
	)
}

// onDial brings d into one day.
func onDial(d duration) duration { return (d%fullDay + fullDay) % fullDay }

func timeOfDay(t time.Time) duration {
	_, east := t.Zone()
	return onDial(duration(time.Duration((t.Unix()+int64(east))%86400)*time.Second) + duration(t.Nanosecond()))
}

// pastBedtime is how long ago the last bedtime was.
func (f *Fox) pastBedtime() duration {
	return onDial(f.household.clock.Time - f.household.clock.Bedtime - f.now.Clock.Drift)
}

// untilBed is the daylight left to a companion that has been awake for up.
func (f *Fox) untilBed(up duration) duration {
	night := duration(f.life.Night)
	wait, worthSleeping := atOnce, night/3
	if f.now.Nights == 0 {
		wait, worthSleeping = max(duration(f.household.tuning.Companion.StayUp)-up, atOnce), night/9
	}
	past := onDial(f.pastBedtime() + wait)
	if past < night-worthSleeping {
		return wait
	}
	return wait + fullDay - past
}

// nextDay draws a companion's next bedtime, and returns the time until then.
func (f *Fox) nextDay(hatchling bool) duration {
	c, drift := &f.now.Clock, f.household.tuning.Companion.BedtimeDrift
	if c.Nap {
		return fullDay - f.pastBedtime()
	}
	c.Drift = duration(f.now.Dice.wait(Interval{-drift, drift}))
	if hatchling {
		return f.untilBed(0)
	}
	day := fullDay - f.pastBedtime()
	if day <= 2*duration(drift) { // the same evening again, after a very short night
		day += fullDay
	}
	return day
}

// nextNight is a whole night, or what is left of it for a companion that is late to bed.
func (f *Fox) nextNight() duration {
	night, past := duration(f.life.Night), f.pastBedtime()
	if !f.resident() || past < slack {
		return night
	}
	return max(night-past, min(night, slack))
}

// nearest gives the clock the date that brings it closest to the player's, as UTC.
func (c clock) nearest(players time.Time) time.Time {
	_, east := players.Zone()
	ahead := onDial(c.Time-timeOfDay(players)+fullDay/2) - fullDay/2
	return players.UTC().Add(time.Duration(east)*time.Second + time.Duration(ahead))
}

// syncClock sets the clock, the bedtime and the meadow's date by the player's, once the residents have lived up to o.Now.
func (h *Household) syncClock(o Outside) {
	c, paused := &h.clock, h.companion().now.Paused
	c.Seen, c.Strict = o.Now.UTC(), o.Strict
	now, bedtime := timeOfDay(o.Now), onDial(duration(o.Bedtime))
	if c.Unsynced || onDial(now-c.Time+slack) <= 2*slack {
		now = c.Time
	}
	if !paused && (now != c.Time || bedtime != c.Bedtime) {
		c.Time, c.Bedtime = now, bedtime
		for _, f := range h.residents {
			f.followClock()
		}
		h.run(atOnce)
	}
	if !paused && !c.Unsynced {
		h.meadow.SetClock(c.nearest(o.Now))
	}
	h.meadow.SetSouth(o.South)
}

// followClock moves the end of this day or night to match a clock or a bedtime that has been set.
func (f *Fox) followClock() {
	switch night := duration(f.life.Night); {
	case f.now.State == Asleep:
		rest := max(night-f.pastBedtime(), atOnce)
		f.now.Clock.Nap = rest == atOnce && f.now.Timer.passed() < night/3
		f.now.Timer = f.now.Timer.endingIn(rest)
	case f.now.Daylight != timer{}:
		f.now.Daylight = f.now.Daylight.endingIn(f.untilBed(f.now.Daylight.passed()))
	}
}
