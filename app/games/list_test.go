package games

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"foxling/app/tuning"
	"foxling/assets/score"
)

func TestThePrintedTuningReadsBackUnchanged(t *testing.T) {
	var first, second strings.Builder
	path := filepath.Join(t.TempDir(), "tuning.toml")
	must(t, tuning.File{}.Print(&first, Tables()))
	must(t, os.WriteFile(path, []byte(first.String()), 0o600))
	file, err := tuning.Read(path)
	must(t, err)
	must(t, file.Print(&second, Tables()))
	if first.String() != second.String() {
		t.Errorf("it came back as:\n%s", &second)
	}
}

// A cue that does not exist plays silently, so nothing else would notice a slip.
func TestEveryCueThatTheAppNamesExists(t *testing.T) {
	screens, _ := filepath.Glob("../*/*/*.go")
	wiring, _ := filepath.Glob("../*.go")
	areas := "toy|family"
	for _, table := range Tables() {
		areas += "|" + table.Name()
	}
	cue, named := regexp.MustCompile(`"((?:`+areas+`)/[a-z0-9-]+)"`), 0
	for _, file := range append(screens, wiring...) {
		text, err := os.ReadFile(file)
		must(t, err)
		for _, found := range cue.FindAllStringSubmatch(string(text), -1) {
			named++
			if _, err := score.Find(score.Cue(found[1])); err != nil {
				t.Errorf("%s names %s, which no score has", file, found[1])
			}
		}
	}
	if named == 0 {
		t.Error("no cue was found to check")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
