package play

import (
	"strings"

	"foxling/pet"
)

// The phases of a lesson.
const (
	Greeting   Phase = "greeting"
	Calling    Phase = "calling" // a phrase is called, and the player gives it back, even before the call has ended
	Slipping   Phase = "slipping"
	Praising   Phase = "praising"
	Performing Phase = "performing" // the fox tries the whole trick
)

// Lesson is call and answer on the three buttons.
type Lesson struct {
	Clock
	Trick  pet.Trick
	Number int // from 1

	Phrase   int // from 0
	Answered int // notes of the phrase
	Slips    int // in the whole lesson

	slipped bool // in this phrase
	waited  int  // since the last note, called or answered
}

// NewLesson begins the lesson of that number.
func NewLesson(trick pet.Trick, number int) *Lesson {
	return &Lesson{Clock: Clock{Phase: Greeting}, Trick: trick, Number: min(max(number, 1), pet.LessonsForATrick)}
}

// Notes are those of the phrase.
func (l *Lesson) Notes() (notes []pet.Button) {
	t := tuning().Lesson
	p := t.Phrases[l.Number-1][l.Phrase]
	for _, letter := range t.Tunes[l.Trick][p.From:p.To] {
		notes = append(notes, pet.Button(strings.IndexRune("LMR", letter)))
	}
	return notes
}

// Called is how many of the notes have been called, and for how many beats the last of them has been.
func (l *Lesson) Called() (notes, age int) {
	t := tuning().Lesson
	if l.Phase != Calling || l.Age < t.Lead {
		return 0, 0
	}
	notes = min((l.Age-t.Lead)/t.Note+1, len(l.Notes()))
	return notes, l.Age - t.Lead - (notes-1)*t.Note
}

// Listening reports whether the call has yet to end.
func (l *Lesson) Listening() bool {
	notes, age := l.Called()
	return l.Phase == Calling && (notes < len(l.Notes()) || age < tuning().Lesson.Note)
}

// ByHeart reports whether the notes that are still to be given back are hidden.
func (l *Lesson) ByHeart() bool {
	return l.Phase == Calling && tuning().Lesson.Phrases[l.Number-1][l.Phrase].ByHeart && !l.slipped && !l.Listening()
}

// Prompted reports whether the player has waited so long that the next note is given away.
func (l *Lesson) Prompted() bool { return l.Phase == Calling && l.waited >= tuning().Lesson.Prompt }

// Press gives back a note, and reports whether it was the right one. One that is ahead of the call is ignored.
func (l *Lesson) Press(b pet.Button) (right bool) {
	l.close()
	if called, _ := l.Called(); l.Answered >= called {
		return false
	}
	notes := l.Notes()
	if l.waited = 0; b != notes[l.Answered] {
		l.Slips++
		l.slipped = true
		l.enter(Slipping)
		return false
	}
	if l.Answered++; l.Answered == len(notes) {
		l.enter(Praising)
	}
	return true
}

// Done reports whether the last note has been given back. All that follows is only watched.
func (l *Lesson) Done() bool {
	return l.Phase == Praising && l.Phrase == len(tuning().Lesson.Phrases[l.Number-1])-1 || l.Phase == Performing || l.Played()
}

// Beat passes one.
func (l *Lesson) Beat() {
	if l.waited++; l.Phase != Calling || l.Listening() {
		l.waited = 0
	}
	if !l.tick() {
		return
	}
	switch {
	case l.Phase == Closing:
		l.enter(Over)
	case l.Phase == Performing:
		l.enter(Closing)
	case l.Done():
		l.enter(Performing)
	case l.Phase == Praising:
		l.Phrase++
		l.slipped = false
		fallthrough
	default:
		l.Answered = 0
		l.enter(Calling)
	}
}
