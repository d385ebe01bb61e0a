package activity

import (
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/play"
)

func readyToLearn(r *coretest.Rig) bool { return r.Profile().Lessons[0].Ready }

// teach slips so many times, and then plays each note right.
func (p *playmate) teach(l *lesson, slips int) []meadow.Deed {
	return p.playOut(l, meadow.DeedLesson, func() {
		r := l.rules
		if p.fits(l.skit(), r.Phase); r.Phase != play.Calling {
			return
		}
		note := r.Notes()[r.Answered]
		if r.Slips < slips {
			note = (note + 1) % 3
		}
		p.press(l, note)
	})
}

func TestALessonIsTaughtOnceAndItsNumberIsTheNext(t *testing.T) {
	inEveryWay(t, readyToLearn, func(t *testing.T, p *playmate) {
		for number := 1; number <= pet.LessonsForATrick; number++ {
			p.Send(core.Begin{Kind: pet.Teaching, ID: string(pet.Wave)})
			l := NewLesson(p.toy(1), pet.Wave).(*lesson)
			if deeds := p.teach(l, 1); len(deeds) != 1 || deeds[0].Count != number || l.rules.Number != number {
				t.Fatalf("lesson %d was played as %d, with the deeds %v", number, l.rules.Number, deeds)
			}
			p.Keep(1)
		}
	})
}

func TestEveryLessonOfEveryTrickHasItsScenesWordsAndSounds(t *testing.T) {
	p := newPlaymate(t, readyToLearn)
	for _, each := range p.Profile().Lessons {
		for number := 1; number <= pet.LessonsForATrick; number++ {
			p.teach(&lesson{toy: p.toy(1), rules: play.NewLesson(each.Trick, number)}, slipSkits)
		}
		if frames := fox.Move(each.Trick).Frames(); frames == 0 || frames > play.Performing.Length() {
			t.Errorf("%s has %d frames", each.Trick, frames)
		}
	}
}

func TestAPressOnANoteInSightPlaysIt(t *testing.T) {
	p := newPlaymate(t, readyToLearn)
	l := NewLesson(p.toy(1), pet.Dance).(*lesson)
	for !l.rules.Prompted() {
		l.Beat(p.View())
	}
	if bob := l.Screen(p.View()).Bob; bob != [3]bool{true} {
		t.Errorf("the buttons bob as %v, want the left one", bob)
	}
	if l.Point(noteX(0, 2), notesY, Pressed); l.rules.Answered != 1 {
		t.Errorf("it is %s with no note answered", l.rules.Phase)
	}
}
