// Package home is the core under every window. It owns the family, the records
// and the settings, their time and their saving, and what the player is owed in
// calls and notices. Commands go in; a view and events come out.
package home

import (
	"slices"
	"time"

	"foxling/app/host"
	"foxling/app/save"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/play"
)

const saveEvery = 15 * time.Second // when no event comes sooner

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
	options   Options
	folder    *save.Folder
	family    *pet.Family
	records   map[string]play.Record
	keepsakes []pet.Keepsake // that the records have earned
	settings  save.Settings
	south     bool // as set or guessed

	sight   Sight
	place   pet.Place // as last told
	playing string    // the id of the open minigame
	sitting Sitting   // at that game, so far
	notices []*Notice // owed, oldest first

	zone               host.Zone
	lastTick, lastSave time.Time

	events    []Event // not yet told
	listeners []*func([]Event)
}

// New resumes the game in a folder, and lets a companion catch up to now.
func New(folder *save.Folder, o Options, now time.Time) (*Home, error) {
	game := folder.Game()
	family, err := pet.NewFamily(game.Saved, o.Tuning, o.Seed)
	if err != nil {
		return nil, err
	}
	h := &Home{options: o, folder: folder, family: family, records: game.Records, settings: folder.Settings()}
	h.keepsakes = EarnedBy(h.records)
	family.Earned(h.keepsakes)
	family.NameFrom(lang.Current().Foxes)
	h.south = h.settings.South()
	h.place = family.View().Place
	for _, repair := range folder.Notices() {
		h.owe(Notice{Kind: Repaired, Repair: repair})
	}
	h.Tick(now)
	return h, nil
}

// Listen has hear called with the events of each command or tick that has any, in order, until stop.
func (h *Home) Listen(hear func([]Event)) (stop func()) {
	h.listeners = append(h.listeners, &hear)
	return func() {
		h.listeners = slices.DeleteFunc(slices.Clone(h.listeners), func(l *func([]Event)) bool { return l == &hear })
	}
}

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
// such as a timer, waits for the next or for saveEvery.
func (h *Home) publish() {
	h.tellOfFox(h.family.TakeEvents())
	h.tellOfPlace()
	h.tellOfYear()
	events := h.events
	h.events = nil
	if len(events) > 0 || h.lastTick.Sub(h.lastSave).Abs() >= saveEvery {
		h.save()
	}
	if len(events) > 0 {
		for _, hear := range h.listeners {
			(*hear)(events)
		}
	}
}

func (h *Home) save() {
	h.lastSave = h.lastTick
	h.folder.Save(save.Game{Saved: h.family.Saved(), Records: h.records})
}
