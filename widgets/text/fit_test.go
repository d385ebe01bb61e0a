package text

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func squares(line string, size float64) (width, height float64) {
	return size * float64(utf8.RuneCountInString(line)), 1.2 * size
}

func TestANameIsHalvedAtASpaceAndInsideAWordOnlyWhenItMust(t *testing.T) {
	for _, want := range []string{"Og the Red|", "Professor|Brock II", "Pumpernickel|", "Donaudampf|schifffahrt", "A Donaudam|pfschifffe"} {
		name := strings.NewReplacer("r|B", "r B", "|", "").Replace(want)
		if first, second := (Box{Width: 100, Size: 10, Least: 8, Measure: squares}).Halves(name); first+"|"+second != want {
			t.Errorf("got %q and %q, want %q", first, second, want)
		}
	}
}

func TestAMessageWrapsEvenlyAndBetweenWordsBeforeItShrinks(t *testing.T) {
	for _, c := range []struct {
		want         string // with | where a line ends
		height, size float64
	}{
		{"one line", 24, 10},
		{"aa bb c |dd ee f", 48, 10},
		{"one\n|\n|two", 48, 10},
		{"it gives |10 HP now", 24, 10},
		{"just a bit long", 12, 8},
		{"Donaudampfsch|iff", 24, 10},
		{"無傷の敵への|ダメージが増える。", 24, 10},
		{"轻松击败，|但它会造成很多伤害。", 24, 10},
		{"一二三四五六七|八九十一二三。", 24, 10},
		{"쉽게 물리치고 |대신맞으면피해", 24, 10},
	} {
		lines, size := Box{Width: 130, Height: c.height, Size: 10, Least: 6, Measure: squares}.Lines(strings.ReplaceAll(c.want, "|", ""))
		if got := strings.Join(lines, "|"); got != strings.NewReplacer(" |", "|", "\n", "").Replace(c.want) || size != c.size {
			t.Errorf("got %q at %v, want %+v", got, size, c)
		}
	}
}
