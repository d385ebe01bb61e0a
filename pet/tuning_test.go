package pet

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
)

// shortestWait is where the range of every duration starts.
const shortestWait = 10 * time.Millisecond

type tuningFile struct {
	Fox Tuning `toml:"fox"`
}

func TestTheDefaultTuningIsValidAndPrintsBackAsItself(t *testing.T) {
	check(t, DefaultTuning().Validate())
	printed, err := toml.Marshal(tuningFile{DefaultTuning()})
	check(t, err)
	var read tuningFile
	if err := toml.Unmarshal(printed, &read); err != nil || read.Fox != DefaultTuning() {
		t.Errorf("read back %+v, %v", read.Fox, err)
	}
}

func TestEveryDefaultKeyIsUsedAndExplained(t *testing.T) {
	meta, err := toml.Decode(defaultTuning, &tuningFile{})
	if err != nil || len(meta.Undecoded()) > 0 {
		t.Fatalf("unused keys %v, error %v", meta.Undecoded(), err)
	}
	for _, key := range meta.Keys() {
		last := key[len(key)-1]
		if explained := regexp.MustCompile(`(?m)^` + last + ` = .* # |^# .*\n\[.*\b` + last + `\]`); last != "min" && last != "max" && !explained.MatchString(defaultTuning) {
			t.Errorf("tuning.toml has no comment for %s", key)
		}
	}
}

func TestABadTuningNamesTheKeyAndWhatIsAllowed(t *testing.T) {
	for line, want := range map[string]string{
		`hatch = "0s"`:              "fox.hatch is 0s, but must be from 10ms to 8760h0m0s",
		`eat = 3`:                   "fox.eat is 3ns",
		`celebrate = "-1s"`:         "fox.celebrate is -1s",
		`night = "9000h"`:           "fox.night is 9000h",
		`to_hunger.min = "1m"`:      "fox.to_hunger.max is 30s, but must be from 1m0s",
		`to_poop.min = "0s"`:        "fox.to_poop.min is 0s",
		`to_death.max = "1s"`:       "fox.to_death.max is 1s",
		`day.max = "9000h"`:         "fox.day.max is 9000h",
		`rain_chance = nan`:         "fox.rain_chance is NaN, but must be from 0 to 1",
		`companion.night = "17h"`:   "fox.companion.night is 17h",
		`companion.elder_after = 0`: "fox.companion.elder_after is 0",
		`young_after = 0`:           "fox.young_after is 0",
		`young_after = 4`:           "fox.grown_after is 3, but must be from 4",
		`elder_after = 2`:           "fox.elder_after is 2",
	} {
		tuning := DefaultTuning()
		_, err := toml.Decode(line, &tuning)
		check(t, err)
		_, err = restore(classicEgg(DefaultTuning(), 1).now, tuning)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got error %v, want %s", line, err, want)
		}
	}
}
