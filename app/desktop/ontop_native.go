//go:build windows || darwin

package desktop

import "fyne.io/fyne/v2"

// whenShownAgain has nothing to do: a hidden window keeps its level here.
func whenShownAgain(fyne.Window, func()) {}
