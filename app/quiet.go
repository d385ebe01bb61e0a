package app

import (
	"fmt"
	"log"
	"os"
	"strings"
	"sync"
)

// complaints takes Fyne's log, which is noise to a player: three lines for each
// missing translation or D-Bus service. Only a failure to open a window matters.
type complaints struct {
	mu        sync.Mutex
	inFailure bool   // the last line began the report of such a failure
	failure   string // its cause
}

func hushFyne() *complaints {
	c := &complaints{}
	log.SetFlags(0)
	log.SetOutput(c)
	// Left to itself GLFW tries Wayland first, whose C library prints its failure.
	if os.Getenv("FYNE_PLATFORM") == "" && os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("DISPLAY") != "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11")
	}
	return c
}

func (c *complaints) Write(entry []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	line := strings.TrimSpace(string(entry))
	if cause, ok := strings.CutPrefix(line, "Cause: "); ok && c.inFailure && c.failure == "" {
		c.failure = cause
	}
	c.inFailure = strings.HasSuffix(line, "window creation error") || strings.HasSuffix(line, "failed to initialise GLFW")
	return len(entry), nil
}

// opening calls open, and turns Fyne's failure to make a window, which it logs
// and may then panic over, into an error.
func (c *complaints) opening(open func() error) (err error) {
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.failure != "" {
			_ = recover()
			err = fmt.Errorf("cannot open a window, which needs OpenGL 2.1: %s", c.failure)
		}
	}()
	return open()
}
