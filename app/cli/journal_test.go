package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

func TestTheJournalIsToldUpToNowAndWritesNothing(t *testing.T) {
	dir := savedFox(t, pet.Companion, time.Now().AddDate(0, 0, -40), false)
	mustKeepSave(t, dir)
	plain, firsts := try("journal", "--data-dir", dir).out, map[meadow.EntryKind]bool{}
	for text := range strings.Lines(try("journal", "--json", "--data-dir", dir).out) {
		var l line
		if err := json.Unmarshal([]byte(text), &l); err != nil {
			t.Fatal(err)
		}
		if firsts[l.Kind] = firsts[l.Kind] || l.First; l.First && !strings.Contains(plain, l.Date+" * "+l.Text+"\n") {
			t.Errorf("the plain journal lacks %+v", l)
		}
	}
	if !firsts["visitor"] || !firsts["season"] || !firsts["festival"] || !strings.Contains(plain, "<小狐>") {
		t.Errorf("got %v and %s", firsts, plain)
	}
	if o := try("status", "--json", "--data-dir", dir); !strings.Contains(o.out, `"acorns":`) || strings.Contains(o.out, `"acorns":0`) {
		t.Errorf("got %+v", o)
	}
}

func TestWithNoCompanionTheJournalIsEmpty(t *testing.T) {
	for _, dir := range []string{t.TempDir(), savedFox(t, pet.Classic, time.Now(), false)} {
		if o := try("journal", "--data-dir", dir); o != (outcome{}) {
			t.Errorf("got %+v", o)
		}
	}
}
