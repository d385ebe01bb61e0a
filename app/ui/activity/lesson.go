package activity

import (
	"math"
	"strconv"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets/input"
)

const (
	pupilY, pupilZoom = 304, 1.08
	notesY, notesGap  = 97, 46
	noteLitBeats      = 4
	punchlineBeats    = 30 // into a fumble, when its words appear
	slipSkits         = 4
	classroom         = "lesson_class"
)

// lesson shows a play.Lesson.
type lesson struct {
	finished finished
	toy      Toy
	rules    *play.Lesson
	piece    skit // of the trick, for the last right press
	pressed  pet.Button
}

// NewLesson is the fox's next in a trick.
func NewLesson(t Toy, trick pet.Trick) Activity {
	number := 1
	for _, l := range t.Core.Profile().Lessons {
		if l.Trick == trick {
			number = l.Taught + 1
		}
	}
	return &lesson{toy: t, rules: play.NewLesson(trick, number)}
}

func (l *lesson) last() bool { return l.rules.Number == pet.LessonsForATrick }

func (l *lesson) trying() bool { return l.piece.id != "" && !l.piece.ended() }

func (l *lesson) soundNote(b pet.Button) {
	l.toy.Sound(score.Cue("lesson/" + string(l.rules.Trick) + "_" + buttonNames[b]))
}

func (l *lesson) Beat(core.View) bool {
	r := l.rules
	r.Beat()
	l.piece.age++
	l.finished.follow(l.toy, r.Done())
	if called, age := r.Called(); called > 0 && age == 0 {
		l.soundNote(r.Notes()[called-1])
	}
	if move, frame := l.performance(); frame < 0 {
		l.skit().sound(l.toy)
	} else if cue := move.Sound(frame); cue != "" {
		l.toy.Sound(score.Cue(cue))
	}
	return r.Phase != play.Over
}

func (l *lesson) Act(action input.Action) {
	if b, ok := buttonOf(action); ok {
		l.press(b)
	}
}

func (l *lesson) press(b pet.Button) {
	if l.rules.Press(b) {
		l.piece, l.pressed = skit{id: "lesson_" + string(l.rules.Trick), pose: buttonNames[b]}, b
		l.soundNote(b)
	}
}

// Point takes a press on a note that shows as that note, and any other by how far across it is.
func (l *lesson) Point(x, y float64, how Pointing) {
	if how != Pressed {
		return
	}
	if math.Abs(y-notesY) > notesGap/2 {
		l.press(keyUnder(x))
		return
	}
	notes := l.rules.Notes()
	for i, note := range notes {
		if math.Abs(x-noteX(i, len(notes))) <= notesGap/2 && l.faceUp(i) {
			l.press(note)
			return
		}
	}
}

func noteX(i, count int) float64 { return Side/2 + notesGap*(float64(i)-float64(count-1)/2) }

// performance is the real trick, which ends the last lesson. Its frame is negative until then.
func (l *lesson) performance() (move fox.Move, frame int) {
	move = fox.Move(l.rules.Trick)
	if !l.last() || l.rules.Phase != play.Performing {
		return move, -1
	}
	return move, l.rules.Age - (play.Performing.Length() - move.Frames())
}

func (l *lesson) skit() skit {
	r := l.rules
	s := skit{classroom, "listen", r.Age}
	switch {
	case r.Phase == play.Greeting:
		s.pose = "greet"
	case r.Phase == play.Slipping:
		s.pose = l.slip()
	case l.trying():
		return l.piece
	case r.Phase == play.Praising:
		s.pose, s.age = "praise", r.Age-l.piece.drawing().Frames()
	case r.Phase == play.Performing && l.last():
		s.pose = "ready"
	case r.Phase == play.Performing:
		s.id, s.pose = l.piece.id, l.attempt()
	case r.Played() && l.last():
		s.pose = "mastered"
	case r.Played():
		s.pose = "rested_" + strconv.Itoa(r.Number)
	}
	return s
}

func (l *lesson) slip() string {
	return "slip_" + strconv.Itoa(1+(l.rules.Slips+int(l.toy.Seed%slipSkits))%slipSkits)
}

