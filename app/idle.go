package app

import "time"

const idleAfter = 3 * time.Second // without a key or a move of the pointer

// idleTimer spares an idle toy most of Fyne's 60 wake-ups a second, which cost as
// much as all its painting. The price is that a first key waits for the next beat.
type idleTimer struct {
	lastBusy time.Time
	slept    bool // in the last frame
}

// maySleep is never true for two frames running, so that fyne.Do has its turn.
func (t *idleTimer) maySleep(now time.Time, busy bool) bool {
	if busy {
		t.lastBusy = now
	}
	t.slept = !t.slept && now.Sub(t.lastBusy) >= idleAfter
	return t.slept
}
