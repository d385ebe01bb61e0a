// Package core is what every window stands on. It owns the household, the records and the settings, their
// time and their saving, and the calls and notices for the player. Commands go in; a view and events come out.
package core

import (
	"slices"
	"time"

	"foxling/app/platform/native"
	"foxling/app/save"
	"foxling/app/settings"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/job"
	"foxling/pet/roam"
)

// SaveEvery is the time between two saves when no event comes sooner.
const SaveEvery = 15 * time.Second

// Options are fixed for a launch.
type Options struct {
	Tuning pet.Tuning
	Tuned  bool // a tuning file is in force, so no records are set
	Seed   uint64
	Speed  float64 // fox time for each unit of real time
	// Find is for UseLanguage. It returns the language of a tag, and whether it can be shown.
	Find func(tag string) (l *lang.Language, legible bool)
	// IdleTime is how long the player has left keyboard and pointer alone, if that is known. It may be nil.
	IdleTime func() (idle time.Duration, known bool)
}

// Core is the running game. Use it from one goroutine.
type Core struct {
	options    Options
	folder     *save.Folder
	household  *pet.Household
	records    map[string]games.Record
	keepsakes  []pet.Keepsake // that the records have earned
	settings   settings.Settings
	runs       map[string]games.Run // never changed in place
	hemisphere string               // as guessed

	sight          Sight
	reading        bool
	fox            pet.View // as last published, and coarse
	revision       int
	meadowRevision int           // as last published
	playing        string        // the id of the open minigame
	session        GameSession   // at that game, so far
	notices        []*Notice     // oldest first
	repairs        []save.Notice // the folder's, as last followed

	jobs      job.Board
	shownJobs job.Summary // as last published
	rest      roam.Break

	zone               native.Zone
	today              games.Day
	midnight           time.Time // that began today, as UTC
	lastTick, lastSave time.Time

	events    []Event // not yet told
	listeners []func([]Event)
}

// New resumes the game in a folder, and lets a companion catch up to now.
func New(folder *save.Folder, o Options, now time.Time) (*Core, error) {
	c := &Core{options: o, folder: folder, settings: folder.Settings()}
	if err := c.resume(folder.Game(), now); err != nil {
		return nil, err
	}
	c.fox, c.shownJobs = c.shown().View().Coarse(), c.jobs.Summary()
	c.Tick(now)
	return c, nil
}

// resume makes a game the one that is played. Its companion catches up at the next tick.
func (c *Core) resume(game save.Game, now time.Time) error {
	household, err := pet.NewHousehold(game.Saved, c.options.Tuning, c.options.Seed)
	if err != nil {
		return err
	}
	c.household, c.records, c.runs, c.keepsakes = household, game.Records, game.Runs, earnedBy(game.Records)
	household.SetGame(c.playing)
	household.Earned(c.keepsakes)
	household.NameFrom(lang.Current().Foxes, lang.Current().WildFoxes)
	c.hemisphere = household.Hemisphere(func() bool { return native.InSouth(now.In(c.zone.At(now))) })
	untold := slices.DeleteFunc(slices.Clone(c.keepsakes), func(k pet.Keepsake) bool { return !slices.Contains(game.Prizes, k) })
	if c.withdraw(Won); len(untold) > 0 {
		c.queueNotice(Notice{Kind: Won, Keepsakes: untold})
	}
	return nil
}

// Peek tells how the game in a folder is now, with the fox of a pace shown if that is known. It takes
// no lock and writes nothing, so it works beside a running Foxling. A fox that is not in the save has no name.
func Peek(dir string, pace pet.Pace, t pet.Tuning, now time.Time) (View, error) {
	_, v, err := peek(dir, pace, t, now)
	return v, err
}

// PeekToday is Peek at the companion, with its Todo but for the lines in reserve.
func PeekToday(dir string, t pet.Tuning, now time.Time) (View, []pet.Line, error) {
	c, v, err := peek(dir, pet.Companion, t, now)
	if err != nil {
		return View{}, nil, err
	}
	return v, slices.DeleteFunc(c.Todo(), func(l pet.Line) bool { return l.InReserve }), nil
}

func peek(dir string, pace pet.Pace, t pet.Tuning, now time.Time) (*Core, View, error) {
	game, err := save.Peek(dir)
	if err != nil {
		return nil, View{}, err
	}
	c := &Core{options: Options{Tuning: t}, settings: save.PeekSettings(dir)}
	if err := c.resume(game, now); err != nil {
		return nil, View{}, err
	}
	c.household.Show(pace.FoxID())
	c.household.TickCopy(c.outside(now), SaveEvery+SleepGap)
	v := c.View()
	if _, saved := game.Foxes[v.Fox.Pace.FoxID()]; !saved {
		v.Fox.Name = ""
	}
	return c, v, nil
}

func (c *Core) shown() *pet.Fox { return c.household.Shown() }

// Listen has hear called with the events of each command or tick that has any, in order.
func (c *Core) Listen(hear func([]Event)) { c.listeners = append(c.listeners, hear) }

// Send carries out a command, and returns the events that the listeners were told.
func (c *Core) Send(cmd Command) []Event {
	cmd.run(c)
	return c.publish()
}

// Do carries out a request. An error is a refusal, and then nothing has changed.
func (c *Core) Do(r Request) error {
	_, err := c.Try(r)
	return err
}

// Try is Do for a caller that also wants the events.
func (c *Core) Try(r Request) ([]Event, error) {
	err := r.try(c)
	return c.publish(), err
}

// Close hands the folder the game as it is now.
func (c *Core) Close() { c.save() }

// Flush returns once the game as it is now is on the disk.
func (c *Core) Flush() error {
	c.save()
	return c.folder.Flush()
}

// publish ends every command and tick. It saves at any event but JobsChanged; what changes without one,
// such as a timer, waits for the next or for SaveEvery.
func (c *Core) publish() []Event {
	c.followFolder()
	fox := c.shown().View().Coarse()
	if fox.Place != c.fox.Place {
		c.tell(PlaceChanged)
	}
	c.tellOfMeadow()
	mustSave := len(c.events) > 0
	c.tellOfJobs(fox.Hushed)
	events := c.events
	if len(events) > 0 || fox != c.fox {
		c.revision++
	}
	c.events, c.fox = nil, fox
	if mustSave || c.lastTick.Sub(c.lastSave).Abs() >= SaveEvery {
		c.save()
	}
	if len(events) > 0 {
		for _, hear := range c.listeners {
			hear(events)
		}
	}
	return events
}

func (c *Core) save() {
	c.lastSave = c.lastTick
	c.folder.Save(c.game(c.household.Saved()))
}

// game completes a household with what the core keeps beside it.
func (c *Core) game(household pet.Saved) save.Game {
	g := save.Game{Saved: household, Records: c.records, Runs: c.runs}
	if won := c.noticeOf(Won); won != nil {
		g.Prizes = won.Keepsakes
	}
	return g
}
