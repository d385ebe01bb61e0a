package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"foxling/app/instance"
	"foxling/app/save"
	"foxling/app/tuning"
	"foxling/pet"
)

func usage(games []string) string {
	return `Foxling: a fox in a three-button toy.

Usage:
  foxling [flags]            open the toy
  foxling status [--json]    print how the fox is, without changing anything
  foxling press BUTTON...    press left, middle or right in turn, and print how the fox is
  foxling journal [--json]   print the companion's journal, with * at each first time
  foxling photo FILE         write the meadow as it is now to a new PNG file
  foxling tuning [FILE]      check FILE, and print the whole tuning in force as TOML
  foxling --version          print the version
  foxling --help             print this

Flags:
  --data-dir DIR   where the save and settings live (also after a command);
                   by default "foxling" in your config folder
  --pace PACE      which fox: classic or companion (also after status, press and photo);
                   by default the last one shown
  --lang TAG       the language, such as de or zh-Hans (also after a command); by default
                   windows follow the setting or the system, and commands print English
  --desktop        let the companion out onto the desktop
  --play GAME      open just that minigame: ` + strings.Join(games, ", ") + `
  --demo           with --play: watch a bot play; nothing is saved
  --tuning FILE    lay a TOML file over the default tuning; such runs set no records
  --seed N         repeatable dice for a new fox and the minigames
  --speed X        run the fox's time X times as fast, from 0.01 to 1000000
  --mute           no sound, and the sound device stays closed
  --at-login       open without taking the focus, as the login entry does
`
}

// Launch is what the command line asks of the window.
type Launch struct {
	Identity
	DataDir               string
	Pace                  pet.Pace    // "" leaves the last one shown
	Play                  string      // the id of the one game to open; "" opens the toy
	Demo                  bool        // a bot plays; only with Play
	Tuned                 tuning.File // all its tables are checked
	Tuning                pet.Tuning  // with Tuned laid over it
	Seed                  uint64
	Speed                 float64 // fox time for each unit of real time
	SeedGiven, SpeedGiven bool
	Mute                  bool
	Lang                  string // a locale; "" leaves it to the setting
	AtLogin               bool   // it opens quietly
	Desktop               bool   // the companion is let out; Pace is then Companion
}

type call struct {
	Launch
	command       string // "" opens the toy
	tuningPath    string
	photoPath     string
	buttons       []string
	json, version bool
}

// flagsOf lists the flags that each command takes.
var flagsOf = map[string][]string{
	"":        {"data-dir", "pace", "play", "demo", "tuning", "seed", "speed", "mute", "version", "at-login", "desktop", "lang"},
	"status":  {"data-dir", "pace", "json", "lang"},
	"journal": {"data-dir", "pace", "json", "lang"},
	"press":   {"data-dir", "pace", "lang"},
	"photo":   {"data-dir", "pace", "lang"},
	"tuning":  {"lang"},
}

