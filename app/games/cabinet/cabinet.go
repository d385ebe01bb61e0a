// Package cabinet is what every minigame's screen is given, and what the
// real-time ones share: the loop, the menus and the corner buttons.
package cabinet

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/sound"
	"foxling/app/tuning"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
)

// Game describes a minigame to the picker and the windows.
type Game struct {
	Tuning tuning.Table   // its name is the game's id, for --play and the save
	Poster vector.Picture // 96×60 units about its centre
	Size   fyne.Size      // of its window at first, and its proportions always
	Open   func(*Cabinet) (Screen, error)
	Twists []string // the ids of those that its daily challenges take in turn
}

// Title is the game's name, in the language of the moment.
func (g Game) Title() string { return lang.Say("game." + g.Tuning.Name() + ".title") }

// Tuned completes a game with its id, its tuning and the way to open it under that tuning.
func Tuned[T interface{ Validate() error }](id string, defaults func() T, open func(*Cabinet, T) Screen, g Game) Game {
	g.Tuning = tuning.TableOf(id, defaults)
	g.Poster = vector.Framed{Picture: g.Poster, Width: 96, Height: 60, Radius: 10}
	g.Open = func(c *Cabinet) (Screen, error) {
		t, err := tuning.Merge(c.Tuned, id, defaults())
		if err != nil {
			return nil, err
		}
		return open(c, t), nil
	}
	return g
}

// Screen is a running game. It lives on the UI thread.
type Screen interface {
	// Content is shown in the game's proportions. If it can take the keyboard, it is given it.
	Content() fyne.CanvasObject
	// Tick is called before each frame, with the real time since the last.
	Tick(passed time.Duration)
	// Pause is called when the window is minimised. No Tick comes until it is back.
	Pause()
	// Close is called as the window closes. It reports the run under way.
	Close()
}

// Cabinet is a game's way to the rest of the app.
type Cabinet struct {
	Window  fyne.Window
	Speaker *sound.Speaker
	Tuned   tuning.File
	Demo    bool // a bot plays, and starts over by itself
	Calm    bool // the player asked for reduced motion
	Hero    Hero
	Today   games.Day // changes at midnight, so a run keeps its own day
	Daily   bool      // it was opened for today's challenge
	// Seed is that of the next run; see NextSeed.
	Seed uint64
	// Record is the player's best so far. Add to it through Report.
	Record     games.Record
	OnResult   func(run games.Record)
	OnEnd      func() // a run was won or lost; may be nil
	Muted      func() bool
	ToggleMute func()
	// Runs has those that are unfinished. With none, no run is kept.
	Runs Runs

	realTime *realTime // nil for a game that keeps its run
}

// Runs keeps unfinished runs across a quit, by a name that begins with the game's id.
type Runs interface {
	Kept(name string) games.Run
	Keep(name string, run games.Run)
}

// runName keeps runs under a tuning file apart, so that none displaces an ordinary one.
func (c *Cabinet) runName(name string) string {
	if c.Tuned.Given() {
		return name + " tuned"
	}
	return name
}

// KeptRun returns the run that was kept under a name and this tuning, or the zero Run.
func (c *Cabinet) KeptRun(name string) games.Run {
	if c.Runs != nil {
		if run := c.Runs.Kept(c.runName(name)); run.Tuning == c.Tuned.Digest() {
			return run
		}
	}
	return games.Run{}
}

// KeepRun keeps a run for the next opening. The zero Run ends the one that was kept.
func (c *Cabinet) KeepRun(name string, run games.Run) {
	if run.Tuning = c.Tuned.Digest(); c.Runs != nil {
		c.Runs.Keep(c.runName(name), run)
	}
}

// Hero is the fox that the player raised. With no name it is the stock fox.
type Hero struct {
	Name string
	Look fox.Look
}

// Report takes a run's result into the record. Telling it twice does no harm.
func (c *Cabinet) Report(run games.Record) {
	c.Record = c.Record.With(run)
	c.OnResult(run)
}

// ReportEnd is Report for a run that has been won or lost, and not merely left.
func (c *Cabinet) ReportEnd(run games.Record) {
	if c.Report(run); c.OnEnd != nil {
		c.OnEnd()
	}
}

// NextSeed returns the seed for a new run.
func (c *Cabinet) NextSeed() uint64 {
	c.Seed++
	return c.Seed - 1
}

// MuteLabel says what ToggleMute would do.
func (c *Cabinet) MuteLabel() string {
	if c.Muted != nil && c.Muted() {
		return lang.Say("common.unmute")
	}
	return lang.Say("common.mute")
}

// Leave closes the game and returns to the fox.
func (c *Cabinet) Leave() { c.Window.Close() }

// EndRun calls end, which is to close the game. If that would lose a run, the game asks the player first, and it reports true.
func (c *Cabinet) EndRun(end func()) (asked bool) {
	if r := c.realTime; r != nil && r.runAtStake() {
		r.ask(end)
		return true
	}
	end()
	return false
}
