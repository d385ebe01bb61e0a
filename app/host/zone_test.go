package host

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// zoneRules is the smallest zone file: one type, no transitions.
func zoneRules(hours int) []byte {
	seconds := hours * 3600
	rules := append([]byte("TZif"), make([]byte, 32)...)
	rules = append(rules, 0, 0, 0, 1, 0, 0, 0, 2)
	return append(rules, 0, 0, byte(seconds>>8), byte(seconds), 0, 0, 'Z', 0)
}

func TestANewTimeZoneIsNoticedWithinAMinute(t *testing.T) {
	t.Setenv("TZ", "")
	_ = os.Unsetenv("TZ")
	defer func(was string) { zoneFile = was }(zoneFile)
	zoneFile = filepath.Join(t.TempDir(), "localtime")
	var zone Zone
	now := time.Unix(1e9, 0)
	for _, hours := range []int{1, 9} {
		if err := os.WriteFile(zoneFile, zoneRules(hours), 0o600); err != nil {
			t.Fatal(err)
		}
		now = now.Add(time.Minute)
		if _, offset := now.In(zone.At(now)).Zone(); offset != hours*3600 {
			t.Errorf("the offset is %d s, want %d h", offset, hours)
		}
	}
}
