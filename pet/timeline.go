package pet

import (
	"cmp"
	"math"
	"slices"
	"time"

	"foxling/pet/tune"
)

const (
	// longAbsence is more than passes between the visits of a player who comes daily.
	longAbsence = 26 * time.Hour
	// mostGrace covers a clock that is out by a time zone.
	mostGrace    = duration(14 * time.Hour)
	mostSetBacks = 64
)

// firstRightDate is before Foxling was made, so a clock that shows less is wrong.
var firstRightDate = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// A timeline is how the companion's time stands to a wall clock that may be wrong.
// docs/making/time.md has the reasoning.
type timeline struct {
	// SetBacks are the steps back that the clock has taken and not made up for, oldest first. Never changed in place.
	SetBacks []duration `json:"set_backs,omitempty"`
	// Absent adds up the absences, for which there is only the clock's word.
	Absent duration `json:"absent,omitzero"`
	// Steady adds up all the time that has passed, but for the absences that have a checkpoint.
	Steady duration `json:"steady,omitzero"`
	// Discounted counts the whole days of SetBacks that were taken off a fox's age.
	Discounted int `json:"discounted,omitzero"`
}

func (t timeline) validate() (err error) {
	for _, by := range t.SetBacks {
		err = cmp.Or(err, tune.Within("timeline.set_backs", by, 0, math.MaxInt64))
	}
	return cmp.Or(err,
		tune.Within("timeline.absent", t.Absent, 0, math.MaxInt64),
		tune.Within("timeline.steady", t.Steady, 0, math.MaxInt64),
		tune.Within("timeline.discounted", t.Discounted, 0, mostNights),
	)
}

// behind is how much more the companion has lived than the wall clock says.
func (t timeline) behind() (sum duration) {
	for _, by := range t.SetBacks {
		sum = sum.plus(by)
	}
	return sum
}

// pass follows steady time.
func (t *timeline) pass(d time.Duration) { t.Steady = t.Steady.plus(duration(d)) }

// cross follows the wall clock from one reading to the next. It returns the time that has passed
// between them, and whether the clock has been set: back, or forward to make up for that.
func (t *timeline) cross(seen, now time.Time) (gap time.Duration, set bool) {
	step, backs := now.Sub(seen), slices.Clone(t.SetBacks)
	switch {
	case step < -time.Duration(slack):
		if backs = append(backs, duration(step.Abs())); len(backs) > mostSetBacks {
			backs = slices.Replace(backs, 0, 2, backs[0].plus(backs[1]))
		}
		t.SetBacks = backs
		return 0, true
	case seen.IsZero() || step <= 0:
		return 0, false
	case seen.Add(time.Duration(t.behind())).Before(firstRightDate) && !now.Before(firstRightDate):
		t.SetBacks = nil
		return 0, true
	}
	rest := duration(step)
	for last := len(backs) - 1; last >= 0; last-- {
		if rest < backs[last]-slack {
			if rest > duration(longAbsence) && rest >= backs[last]/2 { // most of the way
				backs[last], rest = backs[last]-rest, 0
			}
			break // anything less is an absence: the clock may be right as it is
		}
		backs, rest = backs[:last], max(rest-backs[last], 0)
	}
	t.SetBacks = append([]duration(nil), backs...)
	return time.Duration(rest), rest != duration(step)
}

// followWallClock returns the time that the residents have to live until o.Now.
// If the clock has been set, it brings the household in line with it as of before that time.
func (h *Household) followWallClock(o Outside) time.Duration {
	seen, fox := h.clock.Seen, h.companion()
	gap, set := h.timeline.cross(seen, o.Now)
	if !h.meadow.Begun() && fox.now.State == Egg { // there is nothing that time could change
		h.timeline = timeline{}
		return 0
	}
	if h.timeline.Absent = h.timeline.Absent.plus(duration(gap)); set {
		from := o.Now.Add(-gap)
		by := from.Sub(seen)
		if by > 0 {
			h.meadow.Redate(by)
		} else if c := &fox.now.Clock; duration(-by) <= mostGrace && o.Strict {
			c.Grace = min(c.Grace-duration(by), mostGrace)
		}
		h.discountAge(fox, duration(by.Abs()))
		h.syncClock(o.at(from))
	}
	return gap
}

// discountAge follows a clock that was set by some time, and is now behind what the fox has lived.
// If absences that never were can explain that, its whole days come off the fox's age.
// They return if the clock is set forward again.
func (h *Household) discountAge(fox *Fox, by duration) {
	t, s := &h.timeline, &fox.now
	behind := t.behind()
	days := int(behind / fullDay)
	if behind <= fullDay {
		days = 0
	}
	var nights int // to take; less than 0 to give back
	switch {
	case days < t.Discounted:
		nights, t.Discounted = -min(t.Discounted-days, s.Clock.Withheld), days
	case behind-slack <= t.Absent:
		more := min(days-t.Discounted, int(by/fullDay)+1)
		nights, t.Discounted = min(more, s.Nights), t.Discounted+more
	}
	if lives(s.State) && nights != 0 {
		s.Nights, s.Clock.Withheld = min(s.Nights-nights, mostNights), min(s.Clock.Withheld+nights, mostNights)
		h.news.Younger = max(h.news.Younger+nights, 0)
		fox.growCoat()
	}
}
