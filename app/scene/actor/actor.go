// Package actor turns the fox's state and events into one picture for each beat, for any window.
package actor

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
)

// BeatTime is how long each of its pictures lasts.
const BeatTime = time.Second / 12

// Step is one thing that the fox does before it goes back to its state's loop.
type Step struct {
	Move fox.Move
	Left bool // which way a side view faces
	// It ends after Frames. If that is 0, a move that loops ends at Goal.
	Frames int
	Goal   float64
	Show   show.Show // of Performing or Posing

	look *fox.Look // in place of its own
	toy  keepsake.Thing
	part part

	silent bool // its move makes no sound
}

// Actor plays the fox. Its dice are its own, so that a blink never changes a life.
type Actor struct {
	X    float64 // where it stands
	Zoom float64 // of its drawing, and so of its steps
	Calm bool    // reduced motion: loops hold still, and the fox stays in place
	Bare bool    // it is on the desktop, whose window shows needs and rain in its own way, and has room for any scene
	// Lull is for how many turns it holds still, but for its eyes, before each turn of a loop in which it sits or is Absorbed.
	Lull int
	// Sound is called with the cue of a move as it comes.
	Sound func(score.Cue)

	steps    []Step
	queued   []fox.Move  // scenes that wait until it is idle
	owed     []show.Show // likewise, and before those
	frame    int         // into the first step, or else the loop
	was      fox.Look    // before it grew
	onErrand bool        // its steps are those of an errand, and no answer to an event
	arriving bool        // the state began before our eyes
	gaze     struct{ X, Y int }
	shake    int
	touch    int

	dice  *rand.Rand
	blink []fox.Lids
	stare int // frames until the next blink
}

// New returns an actor at rest.
func New(seed uint64, sound func(score.Cue)) *Actor {
	return &Actor{Zoom: 1, dice: rand.New(rand.NewPCG(seed, 1)), stare: 24, Sound: sound}
}

// Doing returns the step that is under way, and how many frames of it have passed.
func (a *Actor) Doing() (step Step, frame int, busy bool) {
	if len(a.steps) == 0 {
		return Step{}, a.frame, false
	}
	return a.steps[0], a.frame, true
}

// Do drops what the fox was doing for these steps.
func (a *Actor) Do(steps ...Step) {
	a.steps, a.frame, a.shake, a.touch, a.arriving, a.onErrand = steps, 0, 0, 0, false, false
	a.sound()
}

// Beat moves on by a frame.
func (a *Actor) Beat(v pet.View) {
	a.beatFace()
	step, _, busy := a.Doing()
	if busy && !a.Calm {
		a.X += a.Zoom * a.pose(v).Travel()
	}
	if a.frame++; busy && a.over(step) {
		a.Skip()
	}
	a.sound()
}

// PlayQueued begins a scene that has waited for a quiet moment, if this is one.
func (a *Actor) PlayQueued(v pet.View) (began fox.Move) {
	switch {
	case len(a.steps) > 0 || loop(v) != fox.Idle:
	case len(a.owed) > 0:
		a.Perform(a.owed, v, false)
		a.owed, began = nil, Performing
	case len(a.queued) > 0:
		began, a.queued = a.queued[0], a.queued[1:]
		a.Do(a.plan(v).play(false, began).sit()...)
	}
	return began
}

func (a *Actor) over(s Step) bool {
	return s.over(a.frame, a.X) || a.Calm && s.Frames == 0 && s.Move.Loops()
}

// over reports whether the step has ended after some frames, with the fox at a place.
func (s Step) over(frame int, x float64) bool {
	switch {
	case s.Frames > 0:
		return frame >= s.Frames
	case !s.Move.Loops():
		return frame >= s.Move.Frames()
	}
	return s.Left == (x <= s.Goal)
}

func (a *Actor) sound() {
	step, frame, _ := a.Doing()
	cue := step.Move.Sound(frame)
	if step.inScene() && (!a.Calm || frame == 0) {
		cue = step.Show.At(fox.Look{}, frame).Sound()
	}
	if cue != "" && !step.silent {
		a.Sound(score.Cue(cue))
	}
}

var doubleBlink = []fox.Lids{fox.Half, fox.Shut, fox.Half, fox.Open, fox.Half, fox.Shut, fox.Half}

func (a *Actor) beatFace() {
	if a.shake > 0 {
		a.shake = (a.shake + 1) % (fox.ShakeFrames + 1)
	}
	if a.touch > 0 {
		a.touch = (a.touch + 1) % (fox.TouchFrames + 1)
	}
	if len(a.blink) > 0 {
		a.blink = a.blink[1:]
	} else if a.stare--; a.stare <= 0 && a.mayBlink() {
		// A blink every 2 to 5 seconds, and one in five is double.
		a.blink, a.stare = doubleBlink[:3], 21+a.dice.IntN(36)
		if a.dice.IntN(5) == 0 {
			a.blink = doubleBlink
		}
	}
}

