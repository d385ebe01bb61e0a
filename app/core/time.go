package core

import (
	"time"

	"foxling/pet"
)

// SleepGap is the longest time between two ticks that does not mean that the computer slept.
const SleepGap = 5 * time.Second

// Sight is how well the player can see the fox.
type Sight int

// Classic time passes only while the fox is InSight.
const (
	OutOfSight Sight = iota // minimised, on another workspace, in the tray or never opened
	Covered                 // by a page
	InSight
)

// Tick lets time pass up to now. It allocates nothing when nothing happens.
func (h *Home) Tick(now time.Time) {
	o := h.outside(now)
	h.tellOfFox(h.household.Tick(o))
	h.followDate(o.Now)
	h.lastTick = now
	h.followFolder() // before publish does, so that trouble is told before any news
	h.queueNews()
	h.publish()
}

// outside tells the foxes how the world stands.
func (h *Home) outside(now time.Time) pet.Outside {
	// On some systems the monotonic clock stops while the computer sleeps, so both are asked.
	passed, onTheWall := now.Sub(h.lastTick), now.Round(0).Sub(h.lastTick.Round(0))
	return pet.Outside{
		Now: now.In(h.zone.At(now)), Passed: max(passed, 0), Slept: max(passed, onTheWall) > SleepGap, Speed: h.options.Speed,
		Hidden: h.sight != InSight || len(h.notices) > 0, Unseen: h.sight == OutOfSight,
		Bedtime: h.settings.BedtimeAfterMidnight(), Strict: h.settings.Strict, South: h.settings.South(h.hemisphere),
	}
}
