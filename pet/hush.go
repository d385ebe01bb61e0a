package pet

import (
	"context"
	"time"
)

// Hush gives a living companion quiet time from now: it makes no call, no
// countdown runs and nothing is a care mistake. A length of 0 ends it.
func (f *Fox) Hush(length time.Duration) []Event {
	if length > 0 {
		return f.answer(hush, duration(min(length, longestWait)))
	}
	return f.answer(hushOver)
}

func (f *Fox) beginHush(length duration) {
	f.now.Hush = length
	f.tell(HushBegan)
}

// endHush has an open need called for anew, as the player may have forgotten it.
func (f *Fox) endHush() {
	f.now.Hush, f.now.Need.Called = 0, false
	f.tell(HushEnded)
}

// passHush follows a step that is no longer than what is left of the quiet time.
func (f *Fox) passHush(step duration) {
	if f.now.Hush > step {
		f.now.Hush -= step
	} else if f.now.Hush > 0 {
		f.fire(hushOver)
	}
}

func (f *Fox) hushed(context.Context, ...any) bool { return f.now.Hush > 0 }