// attempt names the pose and the words that end the first or the second lesson.
func (l *lesson) attempt() string {
	if l.rules.Number == 1 {
		return "fumble"
	}
	return "nearly"
}

func (l *lesson) Screen(v core.View) Screen {
	r := l.rules
	var pupil vector.Picture = l.skit().acted(v)
	if move, frame := l.performance(); frame >= 0 {
		if v.Settings.ReducedMotion {
			frame = move.Frames() / 2
		}
		look := scene.Seen(v.Fox)
		pupil = vector.Zoomed{Picture: fox.Pose{Look: look, Move: move, Frame: frame}, Zoom: look.SceneZoom()}
	}
	s := Screen{
		Camera:   l.toy.Camera,
		Pictures: []vector.Placed{{Picture: vector.Zoomed{Picture: pupil, Zoom: pupilZoom}, X: l.toy.Camera + Side/2, Y: pupilY}},
		Overlay:  printMarks(r.Number - 1),
	}
	s.Title, s.Hint = l.words(v.Fox.Name)
	switch {
	case r.Played():
		s.Overlay = printMarks(r.Number)
	case r.Phase != play.Performing:
		if r.Prompted() {
			s.Bob[r.Notes()[r.Answered]] = true
		}
		s.Overlay = append(append(s.Overlay, l.noteMarks()...), keyMarks(l.lit(s.Bob))...)
	}
	return s
}

// lit adds the button that has just been pressed or called.
func (l *lesson) lit(keys [3]bool) [3]bool {
	if called, age := l.rules.Called(); called > 0 && age < noteLitBeats {
		keys[l.rules.Notes()[called-1]] = true
	} else if l.trying() && l.piece.age < noteLitBeats {
		keys[l.pressed] = true
	}
	return keys
}

// faceUp reports whether a note that is yet to be given back can be read.
func (l *lesson) faceUp(note int) bool {
	r := l.rules
	called, _ := r.Called()
	return r.Phase == play.Slipping || note < called && (!r.ByHeart() || r.Prompted() && note == r.Answered)
}

func (l *lesson) noteMarks() (marks []vector.Placed) {
	r, notes := l.rules, l.rules.Notes()
	called, age := r.Called()
	for i, note := range notes {
		x, pose, zoom := noteX(i, len(notes)), "blank", 0.45
		switch {
		case i < r.Answered:
			pose, zoom = "star", 0.9
		case l.faceUp(i):
			pose, zoom = buttonNames[note], 0.85
		case i < called:
			pose, zoom = "hidden", 0.85
		}
		if i == called-1 && age < noteLitBeats || i == r.Answered && called > 0 && !r.Listening() {
			zoom = 0.95
			marks = append(marks, mark("ring", zoom, x, notesY))
		}
		marks = append(marks, mark(pose, zoom, x, notesY))
	}
	return marks
}

func (l *lesson) words(name string) (title, hint string) {
	r := l.rules
	with := lang.With{"Name": name, "Trick": lang.Say("trick." + string(r.Trick)), "Count": strconv.Itoa(r.Number), "All": strconv.Itoa(pet.LessonsForATrick)}
	title, hint = "lesson.title", "lesson.how"
	switch {
	case r.Phase == play.Slipping:
		hint = "lesson." + l.slip()
	case r.Phase == play.Praising:
		hint = "lesson.praise_" + strconv.Itoa(r.Phrase+1)
	case r.Phase == play.Performing && (l.last() || r.Age < punchlineBeats):
		hint = "lesson.try_" + strconv.Itoa(r.Number)
	case r.Phase == play.Performing:
		hint = "lesson." + string(r.Trick) + "." + l.attempt()
	case r.Played() && l.last():
		title, hint = "lesson.learnt", "lesson.next_3"
	case r.Played():
		hint = "lesson.next_" + strconv.Itoa(r.Number)
	case r.ByHeart():
		hint = "lesson.by_heart"
	}
	return lang.Say(title, with), lang.Say(hint, with)
}
