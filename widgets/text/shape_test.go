package text

import (
	"image/color"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestLettersAreKernedAndAccentsJoinThem(t *testing.T) {
	if pair, apart := Set("AV", false).Width, Set("A", false).Width+Set("V", false).Width; pair >= apart {
		t.Errorf("AV is %v wide, and its letters %v", pair, apart)
	}
	if typed, whole := Set("e\u0301", false), Set("é", false); !slices.Equal(typed.Glyphs, whole.Glyphs) {
		t.Errorf("got %v, want %v", typed, whole)
	}
}

func TestALetterThatTheFontLacksComesFromAnother(t *testing.T) {
	line := Set("A🦊", true)
	if len(line.Glyphs) != 2 || line.Glyphs[0].Shape.face == line.Glyphs[1].Shape.face || line.Glyphs[1].Shape.id == 0 {
		t.Fatalf("got %+v", line)
	}
	for _, g := range line.Glyphs {
		if img := g.Shape.Render(20, color.White); !slices.Contains(img.Pix, 0xFF) || img.Rect.Min.Y > -10 {
			t.Errorf("%+v leaves no ink above its baseline, in %v", g, img.Rect)
		}
	}
}

func TestLinesBreakAsEachScriptWouldHaveThem(t *testing.T) {
	for words, want := range map[string]string{
		"きつねはねる。あさです。":  "きつねはね|る。あさで|す。", // a full stop never begins a line
		"여우가 들판에서 잠들어요": "여우가|들판에서|잠들어요",
	} {
		got := strings.Join(Wrap(words, func(line string) bool { return utf8.RuneCountInString(line) <= 6 }), "|")
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestANameThatReadsFromTheRightLeavesTheSentenceAfterItAsItIs(t *testing.T) {
	shapes := func(words string) (all []Shape) {
		for _, g := range Set(words, false).Glyphs {
			all = append(all, g.Shape)
		}
		return all
	}
	for _, name := range []string{"שועל קטן", "ثعلب!", "שועל 2"} {
		for _, rest := range []string{"’s meadow", " is hungry (3 days old)", ", 3 May"} {
			if want := slices.Concat(shapes(Isolate(name)), shapes(rest)); !slices.Equal(shapes(Isolate(name)+rest), want) {
				t.Errorf("%q disturbs %q", name, rest)
			}
		}
	}
	if got, rest := shapes("שועל is here (now)"), shapes("is here (now)"); !slices.Equal(got[len(got)-len(rest):], rest) {
		t.Error("a name that is not isolated turns the line round")
	}
	if got := shapes(Isolate("שועל 2")); got[0] != shapes("2")[0] || Isolate("Pip שועל") != "Pip שועל" {
		t.Error("a name does not read in the direction of its first letter")
	}
}