// mayBlink holds at only a few frames of a scene that loops, as each blinking frame is one more to render.
func (a *Actor) mayBlink() bool {
	const every = 24
	return !a.Absorbed() || a.frame%every == 0
}

func (a *Actor) lids() fox.Lids {
	if len(a.blink) > 0 {
		return a.blink[0]
	}
	return fox.Open
}

// Picture is this frame. Its origin is on the ground, at X.
func (a *Actor) Picture(v pet.View) vector.Picture {
	step, _, busy := a.Doing()
	if s, playing := a.Scene(v); playing {
		picture := vector.Mirrored{Picture: vector.Zoomed{Picture: s, Zoom: a.SceneScale(v)}, Mirror: step.Left}
		if step.Move == Posing && !s.Drawing.Once() {
			return picture
		}
		return vector.Fleeting{Picture: picture}
	}
	var picture vector.Picture = a.pose(v)
	if v.State == pet.Travelling && step.Move.Reacts() {
		picture = scene.Signpost{Place: v.Trip.To}
	}
	if a.Zoom != 1 {
		picture = vector.Zoomed{Picture: picture, Zoom: a.Zoom}
	}
	if busy && !step.Move.Loops() && step.Move != turn && step.Move != turnBack {
		return vector.Fleeting{Picture: picture}
	}
	return picture
}

// loop is what the fox does between steps. One that is at its work shows no need.
func loop(v pet.View) fox.Move {
	if v.Resting {
		return fox.Idle
	}
	return scene.Moves[v.State]
}

func (a *Actor) pose(v pet.View) fox.Pose {
	p := fox.Pose{
		Look: scene.Seen(v), Move: loop(v), Frame: a.frame, Lids: a.lids(), Gaze: a.gaze, Bare: a.Bare, BigBall: a.Bare,
		Rain: v.Weather == pet.Rain && !a.Bare, Shake: a.shake, Touch: a.touch, Distress: min(int(3*v.Distress), 2),
	}
	switch step, _, busy := a.Doing(); {
	case busy:
		p.Move, p.Left, p.Was, p.Toy = step.Move, step.Left, a.was, step.toy
		if step.look != nil {
			p.Look = *step.look
		}
	case p.Move == fox.Hatch || p.Move == fox.Eat:
		p.Frame = int(v.Progress * float64(p.Move.Frames()))
	case a.Calm || a.lulled(p.Move.Frames()):
		p.Frame = 0
	}
	if a.arriving && a.frame < fox.EnterFrames {
		p.Enter = a.frame + 1
	}
	return p.Plain()
}

// lulled reports whether this turn of a loop of so many frames is one to hold still through.
func (a *Actor) lulled(frames int) bool { return frames > 0 && a.frame/frames%(a.Lull+1) != a.Lull }

// SpotAt is the part of the fox at a place from its origin, or "". Only a fox that sits has its exact outline.
func (a *Actor) SpotAt(v pet.View, x, y float64) pet.Spot {
	step, _, _ := a.Doing()
	x, y = x/a.Zoom, y/a.Zoom
	if !step.Move.Side() && !slices.Contains([]fox.Move{fox.Egg, fox.Hatch, fox.Tomb, fox.Sleep}, loop(v)) {
		return pet.Spot(scene.Seen(v).SpotAt(x, y))
	}
	if step.Left {
		x = -x
	}
	const size = fox.BallReach
	switch {
	case y > 5 || y < -2*size || math.Abs(x) > 1.4*size:
		return ""
	case !step.Move.Side() || x > 0 && y < -size:
		return "head"
	case x < -0.6*size:
		return "tail"
	}
	return "belly"
}

// Toy is the keepsake that the fox has taken from its place, or "".
func (a *Actor) Toy() keepsake.Thing {
	step, _, _ := a.Doing()
	return step.toy
}

// Skip ends the step that is under way.
func (a *Actor) Skip() {
	if len(a.steps) > 0 {
		a.steps, a.frame = a.steps[1:], 0
	}
}

// Watch turns the fox's gaze by one step towards a place from its origin, or back if nothing is there.
func (a *Actor) Watch(x, y float64, there bool) {
	const eyesY, stepX, stepY = -120, 55, 50
	if !there || a.Calm {
		x, y = 0, eyesY
	}
	towards := func(from int, to float64) int {
		return from + min(max(int(math.Round(min(max(to, -2), 2)))-from, -1), 1)
	}
	a.gaze.X, a.gaze.Y = towards(a.gaze.X, x/stepX), towards(a.gaze.Y, (y-eyesY)/stepY)
}

// Stirring is how far through its answer to a touch, and to a refusal, the fox is: from 0 for not at all, up to 1.
func (a *Actor) Stirring() (touch, shake float64) {
	return float64(a.touch) / (fox.TouchFrames + 1), float64(a.shake) / (fox.ShakeFrames + 1)
}
