package score

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

// read parses a score and gives its cue called a.
func read(t *testing.T, text string) *Piece {
	t.Helper()
	pieces, err := parse("test.score", text)
	if err != nil {
		t.Fatal(err)
	}
	return pieces["a"]
}

func TestNotesHaveTheirWrittenTimePitchAndForce(t *testing.T) {
	got := read(t, "cue a # a comment\r\nflute: C4 - . F#4!:1/2 | Bb3+D4?:2 -\nflute: A4>A5").voices[0].notes
	want := []note{
		{0, 2, []float64{60}, 1},
		{3, 0.5, []float64{66}, accent},
		{3.5, 3, []float64{58}, soft},
		{3.5, 3, []float64{62}, soft},
		{6.5, 1, []float64{69, 81}, 1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShorthandMeansTheSameAsWritingItOut(t *testing.T) {
	for short, long := range map[string]string{
		"harp: C4*3":                             "harp: C4 C4 C4",
		"harp: E4 (C4 (D4 .)*2)*2":               "harp: E4 C4 D4 . D4 . C4 D4 . D4 .",
		"$p = C4 E4\nharp: $p*2 $p+7":            "harp: C4 E4 C4 E4 G4 B4",
		"$p = C4\n$q = $p $p+2\nharp: $q-12":     "harp: C3 D3",
		"voice low harp transpose=-12\nlow: C4":  "harp: C3",
		"harp: C4+E4 - -:1/2":                    "harp: C4+E4:2.5",
		"$p = C4\n$p = $p D4\nharp: $p|(E4|F4)|": "harp: C4 D4 E4 F4",
	} {
		got, want := read(t, "cue a\n"+short).voices[0].notes, read(t, "cue a\n"+long).voices[0].notes
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %v, want %v", short, got, want)
		}
	}
}

func TestBadNotationNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"harp: C4":                            `:1: "harp:" comes before the first cue`,
		"cue":                                 ":1: a cue needs a name",
		"cue a":                               ":1: cue a: it has no notes",
		"cue a\ncue a":                        ":2: there is already a cue a",
		"cue a speed=3":                       `:1: unknown option "speed"; there are bar, delay`,
		"cue a tempo=0":                       `:1: tempo must be a number from 20 to 600, not "0"`,
		"cue a tempo=NaN":                     ":1: tempo must be a number",
		"cue a delay=16\nharp: C4":            ":1: cue a: its echo takes more than 2 seconds",
		"cue a\nharp C4":                      ":2: a line starts with cue, voice",
		"cue a\ntuba: C4":                     `:2: no voice tuba: unknown instrument "tuba"; there are bass,`,
		"cue a\nvoice v":                      ":2: a voice needs a name and an instrument",
		"cue a\nvoice v harp\nvoice v pad":    ":3: there is already a voice v",
		"cue a\nharp: . .":                    ":1: cue a: voice harp has no notes",
		"cue a\n\nharp: H4":                   `:3: "H4": not a note`,
		"cue a\nharp: C4+":                    `:2: "C4+": not a note`,
		"cue a\nharp: C9":                     `:2: "C9": notes must sound from C1 to B8`,
		"cue a\nharp: x":                      `:2: "x": only percussion`,
		"cue a\nharp: C4 . -":                 `:2: "-": there is no note to hold`,
		"cue a\nharp: C4:1/0":                 `:2: "C4:1/0": the length must be a number`,
		"cue a\nharp: (C4":                    ":2: a ( has no )",
		"cue a\nharp: C4)":                    ":2: a ) has no (",
		"cue a\nharp: *2":                     `:2: "*2": a repeat follows`,
		"cue a\nharp: (C4*128)*128":           ":2: the line has more than 10000 notes",
		"cue a\nharp: C4:256*4":               ":1: cue a: it lasts more than 180 seconds",
		"cue a\nharp: $tune":                  `:2: unknown phrase "$tune"`,
		"$tune C4":                            ":1: a phrase is written as",
		"cue a bar=4\nharp: C4:4 | C4:3 |":    `:2: "|": the bar line falls 3 steps into bar 2`,
		"cue a loop\nharp: C4:8\nkick: x . .": ":1: cue a: voice kick has 3 steps, which do not divide the loop's 8",
	} {
		if _, err := parse("bad.score", text); err == nil || !strings.HasPrefix(err.Error(), "bad.score"+want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestTheManualNamesEveryInstrumentAndItsExamplePlays(t *testing.T) {
	page, err := os.ReadFile("../../docs/making/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	for name := range instruments {
		if !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
	_, example, _ := strings.Cut(string(page), "```score")
	example, _, _ = strings.Cut(example, "```")
	pieces, err := parse("sound.md", example)
	if err != nil || pieces["stroll"] == nil {
		t.Fatalf("the example has no cue stroll: %v", err)
	}
	checkClip(t, pieces["stroll"].render(), true)
}
