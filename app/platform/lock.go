package platform

import "fyne.io/fyne/v2"

// Locked reports whether a lock screen or a screen saver hides a window that has been shown.
// It asks the system, so it is not for every beat.
func Locked(w fyne.Window) bool {
	_, onScreen := w.(glWindow)
	return onScreen && (saverActive() || handleOf(w).Locked())
}
