package native

import (
	"bytes"
	_ "embed" // for the zones
	"os"
	"slices"
	"strings"
	"time"

	"github.com/thlib/go-timezone-local/tzlocal"
)

// Zone follows the computer's time zone. Go reads it only once, but a toy that
// runs for months gets carried across borders. The zero Zone is ready to use.
type Zone struct {
	here   *time.Location
	rules  []byte // of the file that here was read from
	looked time.Time
}

// zoneCheckInterval is short, so that a command, which reads the zone afresh, agrees with the running toy.
const zoneCheckInterval = 2 * time.Second

// systemZoneFile is where Linux and macOS keep the zone. Windows has none, so there
// a new zone is noticed at the next launch.
var systemZoneFile = "/etc/localtime"

// At returns the zone in force, as it was at most zoneCheckInterval before now.
func (z *Zone) At(now time.Time) *time.Location {
	if z.here != nil && now.Sub(z.looked).Abs() < zoneCheckInterval {
		return z.here
	}
	if z.looked = now; z.here == nil {
		z.here = time.Local
	}
	file := systemZoneFile
	if tz, set := os.LookupEnv("TZ"); set {
		if file = strings.TrimPrefix(tz, ":"); !strings.HasPrefix(file, "/") { // a name, which cannot change
			return z.here
		}
	}
	if rules, err := os.ReadFile(file); err == nil && !bytes.Equal(rules, z.rules) {
		if zone, err := time.LoadLocationFromTZData("Local", rules); err == nil {
			z.here, z.rules = zone, rules
		}
	}
	return z.here
}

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
