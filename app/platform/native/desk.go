package native

import "image"

// Desk is each system's part in letting a fox live among other programs' windows. It reads
// only where those are. Use it on the UI thread. Places are in GLFW's screen coordinates.
type Desk interface {
	// Look is cheap enough for every beat.
	Look() Survey
	Pointer() image.Point
	// MakeOverlay readies a window that is yet to be shown: above the others, on every
	// workspace, in no taskbar or switcher, and never given the keyboard.
	MakeOverlay(Window)
	// Reveal shows or hides an overlay, and brings it above the others, without activating it.
	Reveal(w Window, shown bool)
	// Shape lets clicks pass everywhere but in these parts of a window, and hides the rest
	// too where nothing blends windows. It reports false if the system has no such thing.
	Shape(w Window, solid []image.Rectangle) bool
}

// Survey is where other programs' windows are.
type Survey struct {
	Active     image.Rectangle // with its frame; empty if there is none that shows
	ActiveID   uint64
	FullScreen []image.Rectangle
}
