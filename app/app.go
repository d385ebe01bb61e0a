// Package app starts and ends the program, and joins the core to its windows.
package app

import (
	"errors"
	"os"

	"fyne.io/fyne/v2"

	"foxling/app/cli"
	"foxling/app/games"
	"foxling/app/instance"
	"foxling/app/instance/remote"
	"foxling/app/platform/native"
	"foxling/app/platform/pad"
	"foxling/app/sound"
)

// Open shows the toy and returns once the player has quit and the fox is saved.
// If the toy is already open on that data folder, it is raised instead.
func Open(launch cli.Launch) error {
	native.PreferX11()
	if err := native.CheckDisplay(); err != nil {
		return err
	}
	loop := newLoop()
	if game, ok := games.Find(launch.Play); ok && launch.Demo {
		return demo(loop, launch, game)
	}
	var w *windows
	request := requestOf(launch)
	folder, err := remote.Launch(launch.DataDir, request, func(err error) { loop.do(func() { w.savingFails(err) }) })
	if folder == nil {
		return err
	}
	cleanExit := instance.WatchCrashes(launch.DataDir, launch.Version)
	release := func() error {
		cleanExit() // while the log is still ours
		return folder.Close()
	}
	speaker := sound.New(launch.Mute)
	defer speaker.Close()

	stopServing := func() {}
	err = loop.run(launch, release, func(a fyne.App) (err error) {
		if w, err = openWindows(a, launch, folder, speaker, loop.quit); err != nil {
			return err
		}
		w.open(request)
		w.readPads(&pad.System{})
		native.Attend(native.Hooks{Reopen: w.raise, End: func() {
			w.close()
			_ = release() // nobody is left to tell
			os.Exit(0)
		}})
		// Without a listener a second launch cannot raise this one, which is no reason not to play.
		stopServing, _ = instance.Serve(launch.DataDir, loop.do, w.answer)
		return nil
	})
	if w != nil {
		w.close()
	}
	err = errors.Join(err, release())
	stopServing()
	return err
}
