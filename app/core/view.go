package core

import (
	"slices"
	"time"

	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
)

// View is all that a window draws from. Its lists and maps must not be changed.
type View struct {
	// Revision rises whenever anything else here has changed, but for Sight and what pet.View.Coarse leaves out.
	Revision int

	Fox pet.View
	// HasMeadow holds for the companion once a first one has hatched. Otherwise Meadow is empty.
	HasMeadow bool
	Meadow    meadow.View
	Settings  settings.Settings
	South     bool // the hemisphere, as set or guessed
	Sight     Sight
	Playing   string  // the id of the open minigame, or ""
	Notice    *Notice // the oldest that is queued, or nil
	Trouble   bool    // a notice of something gone wrong is queued

	QuietTimes [2]time.Duration // the lengths on offer

	Album     []pet.Memory // oldest first
	Coats     []pet.Coat   // those found
	Records   map[string]games.Record
	Keepsakes []pet.Keepsake
}

// Profile tells what the player may know of the fox.
func (h *Home) Profile() pet.Profile { return h.shown().Profile() }

// View tells how everything is now. It is cheap enough for every frame.
func (h *Home) View() View {
	v := View{
		Revision: h.revision, Fox: h.shown().View(), Settings: h.settings, South: h.settings.South(h.hemisphere), Sight: h.sight, Playing: h.playing,
		Album: h.household.Album(), Coats: h.household.Found(), Records: h.records, Keepsakes: h.keepsakes,
		QuietTimes: [...]time.Duration{h.options.Tuning.Companion.ShortQuiet, h.options.Tuning.Companion.LongQuiet},
	}
	if m, ok := h.household.Meadow(); ok {
		v.HasMeadow, v.Meadow = true, *m.View()
	}
	if len(h.notices) > 0 {
		v.Notice = h.notices[0]
		v.Trouble = slices.ContainsFunc(h.notices, func(n *Notice) bool { return n.Kind <= GameFails })
	}
	return v
}
