package native

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
	_ "time/tzdata" // for zones on any system
)

// zoneRules is the smallest zone file: one type, no transitions.
func zoneRules(hours int) []byte {
	seconds := hours * 3600
	rules := append([]byte("TZif"), make([]byte, 32)...)
	rules = append(rules, 0, 0, 0, 1, 0, 0, 0, 2)
	return append(rules, 0, 0, byte(seconds>>8), byte(seconds), 0, 0, 'Z', 0)
}

func TestANewTimeZoneIsNoticedInTheSystemsFileAndInOneThatTZNames(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no zone files")
	}
	defer func(was string) { systemZoneFile = was }(systemZoneFile)
	systemZoneFile = filepath.Join(t.TempDir(), "localtime")
	own := filepath.Join(t.TempDir(), "zone")
	for tz, file := range map[string]string{"": systemZoneFile, own: own, ":" + own: own} {
		if t.Setenv("TZ", tz); tz == "" {
			_ = os.Unsetenv("TZ")
		}
		var zone Zone
		now := time.Unix(1e9, 0)
		for _, hours := range []int{1, 9} {
			check(t, os.WriteFile(file, zoneRules(hours), 0o600))
			now = now.Add(zoneCheckInterval)
			if _, offset := now.In(zone.At(now)).Zone(); offset != hours*3600 {
				t.Errorf("with TZ=%s the offset is %d s, want %d h", tz, offset, hours)
			}
		}
	}
}

func TestTheHemisphereIsGuessedFromTheTimeZone(t *testing.T) {
	for name, south := range map[string]bool{
		"Australia/Brisbane": true, "America/Sao_Paulo": true, "America/Argentina/Salta": true, "Africa/Johannesburg": true, "NZ": true,
		"America/Bahia_Banderas": false, "Europe/Dublin": false, "Africa/Casablanca": false, "Asia/Tokyo": false, "UTC": false,
	} {
		t.Setenv("TZ", name)
		zone, err := time.LoadLocation(name)
		if check(t, err); InSouth(time.Date(2027, 1, 1, 0, 0, 0, 0, zone)) != south {
			t.Errorf("wrong in %s", name)
		}
	}
	sydney, err := time.LoadLocation("Australia/Sydney")
	if check(t, err); !InSouth(time.Date(2027, 1, 1, 0, 0, 0, 0, sydney)) {
		t.Error("summer time in January did not tell")
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
