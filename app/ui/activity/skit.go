package activity

import (
	"foxling/app/core"
	"foxling/app/scene"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// skit is a pose of a file in art/scenes, and the beats since it began.
type skit struct {
	id, pose string
	age      int
}

func (s skit) drawing() cast.Drawing {
	return cast.Drawing{Kind: cast.Scene, ID: s.id, Pose: s.pose}.At(s.age)
}

func (s skit) ended() bool { return s.age >= s.drawing().Frames() }

// shown is the frame to show. With reduced motion that is always the same one.
func (s skit) shown(v core.View) cast.Drawing {
	if v.Settings.ReducedMotion {
		return s.drawing().Still()
	}
	return s.drawing()
}

// acted is the frame to show, with the fox in it.
func (s skit) acted(v core.View) fox.Scene {
	return fox.Scene{Look: scene.Seen(v.Fox), Drawing: s.shown(v)}
}

// sound plays the cue that starts at this beat, if one does.
func (s skit) sound(t Toy) {
	if cue := (fox.Scene{Drawing: s.drawing()}).Sound(); cue != "" && (!s.ended() || !s.drawing().Once()) {
		t.Sound(score.Cue(cue))
	}
}

// finished holds once the core has been told that the player's part is done, so that leaving after that loses nothing.
type finished bool

// follow returns the deeds that finishing brings about, at the one call that does.
func (f *finished) follow(t Toy, done bool) []meadow.Deed {
	if !done || bool(*f) {
		return nil
	}
	*f = true
	return core.Deeds(t.Core.Send(core.Finish{}))
}

// buttonOf is the toy's button that an action stands for.
func buttonOf(action input.Action) (b pet.Button, ok bool) {
	b, ok = map[input.Action]pet.Button{
		input.Left: pet.Left, input.Confirm: pet.Middle, input.Use: pet.Middle, input.Right: pet.Right,
	}[action]
	return b, ok
}

// buttonNames name the poses and the cues of the toy's buttons.
var buttonNames = [...]string{pet.Left: "left", pet.Middle: "middle", pet.Right: "right"}

// The three buttons are also drawn on the screen, in a row at the bottom.
const (
	keysY   = 341
	keysGap = 62
)

// mark is one of the small drawings in play_marks.svg.
func mark(pose string, zoom, x, y float64) vector.Placed {
	return vector.Placed{Picture: vector.Zoomed{Picture: skit{id: "play_marks", pose: pose}.drawing(), Zoom: zoom}, X: x, Y: y}
}

// keyMarks are the buttons on the screen. One that is lit is larger, and ringed.
func keyMarks(lit [3]bool) (marks []vector.Placed) {
	for b, name := range buttonNames {
		x, zoom := Side/2+keysGap*float64(b-1), 1.0
		if lit[b] {
			zoom = 1.15
			marks = append(marks, mark("ring", zoom, x, keysY))
		}
		marks = append(marks, mark(name, zoom, x, keysY))
	}
	return marks
}

// keyUnder is the button that is drawn nearest to a place across the screen.
func keyUnder(x float64) pet.Button {
	switch {
	case x < Side/2-keysGap/2:
		return pet.Left
	case x > Side/2+keysGap/2:
		return pet.Right
	}
	return pet.Middle
}

// printMarks are three paw prints in the bottom right corner, of which so many are filled in.
func printMarks(filled int) (marks []vector.Placed) {
	for i := range 3 {
		pose := "print_empty"
		if i < filled {
			pose = "print"
		}
		marks = append(marks, mark(pose, 1, 298+26*float64(i), 352-6*float64(i%2)))
	}
	return marks
}
