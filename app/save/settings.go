package save

import (
	"encoding/json"
	"errors"
	"slices"
	"time"
)

const (
	bedtimeLayout  = "15:04"
	defaultBedtime = "22:00"
)

// Settings are the player's preferences. They are kept apart from the save, so
// that going back to an older copy does not undo them.
type Settings struct {
	Muted bool `json:"muted"`
	// The volumes, in percent from 0 to 100.
	Music   int `json:"music"`
	Effects int `json:"effects"`

	Bedtime       string `json:"bedtime"` // the companion's, from "00:00" to "23:59"
	Strict        bool   `json:"strict"`
	Notifications bool   `json:"notifications"`

	OnTop         bool   `json:"on_top"`
	ReducedMotion bool   `json:"reduced_motion"`
	Size          string `json:"size"` // "small", "normal" or "large"
}

func defaultSettings() Settings {
	return Settings{Music: 70, Effects: 100, Bedtime: defaultBedtime, Notifications: true, Size: "normal"}
}

// BedtimeAfterMidnight reads Bedtime, or gives the default if it is no time of day.
func (s Settings) BedtimeAfterMidnight() time.Duration {
	t, err := time.Parse(bedtimeLayout, s.Bedtime)
	if err != nil {
		t, _ = time.Parse(bedtimeLayout, defaultBedtime)
	}
	return time.Duration(t.Hour())*time.Hour + time.Duration(t.Minute())*time.Minute
}

// SetBedtime sets Bedtime to the minute. It wraps round midnight in both directions.
func (s *Settings) SetBedtime(afterMidnight time.Duration) {
	s.Bedtime = time.Time{}.Add(afterMidnight).Format(bedtimeLayout)
}

// loadSettings gives the default for each missing or bad value, and all the
// defaults for a missing or damaged file.
func (d *disk) loadSettings() Settings {
	settings := defaultSettings()
	text, err := readFile(d.path(settingsName))
	if err == nil {
		err = unmarshal(text, &settings)
	}
	// The decoder skips a value of the wrong kind, and reads the rest.
	if err != nil && !errors.As(err, new(*json.UnmarshalTypeError)) {
		return defaultSettings()
	}
	settings.Music = volumeOr(settings.Music, defaultSettings().Music)
	settings.Effects = volumeOr(settings.Effects, defaultSettings().Effects)
	settings.SetBedtime(settings.BedtimeAfterMidnight())
	if !slices.Contains([]string{"small", "normal", "large"}, settings.Size) {
		settings.Size = defaultSettings().Size
	}
	return settings
}

func volumeOr(percent, fallback int) int {
	if percent < 0 || percent > 100 {
		return fallback
	}
	return percent
}

func (d *disk) storeSettings(s Settings) error {
	text, err := marshal(s)
	if err != nil {
		return err
	}
	if err := d.claim(); err != nil {
		return err
	}
	return d.write(settingsName, text)
}

// PeekSettings returns a folder's settings without locking or changing anything.
func PeekSettings(dir string) Settings { return (&disk{dir: dir}).loadSettings() }
