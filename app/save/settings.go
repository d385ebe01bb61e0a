package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"foxling/app/settings"
	"foxling/app/textfile"
)

// loadSettings reads the file as people type it. What cannot be read takes its default, and has a notice.
func (d *disk) loadSettings() (settings.Settings, []Notice) {
	loaded := settings.Default()
	file, err := readUpTo(maxSmallFileSize, d.path(settingsName))
	if missing(err) {
		return loaded, nil
	}
	d.settingsRead = file
	text, notText := textfile.Decode(file)
	if errors.Is(err, errDamaged) || nestsTooDeep(text) {
		return loaded, []Notice{{About: "settings", Fault: "too_large"}}
	}
	var values map[string]json.RawMessage
	if err == nil && len(bytes.TrimSpace(text)) > 0 {
		values, err = members(text)
	}
	if err != nil && notText != nil {
		fault, line := encodingFault(notText)
		return loaded, []Notice{{About: "settings", Fault: fault, Detail: line}}
	} else if err != nil {
		return loaded, []Notice{{About: "settings", Fault: "value", Detail: strings.TrimPrefix(err.Error(), "hujson: ")}}
	}
	var faults []Notice
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if known, wanted := loaded.Set(key, values[key]); known {
			if wanted != "" {
				faults = append(faults, Notice{About: "settings", Fault: wanted, Key: key, Detail: string(values[key])})
			}
			delete(values, key)
		}
	}
	if d.otherSettings = values; len(faults) == 0 && json.Valid(text) {
		d.settingsText = file
	}
	return loaded, faults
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
func (d *disk) storeSettings(s settings.Settings) error {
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
func PeekSettings(dir string) settings.Settings {
	loaded, _ := (&disk{dir: dir}).loadSettings()
	return loaded
}
