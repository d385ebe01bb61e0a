package cli

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foxling/app/tuning"
	"foxling/pet"
	"foxling/pet/tune"
)

// tag is the tuning of a stand-in minigame.
type tag struct {
	Speed float64 `toml:"speed" range:"1,9"`
}

func (t tag) Validate() error { return tune.Check("tag", t) }

func written(t *testing.T, text string) string {
	return filepath.Join(folderWith(t, "mine.toml", text), "mine.toml")
}

func TestAGameAndItsTuningReachTheWindow(t *testing.T) {
	l := try("--data-dir", "den", "--play", "tag", "--demo", "--tuning", written(t, "fox.eat = '1m'\ntag.speed = 7")).launch
	want := pet.DefaultTuning()
	want.Eat = time.Minute
	if l == nil || l.Play != "tag" || !l.Demo || !l.Tuned.Given() || l.Tuning != want {
		t.Fatalf("got %+v", l)
	}
	if game, err := tuning.Merge(l.Tuned, "tag", tag{}); err != nil || game.Speed != 7 {
		t.Errorf("got %+v, %v", game, err)
	}
	if l := try("--data-dir", "den").launch; l.Tuned.Given() || l.Tuning != pet.DefaultTuning() {
		t.Errorf("with no file got %+v", l)
	}
}

func TestAFaultInAnyTableOpensNoWindowAndPrintsNoTuning(t *testing.T) {
	path := written(t, "[tag]\nspeed = 10")
	want := outcome{code: 2, err: "foxling: " + path + ": tag.speed is 10, but must be from 1 to 9\n"}
	for _, word := range []string{"--tuning", "tuning"} {
		if o := try(word, path); o != want {
			t.Errorf("%s: got %+v", word, o)
		}
	}
}

func TestThePrintedTuningReadsBackAsItself(t *testing.T) {
	printed := try("tuning", written(t, "fox.day.max = '1h'"))
	for _, want := range []string{"[fox]\nhatch = \"3s\"\n", `max = "1h0m0s"`, "\n\n[tag]\nspeed = 2.0\n"} {
		if !strings.Contains(printed.out, want) {
			t.Errorf("%+v lacks %q", printed, want)
		}
	}
	if again := try("tuning", written(t, printed.out)); again != printed {
		t.Errorf("got %+v", again)
	}
	if l := try("--data-dir", "den", "--tuning", written(t, try("tuning").out)).launch; l == nil || l.Tuning != pet.DefaultTuning() {
		t.Errorf("got %+v", l)
	}
}
