package app

import (
	"runtime/debug"

	"foxling/app/ui/book"
	"foxling/widgets/input"
)

// openBook shows the book, or raises the one that is open.
func (w *windows) openBook() {
	input.PageTurned()
	if w.book != nil {
		w.book.Raise()
		return
	}
	w.book = book.Open(w.app, w.home, w.speaker, func() {
		w.book = nil
		go debug.FreeOSMemory() // its pages take more than the whole toy
	})
}
