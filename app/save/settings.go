package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tailscale/hujson"
)

const (
	bedtimeLayout  = "15:04"
	defaultBedtime = "22:00"
)

// Settings are the player's preferences. They are kept apart from the save, so
// that going back to an older copy does not undo them.
type Settings struct {
	Language string `json:"language"` // a tag such as "de", or "" for the system's

	Muted bool `json:"muted"`
	// The volumes, in percent from 0 to 100.
	Music   int `json:"music"`
	Effects int `json:"effects"`

	Bedtime       string `json:"bedtime"` // the companion's, from "00:00" to "23:59"
	Strict        bool   `json:"strict"`
	Notifications bool   `json:"notifications"`
	Hemisphere    string `json:"hemisphere"` // "north", "south", or "" for the guess that the game keeps

	OnTop         bool   `json:"on_top"`
	Frameless     bool   `json:"frameless"` // the toy lies on the desktop in its own shape
	ReducedMotion bool   `json:"reduced_motion"`
	Size          string `json:"size"` // "small", "normal" or "large"
	StartAtLogin  bool   `json:"start_at_login"`
	Position      string `json:"position,omitempty"` // of the toy, as "x,y"

	// Of the fox on the desktop.
	Stay    bool   `json:"stay"`     // it keeps to its spot
	FoxSize string `json:"fox_size"` // "small", "normal" or "large"
}

func defaultSettings() Settings {
	return Settings{Music: 70, Effects: 100, Bedtime: defaultBedtime, Notifications: true, Size: "normal", FoxSize: "normal"}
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

// South reads Hemisphere, or the guess if the player has not chosen.
func (s Settings) South(guess string) bool { return cmp.Or(s.Hemisphere, guess) == "south" }

// LeftAt reads Position.
func (s Settings) LeftAt() (at image.Point, ok bool) {
	_, err := fmt.Sscanf(s.Position, "%d,%d", &at.X, &at.Y)
	return at, err == nil
}

// LeaveAt sets Position.
func (s *Settings) LeaveAt(at image.Point) { s.Position = fmt.Sprintf("%d,%d", at.X, at.Y) }

// loadSettings reads the file as people type it. What cannot be read takes its default, and has a notice.
func (d *disk) loadSettings() (Settings, []Notice) {
	settings := defaultSettings()
	file, err := readUpTo(maxSmallFileSize, d.path(settingsName))
	if missing(err) {
		return settings, nil
	}
	d.settingsRead = file
	text := asUTF8(file)
	if errors.Is(err, errDamaged) || nestsTooDeep(text) {
		return settings, []Notice{{About: "settings", Fault: "too_large"}}
	}
	var values map[string]json.RawMessage
	if err == nil && len(bytes.TrimSpace(text)) > 0 {
		values, err = members(text)
	}
	if err != nil {
		return settings, []Notice{{About: "settings", Fault: "value", Detail: strings.TrimPrefix(err.Error(), "hujson: ")}}
	}
	var faults []Notice
	readers := settings.readers()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if r, known := readers[plainKey(key)]; known {
			if !r.read(typed(values[key])) {
				faults = append(faults, Notice{About: "settings", Fault: r.wants, Key: key, Detail: string(values[key])})
			}
			delete(values, key)
		}
	}
	if d.otherSettings = values; len(faults) == 0 && json.Valid(text) {
		d.settingsText = file
	}
	return settings, faults
}

// mostLevels is how deep the brackets of the settings may nest. The parser has no limit of its own.
const mostLevels = 32

// brackets finds those of JSON with comments, by also matching the strings and comments that may hold others.
var brackets = regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"?|//[^\n]*|/\*.*?(?:\*/|$)|[\[\]{}]`)

func nestsTooDeep(text []byte) bool {
	for levels := 0; levels <= mostLevels; {
		at := brackets.FindIndex(text)
		if at == nil {
			return false
		}
		switch text[at[0]] {
		case '[', '{':
			levels++
		case ']', '}':
			levels = max(levels-1, 0)
		}
		text = text[at[1]:]
	}
	return true
}

// members reads a JSON object, which may have comments and trailing commas.
func members(text []byte) (values map[string]json.RawMessage, err error) {
	if text, err = hujson.Standardize(append(slices.Clone(text), '\n')); err != nil {
		return nil, err
	}
	if json.Unmarshal(text, &values) != nil {
		return nil, errors.New(`line 1: want {"key": value}`)
	}
	return values, nil
}

// storeSettings first sets aside a file that it would lose something of: a fault, a comment or a fresh edit.
func (d *disk) storeSettings(s Settings) error {
	values := map[string]json.RawMessage{}
	maps.Copy(values, d.otherSettings)
	text, err := json.Marshal(s)
	if err == nil {
		err = json.Unmarshal(text, &values)
	}
	if err == nil {
		text, err = marshal(values)
	}
	if err = cmp.Or(err, d.claim()); err != nil {
		return err
	}
	if old, err := readUpTo(maxSmallFileSize, d.path(settingsName)); !missing(err) && (err != nil || !bytes.Equal(old, d.settingsText)) {
		if err := d.setAside(settingsName); err != nil {
			return err
		}
		if !bytes.Equal(old, d.settingsRead) {
			d.onOutsideChange(Notice{About: "settings", Fault: faultEdited})
		}
	}
	if err = d.write(settingsName, text); err == nil {
		d.settingsText, d.settingsRead = text, text
	}
	return err
}

// PeekSettings returns a folder's settings without locking or changing anything.
func PeekSettings(dir string) Settings {
	settings, _ := (&disk{dir: dir}).loadSettings()
	return settings
}
