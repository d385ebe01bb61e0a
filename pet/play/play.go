// Package play has the rules of what the player and the fox do on the toy's screen: a lesson,
// hide and seek, a bath, and the festivals' games. None can be lost. Time passes in beats.
package play

// BeatsPerSecond is how often Beat is to be called.
const BeatsPerSecond = 12

// Phase is a part of a lesson, a bath, a festival or a game of hide and seek.
type Phase string

// Every one of them ends with these.
const (
	Closing Phase = "closing" // it has been played to its end, and a press cuts this short
	Over    Phase = "over"
)

// Clock is the phase that something is in, and for how many beats it has been.
type Clock struct {
	Phase Phase
	Age   int
}

// Played reports whether the end has been reached.
func (c Clock) Played() bool { return c.Phase == Closing || c.Phase == Over }

func (c *Clock) enter(p Phase) { *c = Clock{Phase: p} }

// tick passes a beat, and reports whether the phase has run its length. One without a length never has.
func (c *Clock) tick() bool {
	c.Age++
	length := c.Phase.Length()
	return length > 0 && c.Age >= length
}

// close answers a press. One that comes too soon was meant for the phase before.
func (c *Clock) close() {
	if c.Phase == Closing && c.Age >= tuning().LeastClosing {
		c.enter(Over)
	}
}

// Length is how many beats a phase lasts, or 0 for one that waits for the player.
func (p Phase) Length() int { return tuning().Lengths[p] }
