package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"foxling/app/instance"
	"foxling/app/tuning"
	"foxling/pet"
)

// Identity is the app's name, ID and version.
type Identity struct {
	Name, ID, Version string
	Build             int
}

// Launch is what the command line asks of the window.
type Launch struct {
	Identity
	instance.Request
	DataDir string
	Demo    bool        // a bot plays; only with Play
	Tuned   tuning.File // all its tables are checked
	Tuning  pet.Tuning  // with Tuned merged into it
	Seed    uint64
	Speed   float64 // fox time for each unit of real time
}

// launchCommand is foxling with no command, which opens the window.
func (c *call) launchCommand() *cobra.Command {
	var games []string
	for _, game := range c.Games {
		games = append(games, game.Name())
	}
	cmd := &cobra.Command{Use: "foxling", Short: "Foxling: a fox in a three-button toy. With no command, it opens the toy.", Args: cobra.NoArgs}
	flags := cmd.Flags()
	flags.BoolVar(&c.Desktop, "desktop", false, "let the companion out onto the desktop")
	addChoiceFlag(cmd, flags, &c.Play, "play", "open just the minigame `GAME`", games...)
	flags.BoolVar(&c.Demo, "demo", false, "with --play: watch a bot play; nothing is saved")
	tuningFiles := flags.StringArray("tuning", nil, "merge the TOML `FILE` into the default tuning; such runs set no records")
	_ = cmd.MarkFlagFilename("tuning", "toml")
	flags.Func("seed", "seed a new fox and the minigames with `N`", func(text string) (err error) {
		if c.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("want a whole number from 0 up")
		}
		c.SeedFlag = fmt.Sprint(c.Seed)
		return nil
	})
	flags.Func("speed", "run the fox's time `X` times as fast, from 0.01 to 1000000", func(text string) (err error) {
		if c.Speed, err = strconv.ParseFloat(text, 64); err != nil || !(c.Speed >= 0.01 && c.Speed <= 1e6) {
			return errors.New("want a number from 0.01 to 1000000")
		}
		c.SpeedFlag = fmt.Sprint(c.Speed)
		return nil
	})
	flags.BoolVar(&c.Mute, "mute", false, "no sound, and the sound device stays closed")
	flags.BoolVar(&c.AtLogin, "at-login", false, "open without taking the focus, as the login entry does")
	version := flags.Bool("version", false, "print the version")

	cmd.RunE = func(*cobra.Command, []string) error {
		switch {
		case c.Demo && c.Play == "":
			return wrongCall{errors.New("--demo needs --play")}
		case c.Desktop && c.Play != "":
			return wrongCall{errors.New("--desktop does not go with --play")}
		case c.Desktop && c.Pace == pet.Classic:
			return wrongCall{errors.New("--desktop does not go with --pace classic, as only the companion goes out")}
		case *version:
			_, err := fmt.Fprintln(c.Out, "foxling", c.Version)
			return err
		case c.Desktop:
			c.Pace = pet.Companion
		}
		if err := c.readTuning(*tuningFiles); err != nil {
			return wrongCall{err}
		}
		if err := c.findDataDir(); err != nil {
			return err
		}
		c.TuningDigest = c.Tuned.Digest()
		return c.Open(c.Launch)
	}
	return refuseFlags(cmd, "json") // known here, so that in "--json status" it takes no value
}
