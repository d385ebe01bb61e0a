package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"foxling/app/core/coretest"
	"foxling/pet"
)

func TestTodayListsWishesRequestsAndRipeCropsAsTheyAreNowAndWritesNothing(t *testing.T) {
	game := coretest.Open(t, t.TempDir()).Hatch(pet.Companion).Keep(6)
	game.Restart(0)
	mustKeepSave(t, game.Dir)
	var out, plain strings.Builder
	for to, c := range map[*strings.Builder]call{&out: {json: true}, &plain: {}} {
		c.DataDir, c.Tuning = game.Dir, pet.DefaultTuning()
		if err := todayAt(to, c, game.Now.Add(48*time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	var kinds []pet.LineKind
	for text := range strings.Lines(out.String()) {
		var keys map[string]json.RawMessage
		var l task
		if json.Unmarshal([]byte(text), &keys) != nil || json.Unmarshal([]byte(text), &l) != nil || len(keys) != 4 || l.ID == "" || !strings.Contains(plain.String(), "[ ] "+l.Text+"\n") {
			t.Errorf("%s is not a line of\n%s", text, plain.String())
		}
		kinds = append(kinds, l.Kind)
	}
	if !slices.Equal(slices.Compact(kinds), []pet.LineKind{"wish", "crop", "request", "trip"}) {
		t.Errorf("got %s", out.String())
	}
}

func TestWithNoCompanionTodayHasNothing(t *testing.T) {
	for _, dir := range []string{t.TempDir(), savedFox(t, pet.Classic, time.Now(), false)} {
		if o := try("today", "--json", "--data-dir", dir); o != (outcome{}) {
			t.Errorf("got %+v", o)
		}
		if o := try("today", "--data-dir", dir); o != (outcome{out: "Nothing is waiting today.\n"}) {
			t.Errorf("got %+v", o)
		}
	}
}
