package platform

import (
	"context"
	"os"
	"time"

	"fyne.io/fyne/v2"
)

// hungAfter is how long a quit waits for the UI thread.
const hungAfter = 4 * time.Second

// Loop is Fyne's event loop, with a way out that always works. A process has one.
type Loop struct {
	Quit          func() // from any goroutine, at any time
	quitting      context.Context
	retakeSignals func()
}

// NewLoop connects to the display, and from then on a signal quits. Call it on the main goroutine.
func NewLoop() (*Loop, error) {
	takeOverLog()
	if err := connectDisplay(); err != nil {
		return nil, err
	}
	forbidAutolaunch()
	l := &Loop{}
	l.quitting, l.Quit = context.WithCancel(context.Background())
	l.retakeSignals = takeSignals(l.Quit)
	return l, nil
}

// Do has f called on the UI thread, unless the program is ending by then. Use it only once Run has begun.
func (l *Loop) Do(f func()) {
	fyne.Do(func() {
		if l.quitting.Err() == nil {
			f()
		}
	})
}

// Run starts Fyne, has open show a window, and returns after Quit with the windows
// still there. If the UI thread hangs, it calls release and ends the process.
func (l *Loop) Run(a fyne.App, release, open func() error) error {
	returned := make(chan struct{})
	defer close(returned)
	defer context.AfterFunc(l.quitting, func() {
		fyne.Do(func() { leaveRun(nil) })
		select {
		case <-returned:
		case <-time.After(hungAfter):
			if release() != nil { // the folder already has every change but the timers'
				os.Exit(1)
			}
			os.Exit(0)
		}
	})()
	a.Lifecycle().SetOnStarted(func() {
		awaitFynesSignalListener()
		l.retakeSignals()
		if err := open(); err != nil || l.quitting.Err() != nil {
			leaveRun(err)
		}
	})
	return runUntilLeft(a)
}
