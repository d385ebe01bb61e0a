package app

import (
	"time"

	"foxling/app/core"
	"foxling/app/platform"
)

// frame is called just before Fyne would paint.
func (w *windows) frame(now time.Time) {
	onPad := false // a pad's presses are not queued as keys are, so a sleep could miss one
	if w.pads != nil {
		w.pads.Frame(now)
		onPad = w.pads.Playing()
	}
	watching := platform.Frame(now)
	if w.idle.maySleep(now, w.toy.Busy() || watching || onPad || w.game != nil || w.book != nil || w.anyoneIsOut() && w.desktop.Busy()) {
		time.Sleep(w.beat.Left(now)) // not GLFW's wait for input: Go's runtime watches a blocked C call, at a greater cost
		now = time.Now()
	}
	beat := w.beat.Due(now)
	if beat {
		w.core.Tick(now)
		w.jobs.Deliver(w.core) // here and not through fyne.Do, so that this beat draws it
		w.followPlace()
		w.followDrops()
		platform.FollowFront(now)
		w.music.Update(w.core.View(), !w.foxIsOut(), w.speaker, now)
	}
	if w.anyoneIsOut() {
		w.desktop.Frame(now, beat)
	}
	if beat && !w.foxIsOut() {
		w.toy.SetOtherWindow(w.book != nil && w.book.InSight())
		w.toy.Beat()
	}
	if beat && w.book != nil {
		w.core.Send(core.SetReading(w.book.InSight()))
		w.book.Beat()
	}
	if beat && w.showsFox {
		w.tray.Update(w.pages.CanLetOut, w.core.View().Fox.OfTheDesktop())
	}
}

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
