//go:build !race

package goblins

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/games/cabinet"
	"foxling/assets/golden"
	"foxling/pet/games/goblins"
)

func TestEachScreenLooksLikeItsGolden(t *testing.T) {
	check := func(name string, s *screen) {
		for range 3 { // until every animation is over
			s.Tick(time.Second)
		}
		golden.Check(t, name, s.Window.Canvas().Capture())
	}
	short := sturdy()
	short.Waves.Sizes = short.Waves.Sizes[:3]
	s := opened(t, cabinet.Cabinet{}, short)
	check("title", s)
	s.key(fyne.KeyReturn)
	check("fight", s)
	s.clearWave()
	check("boons", s)
	for s.key(fyne.KeyReturn); s.game.Status().Wave < 3; s.key(fyne.KeyReturn) {
		s.clearWave()
		s.now++
	}
	check("boss", s)
	s.key(fyne.KeyM)
	check("menu", s)
	s.key(fyne.KeyM, fyne.Key2)
	check("stoppable", s)
	for _, kind := range []goblins.EventKind{goblins.Hit, goblins.Burned, goblins.Ambushed} {
		s.addBeats(goblins.Event{Kind: kind, Monster: s.game.Field()[0], Amount: 3})
	}
	s.Tick(time.Second * 11 / 20)
	golden.Check(t, "popups", s.Window.Canvas().Capture())
	s.win()
	check("won", s)

	frail := goblins.DefaultTuning()
	frail.HP = 3
	s = opened(t, cabinet.Cabinet{Daily: true}, frail)
	check("daily", s)
	s.win()
	check("lost", s)
}
