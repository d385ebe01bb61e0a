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
)

// SaveEvery is the time between two saves when no event comes sooner.
const SaveEvery = 15 * time.Second

// Options are fixed for a launch.
type Options struct {
	Tuning pet.Tuning
	Tuned  bool // a tuning file is in force, so no records are set
	Seed   uint64
	Speed  float64 // fox time for each unit of real time
	// Find is for Speak. It returns the language of a tag, and whether it can be shown.
	Find func(tag string) (l *lang.Language, legible bool)
}

// Home is the running game. Use it from one goroutine.
type Home struct {
	options    Options
	folder     *save.Folder
	household  *pet.Household
	records    map[string]games.Record
	keepsakes  []pet.Keepsake // that the records have earned
	settings   settings.Settings
	runs       map[string]games.Run // never changed in place
	hemisphere string               // as guessed

	sight          Sight
	fox            pet.View // as last published, and coarse
	revision       int
	meadowRevision int           // as last published
	playing        string        // the id of the open minigame
	session        GameSession   // at that game, so far
	notices        []*Notice     // oldest first
	repairs        []save.Notice // the folder's, as last followed

	zone               native.Zone
	today              games.Day
	midnight           time.Time // that began today, as UTC
	lastTick, lastSave time.Time

	events    []Event // not yet told
	listeners []func([]Event)
}

// New resumes the game in a folder, and lets a companion catch up to now.
func New(folder *save.Folder, o Options, now time.Time) (*Home, error) {
	h := &Home{options: o, folder: folder, settings: folder.Settings()}
	if err := h.resume(folder.Game(), now); err != nil {
		return nil, err
	}
	h.fox = h.shown().View().Coarse()
	h.Tick(now)
	return h, nil
}

// resume makes a game the one that is played. Its companion catches up at the next tick.
func (h *Home) resume(game save.Game, now time.Time) error {
	household, err := pet.NewHousehold(game.Saved, h.options.Tuning, h.options.Seed)
	if err != nil {
		return err
	}
	h.household, h.records, h.runs, h.keepsakes = household, game.Records, game.Runs, earnedBy(game.Records)
	household.SetGame(h.playing)
	household.Earned(h.keepsakes)
	household.NameFrom(lang.Current().Foxes)
	h.hemisphere = household.Hemisphere(func() bool { return native.InSouth(now.In(h.zone.At(now))) })
	untold := slices.DeleteFunc(slices.Clone(h.keepsakes), func(k pet.Keepsake) bool { return !slices.Contains(game.Prizes, k) })
	if h.withdraw(Won); len(untold) > 0 {
		h.queueNotice(Notice{Kind: Won, Keepsakes: untold})
	}
	return nil
}

// Peek tells how the game in a folder is now, with the fox of a pace shown if that is known. It takes
// no lock and writes nothing, so it works beside a running Foxling. A fox that is not in the save has no name.
func Peek(dir string, pace pet.Pace, t pet.Tuning, now time.Time) (View, error) {
	game, err := save.Peek(dir)
	if err != nil {
		return View{}, err
	}
	h := &Home{options: Options{Tuning: t}, settings: save.PeekSettings(dir)}
	if err := h.resume(game, now); err != nil {
		return View{}, err
	}
	h.household.Show(pace.FoxID())
	h.household.TickCopy(h.outside(now), SaveEvery+SleepGap)
	v := h.View()
	if _, saved := game.Foxes[v.Fox.Pace.FoxID()]; !saved {
		v.Fox.Name = ""
	}
	return v, nil
}

func (h *Home) shown() *pet.Fox { return h.household.Shown() }

// Listen has hear called with the events of each command or tick that has any, in order.
func (h *Home) Listen(hear func([]Event)) { h.listeners = append(h.listeners, hear) }

// Send carries out a command.
func (h *Home) Send(c Command) {
	c.run(h)
	h.publish()
}

// Do carries out a request. An error is a refusal, and then nothing has changed.
func (h *Home) Do(r Request) error {
	defer h.publish()
	return r.try(h)
}

// Close hands the folder the game as it is now.
func (h *Home) Close() { h.save() }

// publish ends every command and tick. It saves at any event; what changes without one,
// such as a timer, waits for the next or for SaveEvery.
func (h *Home) publish() {
	h.followFolder()
	fox := h.shown().View().Coarse()
	if fox.Place != h.fox.Place {
		h.tell(PlaceChanged)
	}
	h.tellOfMeadow()
	events := h.events
	if len(events) > 0 || fox != h.fox {
		h.revision++
	}
	h.events, h.fox = nil, fox
	if len(events) > 0 || h.lastTick.Sub(h.lastSave).Abs() >= SaveEvery {
		h.save()
	}
	if len(events) > 0 {
		for _, hear := range h.listeners {
			hear(events)
		}
	}
}

func (h *Home) save() {
	h.lastSave = h.lastTick
	h.folder.Save(h.game(h.household.Saved()))
}

// game completes a household with what the core keeps beside it.
func (h *Home) game(household pet.Saved) save.Game {
	g := save.Game{Saved: household, Records: h.records, Runs: h.runs}
	if won := h.noticeOf(Won); won != nil {
		g.Prizes = won.Keepsakes
	}
	return g
}
