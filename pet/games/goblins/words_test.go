package goblins

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// english returns the catalogue's message, with its numbers filled in.
func english(t *testing.T) func(id string, with map[string]string) string {
	var catalogue map[string]map[string]map[string]map[string]string
	text, err := os.ReadFile("../../../assets/lang/en/goblin_boons.toml")
	same(t, "reading", err, nil)
	same(t, "parsing", toml.Unmarshal(text, &catalogue), nil)
	return func(id string, with map[string]string) string {
		key := strings.Split(id, ".")
		message := catalogue[key[0]][key[1]][key[2]][key[3]]
		same(t, id+" is missing or has a number of its own", message == "" || strings.ContainsAny(message, "0123456789"), false)
		for name, figure := range with {
			message = strings.ReplaceAll(message, "{{."+name+"}}", figure)
		}
		return message
	}
}

func TestEverythingHasWordsWhoseNumbersAllComeFromTheRules(t *testing.T) {
	g, say := New(DefaultTuning()), english(t)
	var all []Words
	for _, b := range AllBoons {
		all = append(all, g.BoonWords(b))
	}
	for kind := range kinds {
		all = append(all, g.KindWords(Monster{Kind: kind}))
		for _, intent := range routines[kind] {
			all = append(all, g.IntentWords(Monster{Kind: kind, Intent: intent}))
		}
	}
	for n := range Ranks {
		all = append(all, g.RankWords(Rank(n+1)))
	}
	for _, twist := range Twists() {
		all = append(all, TwistWords(twist))
	}
	for _, w := range all {
		same(t, w.About+" has a gap", strings.Contains(say(w.Title, w.With)+say(w.About, w.With), "{{"), false)
	}
}

func TestABoonsWordsGiveTheNumberUnderItsTuningKey(t *testing.T) {
	var file struct{ Goblins struct{ Boons map[Boon]int } }
	same(t, "parsing", toml.Unmarshal([]byte(defaultTuning), &file), nil)
	g, say, number := New(DefaultTuning()), english(t), regexp.MustCompile(`\d+`)
	for _, b := range AllBoons {
		w := g.BoonWords(b)
		same(t, string(b), slices.Index(number.FindAllString(say(w.About, w.With), -1), strconv.Itoa(file.Goblins.Boons[b])), 0)
	}
}