func parse(args, games []string) (call, error) {
	c := call{Launch: Launch{Tuning: pet.DefaultTuning(), Seed: rand.Uint64(), Speed: 1}}
	flags := c.flags(games)
	var words []string
	for { // flags may stand before and after the command
		if err := flags.Parse(args); err != nil {
			return c, reword(err)
		}
		if flags.NArg() == 0 {
			break
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
	if len(words) > 0 {
		c.command, words = words[0], words[1:]
		if c.command == "" || flagsOf[c.command] == nil {
			return c, fmt.Errorf("unknown command %q; see foxling --help", c.command)
		}
	}
	if err := c.takeArguments(words); err != nil {
		return c, err
	}
	var err error
	flags.Visit(func(f *flag.Flag) {
		c.SeedGiven, c.SpeedGiven = c.SeedGiven || f.Name == "seed", c.SpeedGiven || f.Name == "speed"
		if !slices.Contains(flagsOf[c.command], f.Name) {
			err = fmt.Errorf("--%s does not go with %q", f.Name, strings.TrimSpace("foxling "+c.command))
		}
	})
	switch {
	case err != nil:
	case c.Demo && c.Play == "":
		err = fmt.Errorf("--demo needs --play with one of %s", strings.Join(games, ", "))
	case c.Desktop && c.Play != "":
		err = errors.New("--desktop does not go with --play")
	case c.Desktop && c.Pace == pet.Classic:
		err = errors.New("--desktop does not go with --pace classic, as only the companion goes out")
	case c.Desktop:
		c.Pace = pet.Companion
	}
	return c, err
}

func (c *call) takeArguments(words []string) error {
	switch {
	case c.command == "press":
		return c.takeButtons(words)
	case c.command == "photo" && (len(words) != 1 || words[0] == ""):
		return errors.New("photo takes one file, such as meadow.png")
	case c.command == "photo":
		c.photoPath = words[0]
		return nil
	case len(words) == 0:
		return nil
	case c.command != "tuning":
		return fmt.Errorf("%s takes no argument, but got %q", c.command, words[0])
	case len(words) > 1 || words[0] == "":
		return fmt.Errorf("tuning takes one file, but got %q", words)
	}
	c.tuningPath = words[0]
	return nil
}

func (c *call) takeButtons(words []string) error {
	if len(words) == 0 {
		return errors.New("press needs a button: left, middle or right")
	}
	for _, word := range words {
		if _, ok := instance.Buttons[word]; !ok {
			return fmt.Errorf("there is no button %q; want left, middle or right", word)
		}
	}
	c.buttons = words
	return nil
}

func (c *call) flags(games []string) *flag.FlagSet {
	flags := flag.NewFlagSet("foxling", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&c.json, "json", false, "")
	flags.BoolVar(&c.version, "version", false, "")
	flags.BoolVar(&c.AtLogin, "at-login", false, "")
	flags.BoolVar(&c.Desktop, "desktop", false, "")
	flags.BoolVar(&c.Mute, "mute", false, "")
	flags.Func("data-dir", "", func(dir string) error {
		if info, err := os.Stat(dir); dir == "" || err == nil && !info.IsDir() {
			return errors.New("want a folder")
		}
		c.DataDir = dir
		return nil
	})
	flags.Func("pace", "", func(pace string) error {
		if c.Pace = pet.Pace(pace); c.Pace != pet.Classic && c.Pace != pet.Companion {
			return errors.New("want classic or companion")
		}
		return nil
	})
	flags.Func("lang", "", func(tag string) error {
		if c.Lang = strings.TrimSpace(tag); c.Lang == "" {
			return errors.New("want a language, such as de or zh-Hans")
		}
		return nil
	})
	flags.BoolVar(&c.Demo, "demo", false, "")
	flags.Func("play", "", func(id string) error {
		if !slices.Contains(games, id) {
			return fmt.Errorf("want one of %s", strings.Join(games, ", "))
		}
		c.Play = id
		return nil
	})
	flags.Func("tuning", "", func(path string) error {
		if path == "" || c.tuningPath != "" {
			return errors.New("want one file")
		}
		c.tuningPath = path
		return nil
	})
	flags.Func("seed", "", func(text string) (err error) {
		if c.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("want a whole number from 0 up")
		}
		return nil
	})
	flags.Func("speed", "", func(text string) (err error) {
		if c.Speed, err = strconv.ParseFloat(text, 64); err != nil || !(c.Speed >= 0.01 && c.Speed <= 1e6) {
			return errors.New("want a number from 0.01 to 1000000")
		}
		return nil
	})
	return flags
}

// reword spells the flag package's complaints with the two dashes of our help.
func reword(err error) error {
	if errors.Is(err, flag.ErrHelp) {
		return err
	}
	return errors.New(strings.NewReplacer(
		"flag provided but not defined: -", "unknown flag --",
		"flag needs an argument: -", "a value is missing after --",
		" for flag -", " for --",
	).Replace(err.Error()))
}

func (c *call) findDataDir() (err error) {
	if c.DataDir == "" {
		c.DataDir, err = save.DefaultDir()
	} else {
		c.DataDir, err = filepath.Abs(c.DataDir)
	}
	return err
}
