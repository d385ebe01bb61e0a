package app

import (
	"context"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"foxling/app/cli"
	"foxling/app/instance"
	"foxling/assets/icon"
	"foxling/widgets"
)

// hungAfter is how long a quit waits for Fyne's thread.
const hungAfter = 4 * time.Second

// loop is Fyne's event loop, with a way out that always works. Fyne's own
// shutdown has a race that can panic or hang, so it is never entered.
type loop struct {
	quitting      context.Context
	quit          func() // from any goroutine, at any time
	retakeSignals func()
}

// leaving is the panic that unwinds Run, which has no other exit but that shutdown.
type leaving struct{ err error }

func newLoop() *loop {
	l := &loop{}
	l.quitting, l.quit = context.WithCancel(context.Background())
	l.retakeSignals = instance.TakeSignals(l.quit)
	return l
}

// do has f called on the UI thread, unless the program is ending by then. Use it only once run has begun.
func (l *loop) do(f func()) {
	fyne.Do(func() {
		if l.quitting.Err() == nil {
			f()
		}
	})
}

// run starts Fyne, has open show a window, and returns after quit with the windows
// still there. If Fyne's thread hangs, it calls release and ends the process.
func (l *loop) run(launch cli.Launch, release func() error, open func(fyne.App) error) error {
	// Most of the heap is fonts and frames that stay, and little is allocated
	// after the start, so collecting early costs next to nothing.
	debug.SetGCPercent(25)
	hushFyne()
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: launch.ID, Name: launch.Name, Version: launch.Version, Build: launch.Build,
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := fyneapp.NewWithID(launch.ID)
	a.Settings().SetTheme(widgets.Theme())
	a.SetIcon(widgets.Icon("foxling", icon.App{}, 64))

	left := make(chan struct{})
	defer close(left)
	go l.exitAfterQuit(left, release)
	a.Lifecycle().SetOnStarted(func() {
		l.shutOutFynesSignals()
		if err := open(a); err != nil || l.quitting.Err() != nil {
			panic(leaving{err})
		}
	})
	return runUntilLeaving(a)
}

// shutOutFynesSignals stops the listener that Run starts, which would shut down
// at a signal. Only its goroutine's state tells that it has begun to listen.
func (l *loop) shutOutFynesSignals() {
	listening, stacks := regexp.MustCompile(`\[chan receive.*\n.*catchTerm`), make([]byte, 1<<16)
	for tries := 0; tries < 500 && !listening.Match(stacks[:runtime.Stack(stacks, true)]); tries++ {
		time.Sleep(200 * time.Microsecond)
	}
	l.retakeSignals()
}

func (l *loop) exitAfterQuit(left <-chan struct{}, release func() error) {
	select {
	case <-left:
		return
	case <-l.quitting.Done():
	}
	fyne.Do(func() { panic(leaving{}) })
	select {
	case <-left:
	case <-time.After(hungAfter):
		if release() != nil { // the folder already has every change but the timers'
			os.Exit(1)
		}
		os.Exit(0)
	}
}

func runUntilLeaving(a fyne.App) (err error) {
	defer func() {
		cause := recover()
		if l, ok := cause.(leaving); ok {
			err = l.err
		} else if cause != nil {
			panic(cause)
		}
	}()
	a.Run()
	return nil
}
