package app

import (
	"fyne.io/fyne/v2"

	"foxling/app/arcade"
	"foxling/app/arcade/cabinet"
	"foxling/app/cli"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/pet/play"
)

// demo has a bot play a game. It takes no lock and writes nothing.
func demo(launch cli.Launch, game cabinet.Game) error {
	speaker := sound.New(launch.Mute)
	defer speaker.Close()
	settings := save.PeekSettings(launch.DataDir)
	applySound(speaker, settings)
	return run(launch, func(a fyne.App) error {
		return arcade.Open(game, &cabinet.Cabinet{
			Window: a.NewWindow(game.Title), Speaker: speaker, Tuned: launch.Tuned, Demo: true, Seed: launch.Seed,
			OnResult: func(play.Record) {},
			Muted:    func() bool { return settings.Muted || launch.Mute },
			ToggleMute: func() {
				settings.Muted = !settings.Muted
				applySound(speaker, settings)
			},
		}, a.Quit)
	})
}
