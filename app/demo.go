package app

import (
	"cmp"
	"time"

	"foxling/app/cli"
	screens "foxling/app/games"
	"foxling/app/games/cabinet"
	"foxling/app/platform"
	"foxling/app/platform/pad"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/app/ui/sounds"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/widgets"
)

// demo has a bot play a game. It takes no lock and writes nothing.
func demo(loop *platform.Loop, launch cli.Launch, game cabinet.Game) error {
	speaker := sound.New(launch.Mute)
	defer speaker.Close()
	settings := save.PeekSettings(launch.DataDir)
	sounds.Apply(speaker, settings)
	a := newFyneApp(launch.Identity)
	return loop.Run(a, func() error { return nil }, func() error {
		if l, legible := languageFor(cmp.Or(launch.Lang, settings.Language)); legible {
			lang.Use(l)
		}
		a.NewWindow("") // never shown; Fyne would shut down when its last window closed
		widgets.EachFrame(pad.NewReader(&pad.System{}, func() {}).Frame)
		return screens.Open(game, &cabinet.Cabinet{
			Window: a.NewWindow(game.Title()), Speaker: speaker, Tuned: launch.Tuned, Demo: true, Seed: launch.Seed, Today: games.DayOf(time.Now()),
			OnResult: func(games.Record) {},
			Muted:    func() bool { return settings.Muted || launch.Mute },
			ToggleMute: func() {
				settings.Muted = !settings.Muted
				sounds.Apply(speaker, settings)
			},
		}, loop.Quit)
	})
}
