package platform

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// quitGrace is how long further signals are ignored after the first: a closing
// terminal sends several, and they must not cut the last save short.
const quitGrace = 2 * time.Second

// takeSignals calls quit once, on another goroutine, at SIGINT, SIGTERM or SIGHUP.
// Should quitting hang, a signal two seconds later ends the process outright.
// retake stops every other listener that has come since; a signal during that call ends the process too.
func takeSignals(quit func()) (retake func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		time.AfterFunc(quitGrace, func() { signal.Stop(signals) })
		quit()
	}()
	return func() {
		signal.Reset(os.Interrupt, syscall.SIGTERM)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	}
}
