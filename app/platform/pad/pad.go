// Package pad reads the gamepads, and hands what they do to the window that has
// the focus, as the actions that keys give.
package pad

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/widgets/input"
)

// State is one pad at one moment.
type State struct {
	ID   int // the same for as long as it is plugged in
	Down [input.PadButtons]bool
	X, Y float64 // the left stick: −1 to 1, right and down
}

// Desk is what a Reader asks of the computer, once a frame.
type Desk interface {
	// Pads lists those that are plugged in.
	Pads() []State
	// Focused is our window that has the keyboard, or nil.
	Focused() fyne.Window
	// TakeInputSeen reports whether a key or a click has come since the last call.
	TakeInputSeen() bool
}

// Reader follows whichever pad was last pressed. It lives on the UI thread.
type Reader struct {
	desk   Desk
	reword func()
	known  map[int]grip // each pad at the last frame
	active int          // the id of the pad that plays, while inUse
	inUse  bool         // a pad is the device last used
	target target
	held   []hold // what target has been told is down
}

// grip is what a pad's player is doing.
type grip struct {
	down [input.PadButtons]bool
	tilt tilt
	lean input.Action
}

func (g grip) actions() (all []input.Action) {
	for button, down := range g.down {
		if down {
			all = append(all, input.Button(button).Action())
		}
	}
	if g.lean != input.None && !slices.Contains(all, g.lean) {
		all = append(all, g.lean)
	}
	return all
}

type hold struct {
	action input.Action
	again  time.Time
}

// NewReader returns a reader that calls reword when the catalogue has changed between its wordings for keys and for a pad.
func NewReader(desk Desk, reword func()) *Reader {
	return &Reader{desk: desk, reword: reword, known: map[int]grip{}}
}

// Playing reports whether a pad is the device last used, and one of our windows has the focus.
func (r *Reader) Playing() bool { return r.inUse && r.target.window != nil }

// Frame reads the pads and acts on what has changed. A press counts only if it
// began while its window had the focus.
func (r *Reader) Frame(now time.Time) {
	if r.desk.TakeInputSeen() {
		r.use(false)
	}
	pads := r.desk.Pads()
	if len(pads) == 0 && len(r.known) == 0 {
		return
	}
	r.aim()
	r.forgetUnplugged(pads)
	for _, state := range pads {
		r.follow(state, now)
	}
	if r.inUse {
		r.target.tilt(r.known[r.active].tilt)
		r.repeat(now)
	}
}

// aim follows the focus, and lets go of everything where it was.
func (r *Reader) aim() {
	if to := targetIn(r.desk.Focused()); to != r.target {
		r.letGo()
		r.target = to
	}
}

func (r *Reader) letGo() {
	r.releaseAllBut(nil)
	r.target.tilt(tilt{})
}

func (r *Reader) releaseAllBut(down []input.Action) {
	r.held = slices.DeleteFunc(r.held, func(h hold) bool {
		up := !slices.Contains(down, h.action)
		if up {
			r.target.release(h.action)
		}
		return up
	})
}

func (r *Reader) use(pad bool) {
	if pad != r.inUse {
		r.letGo()
		r.inUse = pad
		lang.WordForPad(pad)
		r.reword()
	}
}

func (r *Reader) forgetUnplugged(pads []State) {
	for id := range r.known {
		if slices.ContainsFunc(pads, func(s State) bool { return s.ID == id }) {
			continue
		}
		if delete(r.known, id); r.inUse && id == r.active {
			r.target.press(input.Halt, false)
			r.target.release(input.Halt)
			r.use(false)
		}
	}
}

func (r *Reader) follow(state State, now time.Time) {
	before, known := r.known[state.ID]
	g := grip{down: state.Down, tilt: tiltOf(state)}
	g.lean = g.tilt.lean(before.lean)
	if r.known[state.ID] = g; !known { // the button that woke it is not a press
		return
	}
	was, down := before.actions(), g.actions()
	if state.ID == r.active {
		r.releaseAllBut(down)
	}
	for _, action := range down {
		if slices.Contains(was, action) || r.target.window == nil {
			continue
		}
		if state.ID != r.active {
			r.letGo()
			r.active = state.ID
		}
		r.use(true)
		r.held = append(r.held, hold{action, now.Add(repeatAfter)})
		r.target.press(action, false)
		r.aim() // that may have closed the window
	}
}

// repeat presses the newest of the held buttons again, if it is of a kind that repeats.
func (r *Reader) repeat(now time.Time) {
	if len(r.held) == 0 {
		return
	}
	if h := &r.held[len(r.held)-1]; repeats(h.action) && !now.Before(h.again) {
		h.again = now.Add(repeatEvery)
		r.target.press(h.action, true)
	}
}
