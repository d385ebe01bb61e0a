package host

import (
	"os"
	"time"
)

// Zone follows the computer's time zone. Go reads it only once, but a toy that
// runs for months gets carried across borders. The zero Zone is ready to use.
type Zone struct {
	here   *time.Location
	looked time.Time
}

// zoneFile is where Linux and macOS keep the zone. Windows has none, so there
// a new zone is noticed at the next launch.
var zoneFile = "/etc/localtime"

// At returns the zone in force, as it was at most a minute before now.
func (z *Zone) At(now time.Time) *time.Location {
	if z.here != nil && now.Sub(z.looked).Abs() < time.Minute {
		return z.here
	}
	z.here, z.looked = time.Local, now
	if _, fixed := os.LookupEnv("TZ"); !fixed {
		if rules, err := os.ReadFile(zoneFile); err == nil {
			if zone, err := time.LoadLocationFromTZData("Local", rules); err == nil {
				z.here = zone
			}
		}
	}
	return z.here
}
