package pet

import (
	"slices"

	"foxling/pet/meadow"
)

// Trick is something that a companion learns to do when it is asked.
type Trick string

// The tricks.
const (
	Wave     Trick = "wave"
	Paw      Trick = "paw"
	Beg      Trick = "beg"
	Spin     Trick = "spin"
	Peekaboo Trick = "peekaboo"
	Dance    Trick = "dance"
	Sing     Trick = "sing"
	Backflip Trick = "backflip"
)

// tricks are in the order in which their lessons open.
var tricks = [...]Trick{Wave, Paw, Beg, Spin, Peekaboo, Dance, Sing, Backflip}

// LessonsForATrick is how many it takes. A fox has one a day.
const LessonsForATrick = 3

// Lesson is a trick, and where one fox stands with it.
type Lesson struct {
	Trick  Trick
	Level  int  // of the bond that opens it; 1 for the trick that it has from its parent
	Taught int  // lessons so far
	Known  bool // it can be asked for
	Open   bool // its level is reached, and it is not known yet
	Ready  bool // it is open, and there has been no lesson today
}

func (b bond) lessons() (all [len(tricks)]Lesson) {
	levels := trickLevels
	if b.Inherited != "" {
		levels = childTrickLevels
	}
	for i, trick := range tricks {
		l := Lesson{Trick: trick, Level: 1, Taught: LessonsForATrick}
		if trick != b.Inherited {
			l.Level, l.Taught, levels = levels[0], b.Taught[i], levels[1:]
		}
		l.Known = l.Taught >= LessonsForATrick
		l.Open = !l.Known && l.Level <= b.level()
		l.Ready = l.Open && !b.TaughtToday
		all[i] = l
	}
	return all
}

// newest is the hardest trick that is known, or the zero Lesson.
func (b bond) newest() (newest Lesson) {
	for _, lesson := range b.lessons() {
		if lesson.Known && lesson.Level > newest.Level {
			newest = lesson
		}
	}
	return newest
}

// lessonFor is a trick's. For "" it is the open one that has come furthest. It is zero if there is none.
func (b bond) lessonFor(trick Trick) (found Lesson) {
	for _, lesson := range b.lessons() {
		if lesson.Trick == trick || trick == "" && lesson.Open && (!found.Open || lesson.Taught > found.Taught) {
			found = lesson
		}
	}
	return found
}

func (f *Fox) teach(trick Trick) {
	m, taught := f.household.meadow, &f.now.Bond.Taught[slices.Index(tricks[:], trick)]
	*taught++
	f.now.Bond.TaughtToday = true
	m.Meet(meadow.Lessons)
	if m.Did(meadow.Deed{Kind: meadow.DeedLesson, ID: string(trick), Count: *taught}); *taught == LessonsForATrick {
		f.note(meadow.EntryTrick, string(trick), 0)
	}
}
