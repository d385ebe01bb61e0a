package fox_test

import (
	"bytes"
	"strings"
	"testing"

	"foxling/assets/fox"
	"foxling/assets/games/garbage"
	"foxling/assets/games/goblins"
	"foxling/assets/games/ocean"
	"foxling/assets/vector"
)

const roundEarsDrawing = `<svg>
<ellipse id="round-ear" cy="-30" rx="34" ry="40" fill="#F5893A"/>
<use id="round-ear-of-a-fish" href="#round-ear" transform="scale(.44)"/>
<circle id="round-ear-in-the-street" cy="-6" r="8" fill="#A6A947"/>
</svg>`

const roundEarsEntry = `
[[features]]
name = "round_ears"
parts = { ear = "round-ear", ear-back = "round-ear", ocean-ear = "round-ear-of-a-fish", garbage-ear = "round-ear-in-the-street" }
`

func TestAnotherPairOfEarsIsADrawingAndAnEntry(t *testing.T) {
	if err := fox.AddData(t, roundEarsDrawing, roundEarsEntry); err != nil {
		t.Fatal(err)
	}
	everywhere := func(l fox.Look) []vector.Picture {
		all := []vector.Picture{fox.Face{Look: l}, fox.Portrait{Look: l}, goblins.Fox{Look: l}, ocean.Hero{Look: l}, garbage.Hero{Look: l}}
		for _, move := range fox.Moves() {
			if move != fox.Egg { // which has none
				all = append(all, fox.Pose{Look: l, Move: move, Frame: move.Frames() / 2})
			}
		}
		return append(all, fox.Pose{Look: l, Move: "spin", Frame: 10}) // from behind
	}
	for _, stage := range []string{"kit", "young", "grown", "elder"} {
		plain := everywhere(fox.Look{Stage: stage, Head: "crown"})
		for i, picture := range everywhere(fox.Look{Stage: stage, Head: "crown", Features: "round_ears"}) {
			if bytes.Equal(vector.Render(picture, 0.25).Pix, vector.Render(plain[i], 0.25).Pix) {
				t.Errorf("the ears do not show in %T %v", picture, picture)
			}
		}
	}
}

func TestAFaultInAnEntryIsNamed(t *testing.T) {
	for entry, want := range map[string]string{
		"[[features]]\near_hight = 70": "ear_hight",
		"[stages.pup]\nsise = 2":       "sise",
		"[stages.pup]\neye = [29]":     "eye",
	} {
		if err := fox.AddData(t, "<svg/>", entry); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", entry, err)
		}
	}
}
