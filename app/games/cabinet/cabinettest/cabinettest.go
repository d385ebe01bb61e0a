// Package cabinettest shows the screens of real-time games, for tests.
package cabinettest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/app/games/cabinet"
	"foxling/assets/golden"
)

// CheckGolden compares a game's screen with the golden of a name. For "question", it first asks to end the run.
func CheckGolden(t *testing.T, name string, c *cabinet.Cabinet, field fyne.Size, look cabinet.Look, game cabinet.Action) {
	t.Helper()
	c.Window, c.Muted = test.NewTempApp(t).NewWindow(""), func() bool { return false }
	c.Window.SetPadded(false)
	c.Window.SetContent(cabinet.RealTime(c, field, look, game).Content())
	if c.Window.Resize(field); name == "question" {
		c.EndRun(c.Leave)
	}
	golden.Check(t, name, c.Window.Canvas().Capture())
}
