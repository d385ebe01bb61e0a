package tuning

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"foxling/pet"
	"foxling/pet/tune"
)

var foxOnly = []Table{TableOf("fox", pet.DefaultTuning)}

func written(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func checked(path string) (File, error) {
	f, err := Read(path)
	if err != nil {
		return f, err
	}
	return f, f.Check(foxOnly)
}

func wide(order binary.AppendByteOrder, text string) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const text = "# café 🦊\n[fox]\nrain_chance = 1\nday.max = \"1h\"\n"
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	want := pet.DefaultTuning()
	want.RainChance, want.Day.Max = 1, time.Hour
	for how, saved := range map[string]string{
		"plain":        text,
		"CRLF":         crlf,
		"with a mark":  "\uFEFF" + crlf,
		"UTF-16 LE":    wide(binary.LittleEndian, "\uFEFF"+crlf),
		"UTF-16 BE":    wide(binary.BigEndian, "\uFEFF"+crlf),
		"CR":           strings.ReplaceAll(text, "\n", "\r"),
		"a code page":  strings.Replace(text, "é 🦊", "\xe9", 1),
		"from the web": strings.ReplaceAll(text, " ", "\u00A0"),
		"two joined":   "\uFEFF# mine\n\uFEFF" + text,
		"exactly 1 MB": text + strings.Repeat("#", maxFileSize-len(text)),
	} {
		f, err := checked(written(t, saved))
		if got, _ := Merge(f, "fox", pet.DefaultTuning()); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", how, got, err)
		}
	}
}

func TestNoFileAndAnEmptyFileGiveTheDefaults(t *testing.T) {
	empty, err := checked(written(t, ""))
	if err != nil || !empty.Given() || (File{}).Given() {
		t.Fatalf("got %+v, %v", empty, err)
	}
	for _, f := range []File{{}, empty} {
		if got, err := Merge(f, "fox", pet.DefaultTuning()); err != nil || got != pet.DefaultTuning() {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestARefusalIsOneLineWithTheFileAndTheCause(t *testing.T) {
	for want, path := range map[string]string{
		"cannot read":                                    filepath.Join(t.TempDir(), "missing.toml"),
		"a folder":                                       t.TempDir(),
		"at most 1 MB":                                   written(t, strings.Repeat("#", maxFileSize+1)),
		"plain text":                                     written(t, "PK\x03\x04\x00\x00"),
		"line 1 is not plain text in UTF-8":              written(t, wide(binary.LittleEndian, "[fox]")),
		"line 2 is not plain text in UTF-8":              written(t, "\uFEFF[fox]\r\ncaf\xe9 = 1"),
		"unknown table [Fox]; the tables are [fox]":      written(t, "[Fox]"),
		"eat stands outside the tables":                  written(t, "eat = '1s'"),
		"fox is a list of 1, but must be a table":        written(t, "[[fox]]"),
		"unknown key fox.Eat; the keys of fox are":       written(t, "fox.Eat = '1s'"),
		`unknown key fox."a\nb"`:                         written(t, `fox."a\nb" = 1`),
		"fox.eat is 3, but must be a duration":           written(t, "fox.eat = 3"),
		"fox.rain_chance is NaN, but must be from 0":     written(t, "fox.rain_chance = nan"),
		"fox.day.max is 3m30s, but must be from 1h":      written(t, "fox.day.min = '1h'"),
		`line 2, in fox: "eat = 3s" is not TOML`:         written(t, "[fox]\r\neat = 3s\r\n"),
		"line 3: Key 'fox.eat' has already been defined": written(t, "[fox]\neat = '1s'\neat = '2s'"),
	} {
		_, err := checked(path)
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

type level struct {
	Name  string        `toml:"name"`
	Rest  time.Duration `toml:"rest" range:"0s,1h"`
	Stars [2]float64    `toml:"stars" range:"0,1e9"`
}

type maze struct {
	Levels [2]level `toml:"levels"`
	Extra  []level  `toml:"extra"`
	Lives  int      `toml:"lives" range:"1,9"`
}

func (m maze) Validate() error { return tune.Check("maze", m) }

func TestListsOfTablesPrintAndReadBackExactly(t *testing.T) {
	one := level{"a\n[b]", 1234567 * time.Nanosecond, [2]float64{1.0 / 3, 1e9}}
	want := maze{[2]level{one, {Name: "two"}}, []level{one}, 3}
	var printed strings.Builder
	if err := (File{}).Print(&printed, []Table{TableOf("maze", func() maze { return want })}); err != nil {
		t.Fatal(err)
	}
	f, err := Read(written(t, printed.String()))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Merge(f, "maze", maze{}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v from\n%s", got, err, &printed)
	}
}

func TestNestingThatWouldStallTheParserIsRefused(t *testing.T) {
	for _, text := range []string{"a = " + strings.Repeat("{a = ", 100_000), strings.Repeat("a.", 100_000) + "a = 1"} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), "at most") {
			t.Errorf("got %v", err)
		}
	}
}
