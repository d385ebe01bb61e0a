//go:build !race

package desktop

import (
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/settings"
	"foxling/assets/golden"
	"foxling/pet"
)

func TestTheDesktopsWindowsLookLikeTheirGoldens(t *testing.T) {
	r := letOut(t)
	looksLike := func(name string, window *platform.Overlay) {
		t.Helper()
		r.run(48)
		golden.Check(t, name, window.Canvas().Capture())
	}
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.FoxSize = "large" }))
	looksLike("idle", r.window)
	r.core.Send(core.Throw{})
	golden.Check(t, "ball", r.ball.window.Canvas().Capture())
	r.openMenu()
	looksLike("menu", r.menu.window)

	r.core.PressFor(pet.Companion, []pet.Button{pet.Left, pet.Middle, pet.Right})
	for r.core.Fox().State != pet.Hungry {
		r.core.Wait(time.Second)
	}
	looksLike("hungry-in-rain", r.window)
	r.pocket.open()
	looksLike("pocket", r.pocket.window)
	r.core.Send(core.Hush(time.Hour))
	looksLike("quiet-time", r.window)
}
