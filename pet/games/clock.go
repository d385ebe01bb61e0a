package games

import "time"

const (
	// StepsPerSecond is the rate at which every real-time game runs.
	StepsPerSecond = 60
	// Step is the length of one step, in seconds.
	Step = 1.0 / StepsPerSecond

	stepTime = time.Second / StepsPerSecond
	// mostSteps in one frame: after a longer stall the game slows rather than
	// leaping to where the player has not seen it go.
	mostSteps = 5
)

// Clock turns the uneven time between frames into whole steps.
type Clock struct{ owed time.Duration }

// Steps returns how many steps are due after that much more real time. A frame
// that is a little early or late still gets exactly one, and the difference is
// carried over, so the game neither stutters nor drifts.
func (c *Clock) Steps(passed time.Duration) int {
	c.owed = min(c.owed+min(max(passed, 0), time.Second), mostSteps*stepTime)
	steps := (c.owed + stepTime/2) / stepTime
	if (c.owed - stepTime).Abs() < stepTime*9/10 {
		steps = 1
	}
	c.owed -= steps * stepTime
	return int(steps)
}

// CountDown takes a step off a timer, in seconds. It ends at exactly zero, on the nearest step.
func CountDown(left float64) float64 {
	if left < 1.5*Step {
		return 0
	}
	return left - Step
}
