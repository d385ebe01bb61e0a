package words

import (
	"maps"
	"slices"
	"testing"
	"time"

	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

func TestNinetyDaysOfTheJournalSeldomSayTheSameThingTwice(t *testing.T) {
	var commonest, shares []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		p := pettest.Hatched(t, start, false, seed)
		for d := range 90 {
			p.TwoVisits(start.AddDate(0, 0, d))
		}
		times, lines := map[string]int{}, meadow.Lines(p.Sees().Journal)
		for _, l := range lines {
			times[JournalLine(l)]++
		}
		commonest, shares = append(commonest, slices.Max(slices.Collect(maps.Values(times)))), append(shares, 100*len(times)/len(lines))
	})
	if median, _ := pettest.Spread(t, "times that the commonest line stands", commonest); median > 6 {
		t.Error("want 6 or less")
	}
	if median, _ := pettest.Spread(t, "percent of the lines that differ", shares); median < 75 {
		t.Error("want 75 or more")
	}
}

func TestADaysVisitsNameAFewAndCountTheRest(t *testing.T) {
	day := meadow.Entry{Kind: meadow.EntryVisitor, ID: "robin", Date: time.Unix(0, 0).UTC()}
	for want, line := range map[string]meadow.Line{
		"Signed the visitors' book, in mud: Maestro Pip.":                          {Entry: day},
		"Signed the visitors' book, in mud: Maestro Pip, Crumb, Dash and 2 more.":  {Entry: day, Others: []string{"mouse", "snail", "owl", "cat"}},
		"Maestro Pip came to rehearse. The worm was flat again. Also here: Crumb.": {Entry: day, Others: []string{"mouse"}, Own: true},
	} {
		if got := JournalLine(line); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
