package app

import "time"

const dozeAfter = 3 * time.Second // without a key or a move of the pointer

// dozer spares an idle toy most of Fyne's 60 wake-ups a second, which cost as
// much as all its painting. The price is that a first key waits for the next beat.
type dozer struct {
	stirred time.Time
	dozed   bool // in the last frame
}

// frame is called just before Fyne would paint.
func (t *toy) frame(now time.Time) {
	if nap := t.nap(now); nap > 0 {
		time.Sleep(nap) // not GLFW's wait for input: Go's runtime watches a blocked C call, at a greater cost
		now = time.Now()
	}
	t.tick(now)
}

// nap says how long this frame may sleep. It is never two frames running, so that fyne.Do has its turn.
func (t *toy) nap(now time.Time) time.Duration {
	if t.outing != nil || len(t.pages) > 0 && t.inSight() {
		t.dozer.stirred = now
	}
	if t.dozer.dozed || now.Sub(t.dozer.stirred) < dozeAfter {
		t.dozer.dozed = false
		return 0
	}
	t.dozer.dozed = true
	return t.beat.Left(now)
}

// stir keeps the toy awake for a while.
func (t *toy) stir() { t.dozer.stirred = t.lastTick }

// touch tells the fox that the player is here.
func (t *toy) touch() {
	t.stir()
	t.family.Touch()
}
