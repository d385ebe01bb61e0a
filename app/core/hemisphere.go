package core

import (
	"time"

	"foxling/app/platform/native"
	"foxling/app/save"
)

// Hemisphere is "north" or "south", for a game whose player has not chosen: the guess that it keeps, the one
// that its meadow has had so far, or a first guess from the time zone that now is in.
func Hemisphere(g save.Game, now time.Time) string {
	switch begun := g.Year.Days > 0; {
	case g.Hemisphere != "":
		return g.Hemisphere
	case begun && g.Year.South, !begun && native.InSouth(now):
		return "south"
	}
	return "north"
}
