package core

import (
	"slices"
	"time"

	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/job"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

// View is all that a window draws from. Its lists and maps must not be changed.
type View struct {
	// Revision rises whenever anything else here has changed, but for Sight and what pet.View.Coarse leaves out.
	Revision int

	Fox pet.View
	// HasMeadow holds for the companion once a first one has hatched. Otherwise Meadow is empty.
	HasMeadow bool
	Meadow    meadow.View
	Family    *pet.Family // never nil in a core's view; the same pointer until it changes
	Settings  settings.Settings
	South     bool // the hemisphere, as set or guessed
	Sight     Sight
	Playing   string  // the id of the open minigame, or ""
	Notice    *Notice // the oldest that is queued, or nil
	Trouble   bool    // a notice of something gone wrong is queued

	PutAway    bool                // the desktop's pets are hidden on request
	DeskThings settings.DeskThings // only those that are owned, and each once

	Jobs  job.Summary // in focus time, only the waiting ones
	Break roam.Break  // after focus time; it does not raise the Revision

	QuietTimes [2]time.Duration // the lengths on offer

	Album     []pet.AlbumPage // oldest first
	Coats     []pet.Coat      // those found
	Records   map[string]games.Record
	Keepsakes []pet.Keepsake
}

// Profile tells what the player may know of the fox.
func (c *Core) Profile() pet.Profile { return c.shown().Profile() }

// View tells how everything is now. It is cheap enough for every frame.
func (c *Core) View() View {
	v := View{
		Revision: c.revision, Fox: c.shown().View(), Settings: c.settings, South: c.settings.South(c.hemisphere), Sight: c.sight, Playing: c.playing,
		Album: c.household.Album(), Coats: c.household.Found(), Records: c.records, Keepsakes: c.keepsakes,
		Jobs: c.jobs.Summary(), Break: c.rest, Family: c.household.Family(),
		QuietTimes: [...]time.Duration{c.options.Tuning.Companion.ShortQuiet, c.options.Tuning.Companion.LongQuiet},
	}
	if m, ok := c.household.Meadow(); ok {
		v.HasMeadow, v.Meadow = true, *m.View()
	}
	v.PutAway, v.DeskThings = c.putAway(), ownedOnce(c.settings.DeskThings, v.Meadow.Owned)
	if len(c.notices) > 0 {
		v.Notice = c.notices[0]
		v.Trouble = slices.ContainsFunc(c.notices, func(n *Notice) bool { return n.Kind <= GameFails })
	}
	return v
}
