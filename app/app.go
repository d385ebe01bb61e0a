// Package app is the toy's window: it hands presses and time to the fox, and
// draws, sounds and saves what the fox answers.
package app

import (
	"errors"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"foxling/app/arcade"
	"foxling/app/cli"
	"foxling/app/host"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/assets/icon"
	"foxling/widgets"
)

// Open shows the toy and returns once the player has quit and the fox is saved.
// If the toy is already open on that data folder, it is raised instead.
func Open(launch cli.Launch) error {
	if err := host.CheckDisplay(); err != nil {
		return err
	}
	if game, ok := arcade.Find(launch.Play); ok && launch.Demo {
		return demo(launch, game)
	}
	request := host.Request{Play: launch.Play, Pace: string(launch.Pace)}
	var t *toy
	savingFails := func(err error) { fyne.Do(func() { t.tellSavingFails(err) }) }
	folder, err := save.Open(launch.DataDir, savingFails)
	if errors.Is(err, save.ErrInUse) {
		unanswered := host.Send(launch.DataDir, request)
		if unanswered == nil {
			return nil
		}
		// The other one may have been on its way out.
		if folder, err = save.Open(launch.DataDir, savingFails); errors.Is(err, save.ErrInUse) {
			return unanswered
		}
	}
	if err != nil {
		return err
	}
	cleanExit := host.WatchCrashes(launch.DataDir, launch.Version)
	speaker := sound.New(launch.Mute)

	// Without a listener a second launch cannot raise this one, which is no reason not to play.
	if stop, err := host.Listen(launch.DataDir, func(r host.Request) { fyne.Do(func() { t.grant(r) }) }); err == nil {
		defer stop()
	}

	err = run(launch, func(a fyne.App) (err error) {
		if t, err = newToy(a, launch, folder, speaker); err != nil {
			return err
		}
		t.tick(time.Now()) // a companion catches up before it is seen
		t.grant(request)
		widgets.EachFrame(t.frame)
		return nil
	})
	if t != nil {
		t.save() // Fyne sometimes skips its own hook for this
		t.caller.tray.Close()
	}
	speaker.Close()
	err = errors.Join(err, folder.Close())
	cleanExit()
	return err
}

// run starts Fyne, has open show a window, and returns when the app quits.
func run(launch cli.Launch, open func(fyne.App) error) error {
	// Most of the heap is fonts and frames that stay, and little is allocated
	// after the start, so collecting early costs next to nothing.
	debug.SetGCPercent(25)
	complaints := hushFyne()
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: launch.ID, Name: launch.Name, Version: launch.Version, Build: launch.Build,
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := fyneapp.NewWithID(launch.ID)
	a.Settings().SetTheme(widgets.Theme())
	a.SetIcon(widgets.Icon("foxling", icon.App{}, 64))
	host.OnSignal(func() { fyne.Do(a.Quit) })
	if err := complaints.opening(func() error { return open(a) }); err != nil {
		return err
	}
	a.Run()
	return nil
}
