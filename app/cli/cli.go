// Package cli is the command line: it reads a call, answers those that need no
// window, and turns every failure into one line and an exit code.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/BurntSushi/toml"

	"foxling/app/core"
	"foxling/app/instance"
	"foxling/app/tuning"
	"foxling/assets/lang"
)

// Program is what the command line runs.
type Program struct {
	Manifest string             // the text of FyneApp.toml
	Games    []tuning.Table     // the minigames; the name of a table is the id of its game
	Open     func(Launch) error // opens the window, and returns when the player quits
	Out, Err io.Writer
}

// Identity is the app's name, ID and version.
type Identity struct {
	Name, ID, Version string
	Build             int
}

// wrongCall is a fault in the command line itself, or in the tuning file that it names.
type wrongCall struct{ error }

func (w wrongCall) Unwrap() error { return w.error }

// Run carries out one call and returns the exit code: 2 for a wrong call and 1
// for any other failure.
func Run(args []string, p Program) int {
	err := p.run(args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(p.Out, usage(p.gameIDs()))
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(p.Err, "foxling:", strings.ReplaceAll(err.Error(), "\n", " "))
	if errors.As(err, new(wrongCall)) || errors.As(err, new(instance.RefusedFlags)) {
		return 2
	}
	return 1
}

func (p Program) run(args []string) error {
	var manifest struct{ Details Identity }
	if _, err := toml.Decode(p.Manifest, &manifest); err != nil {
		return err
	}
	c, err := parse(args, p.gameIDs())
	if err != nil {
		return wrongCall{err}
	}
	c.Identity = manifest.Details
	if c.version {
		_, err = fmt.Fprintln(p.Out, "foxling", c.Version)
		return err
	}
	if err := c.readTuning(p.tables()); err != nil {
		return wrongCall{err}
	}
	if c.command == "tuning" {
		return c.Tuned.Print(p.Out, p.tables())
	}
	if err := c.findDataDir(); err != nil {
		return err
	}
	if c.command != "" {
		lang.Use(lang.Find(c.Lang))
	}
	switch c.command {
	case "status":
		return status(p.Out, c)
	case "journal":
		return journal(p.Out, c)
	case "photo":
		return takePhoto(p.Out, c)
	case "press":
		said, err := instance.Press(c.DataDir, c.Pace, c.buttons, core.Options{Tuning: c.Tuning, Seed: c.Seed})
		if err == nil {
			_, err = fmt.Fprintln(p.Out, said)
		}
		return err
	}
	return p.Open(c.Launch)
}
