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

// A clock is a companion's own. It tells the time of day, and has no date. A classic fox has the zero clock.
type clock struct {
	// Seen is what the wall clock showed, in UTC, when the fox last lived.
	Seen time.Time `json:"seen,omitzero"`
	// Time and Bedtime count from midnight.
	Time    duration `json:"time"`
	Bedtime duration `json:"bedtime"`
	// Drift moves tonight's bedtime, and tomorrow's morning with it.
	Drift duration `json:"drift"`
	// Strict is the setting as it was when the fox was last seen.
	Strict bool `json:"strict,omitzero"`
	// Apart holds from time at another speed until a morning at the ordinary one.
	// Meanwhile the clock is not set by the player's.
	Apart bool `json:"apart,omitzero"`
	// Nap marks a sleep that was cut too short to count as a night.
	Nap bool `json:"nap,omitzero"`
	// NextNight keeps the nights that count to one in 24 hours.
	NextNight meadow.Ration `json:"next_night,omitzero"`
	// Withheld counts the nights that a clock set back has taken off its age.
	Withheld int `json:"withheld,omitzero"`
	// Grace is for how long a countdown is held, to make up for a clock set back by some hours.
	Grace duration `json:"grace,omitzero"`
}

func (c clock) validate() error {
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
func (c clock) pastBedtime() duration { return onDial(c.Time - c.Bedtime - c.Drift) }

// untilBed is the daylight left to a companion that has been awake for up.
func (f *fox) untilBed(up duration) duration {
	night := duration(f.life.Night)
	wait, worthSleeping := atOnce, night/3
	if f.now.Nights == 0 {
		wait, worthSleeping = max(duration(f.tuning.Companion.StayUp)-up, atOnce), night/9
	}
	past := onDial(f.now.Clock.pastBedtime() + wait)
	if past < night-worthSleeping {
		return wait
	}
	return wait + fullDay - past
}

// nextDay draws a companion's next bedtime, and returns the time until then.
func (f *fox) nextDay(hatchling bool) duration {
	c, drift := &f.now.Clock, f.tuning.Companion.BedtimeDrift
	if c.Nap {
		return fullDay - c.pastBedtime()
	}
	c.Drift = duration(f.now.Dice.wait(Interval{-drift, drift}))
	if hatchling {
		return f.untilBed(0)
	}
	day := fullDay - c.pastBedtime()
	if day <= 2*duration(drift) { // the same evening again, after a very short night
		day += fullDay
	}
	return day
}

// nextNight is a whole night, or what is left of it for a companion that is late to bed.
func (f *fox) nextNight() duration {
	night, past := duration(f.life.Night), f.now.Clock.pastBedtime()
	if f.now.Pace == Classic || past < slack {
		return night
	}
	return max(night-past, min(night, slack))
}

// followPlayersClock sets a companion's clock and bedtime by the player's, and moves the
// end of this day or night to match.
func (f *fox) followPlayersClock(o Outside) {
	c := &f.now.Clock
	now, bedtime := timeOfDay(o.Now), onDial(duration(o.Bedtime))
	if c.Apart || onDial(now-c.Time+slack) <= 2*slack {
		now = c.Time
	}
	if f.now.Paused || now == c.Time && bedtime == c.Bedtime {
		return
	}
	c.Time, c.Bedtime = now, bedtime
	switch night := duration(f.life.Night); {
	case f.now.State == Asleep:
		rest := max(night-c.pastBedtime(), atOnce)
		c.Nap = rest == atOnce && f.now.Timer.passed() < night/3
		f.now.Timer = f.now.Timer.endingIn(rest)
	case f.now.Daylight != timer{}:
		f.now.Daylight = f.now.Daylight.endingIn(f.untilBed(f.now.Daylight.passed()))
	}
	f.run(atOnce)
}
