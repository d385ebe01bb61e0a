package app

import "time"

const dozeAfter = 3 * time.Second // without a key or a move of the pointer

// dozer spares an idle toy most of Fyne's 60 wake-ups a second, which cost as
// much as all its painting. The price is that a first key waits for the next beat.
type dozer struct {
	stirred time.Time
	dozed   bool // in the last frame
}

// may says whether this frame may sleep. It is never two frames running, so that fyne.Do has its turn.
func (d *dozer) may(now time.Time, busy bool) bool {
	if busy {
		d.stirred = now
	}
	d.dozed = !d.dozed && now.Sub(d.stirred) >= dozeAfter
	return d.dozed
}
