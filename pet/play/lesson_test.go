package play

import (
	"slices"
	"strings"
	"testing"

	"foxling/pet"
)

// heard is a lesson whose first call has just ended.
func heard(number int) *Lesson {
	l := NewLesson(pet.Wave, number)
	l.hear()
	return l
}

func (l *Lesson) hear() {
	for l.Phase != Calling || l.Listening() {
		l.Beat()
	}
}

func TestEachTrickHasATuneOfItsOwnOnAllThreeButtons(t *testing.T) {
	seen := map[string]bool{}
	for trick, tune := range tuning().Lesson.Tunes {
		if seen[tune] || strings.Trim(tune, "LMR") != "" || !strings.Contains(tune, "L") || !strings.Contains(tune, "M") || !strings.Contains(tune, "R") {
			t.Errorf("%s has the tune %q", trick, tune)
		}
		seen[tune] = true
	}
}

func TestEachLessonHasMoreNotesThanTheOneBefore(t *testing.T) {
	before := 0
	for number, phrases := range tuning().Lesson.Phrases {
		notes := 0
		for _, p := range phrases {
			notes += p.To - p.From
		}
		if notes <= before {
			t.Errorf("lesson %d has %d notes, after %d", number+1, notes, before)
		}
		before = notes
	}
}

func TestASlipRepeatsTheCallAndLeavesItInSight(t *testing.T) {
	l := heard(3)
	notes := l.Notes()
	if !l.ByHeart() || !l.Press(notes[0]) || l.Press((notes[1]+1)%3) || l.Phase != Slipping {
		t.Fatalf("it is %s after a wrong note", l.Phase)
	}
	if l.hear(); !slices.Equal(l.Notes(), notes) || l.Answered != 0 || l.ByHeart() {
		t.Errorf("it calls %v from note %d, by heart: %v", l.Notes(), l.Answered, l.ByHeart())
	}
}

func TestAPlayerMayPlayAlongWithTheCallButNotAheadOfIt(t *testing.T) {
	l := NewLesson(pet.Wave, 1)
	for l.Phase != Praising {
		l.Beat()
		l.Press(l.Notes()[l.Answered])
		if called, _ := l.Called(); l.Phase == Calling && l.Answered != called {
			t.Fatalf("%d notes are answered of %d called", l.Answered, called)
		}
	}
	if l.Slips != 0 {
		t.Errorf("there were %d slips", l.Slips)
	}
}

func TestALessonWaitsForEverAndGivesTheNextNoteAway(t *testing.T) {
	l := heard(3)
	if l.Prompted() {
		t.Error("the note is given away at once")
	}
	for range 600 * BeatsPerSecond {
		l.Beat()
	}
	if !l.Prompted() || !l.Press(l.Notes()[0]) || l.Prompted() {
		t.Errorf("it is %s after ten minutes", l.Phase)
	}
}

func TestOnlyALatePressCutsTheLastWordsShort(t *testing.T) {
	l := NewLesson(pet.Wave, 1)
	l.enter(Closing)
	if l.Press(pet.Middle); l.Phase != Closing {
		t.Error("a press that was meant for the phase before ended it")
	}
	for range tuning().LeastClosing {
		l.Beat()
	}
	if l.Press(pet.Middle); l.Phase != Over {
		t.Error("a later press did not end it")
	}
}
