package play

import (
	"strings"
	"testing"

	"foxling/pet"
)

var choruses = []string{"dawn_chorus", "snowdrops"}

// singLate presses for every note, so many beats after it is due.
func singLate(id string, late int) *Chorus {
	c := NewChorus(id)
	for ; c.Progress() < 1; c.Beat() {
		for _, n := range c.Notes {
			if n.At+late == c.Now {
				c.Press(n.Button)
			}
		}
	}
	return c
}

func TestEveryVerseFillsItsBarsWithPitchesThatHaveButtons(t *testing.T) {
	for _, id := range choruses {
		c, pitches := NewChorus(id), 0
		for i, verse := range c.Verses {
			steps := strings.Fields(strings.ReplaceAll(verse.Tune, "|", ""))
			if pitches += len(steps) - strings.Count(verse.Tune, "."); len(steps) != c.numbers.Bar*len(strings.Fields(verse.Chords)) {
				t.Errorf("verse %d of %s has %d steps to the chords %s", i, id, len(steps), verse.Chords)
			}
		}
		if len(c.Notes) != pitches {
			t.Errorf("%s has %d notes of %d pitches", id, len(c.Notes), pitches)
		}
	}
}

func TestASingerWhoIsALittleEarlyOrLateMissesNothing(t *testing.T) {
	for _, id := range choruses {
		numbers := NewChorus(id).numbers
		for late := -numbers.Early; late <= numbers.Late; late++ {
			if c := singLate(id, late); c.sung != len(c.Notes) || len(c.Guests) != numbers.Guests || c.Grade() != Splendid {
				t.Errorf("%s, %d late: %d of %d sung, %d guests, grade %d", id, late, c.sung, len(c.Notes), len(c.Guests), c.Grade())
			}
		}
	}
}

func TestDrummingOnEveryButtonIsNotSplendid(t *testing.T) {
	for _, id := range choruses {
		c := NewChorus(id)
		for ; c.Progress() < 1; c.Beat() {
			c.Press(pet.Button(c.Now % 3))
		}
		if c.Grade() == Splendid {
			t.Errorf("it is in %s", id)
		}
	}
}

func TestAnyButtonRingsThePeal(t *testing.T) {
	c := NewChorus("snowdrops")
	last := c.Notes[len(c.Notes)-1]
	c.Now = last.At + c.numbers.Late
	if note, sung := c.Press((last.Button + 1) % 3); !sung || note.Pitch != last.Pitch {
		t.Errorf("got %+v, %v", note, sung)
	}
}
