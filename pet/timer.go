package pet

import (
	"errors"
	"math"
	"time"
)

// duration is fox time that JSON holds to the nanosecond, as in "1m2.5s".
type duration time.Duration

func (d duration) String() string { return time.Duration(d).String() }

// plus adds two durations that are not negative, and stops at the longest, which centuries may pass.
func (d duration) plus(more duration) duration { return d + min(more, math.MaxInt64-d) }

// MarshalText writes the form of [time.Duration.String].
func (d duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil {
		return errors.New(`a duration must look like "1m2.5s"`)
	}
	*d = duration(parsed)
	return nil
}

// A timer counts down. It keeps its own length, so a change of tuning leaves
// a wait that is under way as it was. The zero timer is not set.
type timer struct {
	Length duration `json:"length"`
	Left   duration `json:"left"`
}

func newTimer(length time.Duration) timer {
	return timer{Length: duration(length), Left: duration(length)}
}

func (t timer) ticking() bool { return t.Left > 0 }

func (t timer) due() bool { return t.Length > 0 && t.Left == 0 }

func (t timer) passed() duration { return t.Length - t.Left }

// endingIn moves the end of a timer, and keeps what has passed of it.
func (t timer) endingIn(left duration) timer {
	return timer{Length: min(t.passed()+left, duration(longestWait)), Left: left}
}

// spent is the share of a set timer that has passed.
func (t timer) spent() float64 { return float64(t.passed()) / float64(t.Length) }

// limit shortens step so that it does not pass the timer's end.
func (t timer) limit(step duration) duration {
	if t.ticking() {
		return min(step, t.Left)
	}
	return step
}

// after returns the timer as it is a step later, and whether that step ended it.
func (t timer) after(step duration) (timer, bool) {
	if !t.ticking() {
		return t, false
	}
	t.Left -= step
	return t, t.due()
}
