package words

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

func TestEveryRefusalHasWordsOfItsOwn(t *testing.T) {
	source, err := os.ReadFile("../../pet/refusal.go")
	if err != nil {
		t.Fatal(err)
	}
	ofTrips, tripsOnly := strings.Index(string(source), "// A trip may"), strings.Index(string(source), "// Only a trip")
	all, said := regexp.MustCompile(`Refusal = "(\w+)"`).FindAllSubmatchIndex(source, -1), map[string]bool{"": true}
	if len(all) < 20 || ofTrips < 0 || tripsOnly < ofTrips {
		t.Fatalf("only %d refusals were found, or not their three groups", len(all))
	}
	for _, at := range all {
		id := string(source[at[2]:at[3]])
		var lines []string
		if at[0] < tripsOnly {
			lines = append(lines, Refusal(pet.Refusal(id)))
		}
		if at[0] > ofTrips {
			lines = append(lines, lang.Say("trip.fault."+id))
		}
		for _, line := range lines {
			if said[line] {
				t.Errorf("%s says %q", id, line)
			}
			said[line] = true
		}
	}
}

func TestOnlyAMinigamesPrizeIsCalledAKeepsake(t *testing.T) {
	want := map[string]string{}
	for _, k := range pet.Keepsakes(map[string]int{"ocean": 3, "garbage": 3, "goblins": 3}) {
		want[string(k)] = "A keepsake "
	}
	for _, f := range meadow.Festivals() {
		want[f.Souvenir] = "A souvenir "
	}
	for id, start := range want {
		if line := Entry(meadow.Entry{Kind: meadow.EntryKeepsake, ID: id}); !strings.HasPrefix(line, start) {
			t.Errorf("of the %s it says %q", id, line)
		}
	}
}
