package native

import (
	_ "embed" // for the zones
	"slices"
	"strings"
	"time"

	"github.com/thlib/go-timezone-local/tzlocal"
)

// southernZones are the names, or the first parts of names, whose main place the tz database has south of the equator.
//
//go:embed southern_zones.txt
var southernZones string

// InSouth guesses the hemisphere from the time zone: from its name, or from a summer time in January.
func InSouth(now time.Time) bool {
	name, _ := tzlocal.RuntimeTZ() // a zone need not have one
	offsetIn := func(month time.Month) int {
		_, offset := time.Date(now.Year(), month, 15, 0, 0, 0, 0, now.Location()).Zone()
		return offset
	}
	return offsetIn(time.January) > offsetIn(time.July) ||
		slices.ContainsFunc(strings.Fields(southernZones), func(zone string) bool { return strings.HasPrefix(name+"/", zone+"/") })
}
