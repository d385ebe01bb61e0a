package settings

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"foxling/assets/lang"
)

// reader takes one setting's value as a person would type it.
type reader struct {
	wants string // the id of the message for a value that it cannot take
	read  func(typed string) bool
}

// Set gives a setting a value from the settings file. It reports whether there is such a key, and
// if the value cannot be read, the id of the message that says what kind is wanted.
func (s *Settings) Set(key string, value json.RawMessage) (known bool, wanted string) {
	r, known := s.readers()[plainKey(key)]
	if known && !r.read(typed(value)) {
		return true, r.wants
	}
	return known, ""
}

// readers are by plainKey.
func (s *Settings) readers() map[string]reader {
	return map[string]reader{
		"muted": onOrOff(&s.Muted), "music": percent(&s.Music), "effects": percent(&s.Effects),
		"bedtime": timeOfDay(&s.Bedtime), "strict": onOrOff(&s.Strict), "notifications": onOrOff(&s.Notifications),
		"ontop": onOrOff(&s.OnTop), "reducedmotion": onOrOff(&s.ReducedMotion), "size": size(&s.Size),
		"startatlogin": onOrOff(&s.StartAtLogin), "position": position(&s.Position), "frameless": onOrOff(&s.Frameless),
		"stay": onOrOff(&s.Stay), "foxsize": size(&s.FoxSize), "hemisphere": hemisphere(&s.Hemisphere),
		"language": language(&s.Language),
	}
}

var keySeparators = strings.NewReplacer("_", "", "-", "", " ", "")

func plainKey(key string) string { return keySeparators.Replace(strings.ToLower(key)) }

// typed is a value without its quotes, spaces or capitals.
func typed(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // any other kind stays as it was written
	return squeezed(text)
}

func squeezed(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// oneOf takes any spelling in a table.
func oneOf[T bool | string](wants string, to *T, spellings map[string]T) reader {
	return reader{wants, func(typed string) bool {
		value, ok := spellings[typed]
		if ok {
			*to = value
		}
		return ok
	}}
}

func onOrOff(to *bool) reader {
	return oneOf("switch", to, map[string]bool{"true": true, "on": true, "yes": true, "1": true, "false": false, "off": false, "no": false, "0": false})
}

func size(to *string) reader {
	return oneOf("size", to, map[string]string{"small": "small", "normal": "normal", "large": "large"})
}

func hemisphere(to *string) reader {
	return oneOf("hemisphere", to, map[string]string{"": "", "auto": "", "north": "north", "northern": "north", "south": "south", "southern": "south"})
}

// percent refuses 0.5, which may mean a half.
func percent(to *int) reader {
	return reader{"percent", func(typed string) bool {
		n, err := strconv.ParseFloat(strings.TrimSuffix(typed, "%"), 64)
		ok := err == nil && n >= 0 && n <= 100 && n == float64(int(n))
		if ok {
			*to = int(n)
		}
		return ok
	}}
}

// timeOfDay refuses a bare 11, which may mean either end of the day.
func timeOfDay(to *string) reader {
	return reader{"time", func(typed string) bool {
		typed = strings.NewReplacer("a.m.", "am", "p.m.", "pm", ".", ":", "h", ":", "midnight", "0:00", "24:00", "0:00").Replace(typed)
		for _, layout := range []string{bedtimeLayout, "15:04:05", "15:", "3pm", "3:04pm"} {
			if t, err := time.Parse(layout, typed); err == nil {
				*to = t.Format(bedtimeLayout)
				return true
			}
		}
		return false
	}}
}

// language takes a locale or a language's name.
func language(to *string) reader {
	return reader{"language", func(typed string) bool {
		if slices.Contains([]string{"", "auto", "system", "null"}, typed) {
			return true
		}
		for _, l := range lang.Languages() {
			if typed == squeezed(l.Name) || typed == squeezed(l.English) {
				typed = l.Tag
			}
		}
		found, ok := lang.Lookup(typed)
		if ok {
			*to = found.Tag
		}
		return ok
	}}
}

func position(to *string) reader {
	return reader{"position", func(typed string) bool {
		_, ok := Settings{Position: typed}.LeftAt()
		if ok {
			*to = typed
		}
		return ok || typed == ""
	}}
}
