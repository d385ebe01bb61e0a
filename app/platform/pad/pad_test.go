package pad_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/app/platform/pad"
	"foxling/app/platform/pad/padtest"
	"foxling/assets/lang"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

// rig is a pad before a window that notes what it is given.
type rig struct {
	*padtest.Desk
	window   fyne.Window
	away     bool // another program has the focus
	got      []input.Action
	reworded int
}

func newRig(t *testing.T) *rig {
	r := &rig{window: test.NewTempApp(t).NewWindow("")}
	r.window.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) { r.got = append(r.got, input.Of(r.window, e)) })
	r.Desk = &padtest.Desk{Focus: func() fyne.Window {
		if r.away {
			return nil
		}
		return r.window
	}}
	r.OnFrame = pad.NewReader(r.Desk, func() { r.reworded++ }).Frame
	t.Cleanup(func() { lang.WordForPad(false) })
	r.Plug()
	return r
}

func (r *rig) want(t *testing.T, actions ...input.Action) {
	t.Helper()
	if !slices.Equal(r.got, actions) {
		t.Errorf("the window got %v, want %v", r.got, actions)
	}
	r.got = nil
}

func (r *rig) onStage() *stage.Stage {
	s := stage.New(r.window, fyne.NewSize(10, 10), blank{})
	r.window.SetContent(s)
	r.window.Canvas().Focus(s)
	return s
}

type blank struct{}

func (blank) Draw(*stage.Surface) {}
func (blank) Describe() string    { return "" }

func TestAHeldDirectionRepeatsAfterAWaitAndAHeldButtonActsOnce(t *testing.T) {
	r := newRig(t)
	r.Hold(input.PadA, 120)
	r.want(t, input.Confirm)
	r.Hold(input.PadDown, 20)
	r.want(t, input.Down)
	r.Hold(input.PadDown, 45)
	r.Frames(60)
	r.want(t, input.Down, input.Down, input.Down, input.Down)
}

func TestAStickThatTremblesAtAnEdgeIsOnePress(t *testing.T) {
	r := newRig(t)
	for range 5 {
		r.Tilt(0.62, 0)
		r.Tilt(0.58, 0)
	}
	for range 5 {
		r.Tilt(0.69, 0.71)
		r.Tilt(0.71, 0.69)
	}
	r.want(t, input.Right)
	r.Tilt(0, -1)
	r.want(t, input.Up)
}

func TestAStageGetsTheSticksAngleAndStrength(t *testing.T) {
	r := newRig(t)
	s := r.onStage()
	r.Tap(input.PadA)
	for _, c := range []struct {
		x, y, length float64
		steer        stage.Point
	}{{0.2, -0.1, 0, stage.Point{}}, {0.6, 0, 0.5, stage.Point{X: 1}}, {-1, 1, 1, stage.Point{X: -1, Y: 1}}, {0.1, -1, 1, stage.Point{Y: -1}}, {}} {
		r.Tilt(c.x, c.y)
		s.Input()
		in := s.Input() // a second step in one frame has it too
		if math.Abs(math.Hypot(in.Stick.X, in.Stick.Y)-c.length) > 1e-9 || math.Abs(in.Stick.X*c.y-in.Stick.Y*c.x) > 1e-9 || in.Steer != c.steer {
			t.Errorf("%+v gave %+v", c, in)
		}
	}
}

func TestAPadDoesNothingWhileAnotherProgramHasTheFocus(t *testing.T) {
	r := newRig(t)
	r.away = true
	r.Tap(input.PadA, input.PadStart)
	r.Plugged[0].Down[input.PadDown] = true
	r.Frames(1)
	r.away = false
	r.Frames(60)
	if r.want(t); lang.WordedForPad() {
		t.Error("the prompts changed")
	}
}

func TestLosingTheFocusOrThePadLetsEverythingGo(t *testing.T) {
	for name, lose := range map[string]func(*rig){"focus": func(r *rig) { r.away = true }, "pad": (*rig).Unplug} {
		r := newRig(t)
		s := r.onStage()
		r.Plugged[0].Down[input.PadUp] = true
		r.Tilt(1, 0)
		lose(r)
		r.Frames(1)
		s.Input()
		if in := s.Input(); in.Steer != (stage.Point{}) || in.Stick != (stage.Point{}) {
			t.Errorf("without the %s: %+v", name, in)
		}
	}
}

func TestOnlyUnpluggingThePadInUseHalts(t *testing.T) {
	r := newRig(t)
	r.Plug()
	r.Tap(input.PadA)
	r.Unplug()
	r.want(t, input.Confirm)
	r.Unplug()
	r.want(t, input.Halt)
	r.Plug()
	r.Tap(input.PadB)
	r.Keyed = true
	r.Unplug()
	r.want(t, input.Back)
}

func TestASecondPadTakesOverButNotByTheButtonThatWokeIt(t *testing.T) {
	r := newRig(t)
	r.Tap(input.PadA)
	r.Plugged = append(r.Plugged, pad.State{ID: 7, Down: [input.PadButtons]bool{input.PadB: true}})
	r.Frames(1)
	r.Plugged[1].Down[input.PadX] = true
	r.Frames(1)
	r.Unplug()
	r.want(t, input.Confirm, input.Use, input.Halt)
}

func TestPromptsFollowTheDeviceLastUsed(t *testing.T) {
	r := newRig(t)
	if r.Tilt(0.1, 0.1); lang.WordedForPad() {
		t.Error("a pad that lies there changed the prompts")
	}
	if r.Tap(input.PadA, input.PadA); !lang.WordedForPad() || r.reworded != 1 {
		t.Errorf("after the pad: reworded %d times", r.reworded)
	}
	r.Keyed = true
	if r.Frames(1); lang.WordedForPad() || r.reworded != 2 {
		t.Errorf("after a key: reworded %d times", r.reworded)
	}
}

func TestAFrameWithNoPadAllocatesNothingAndAsksForNoWindow(t *testing.T) {
	reader := pad.NewReader(&padtest.Desk{}, nil) // its Focus is nil
	if n := testing.AllocsPerRun(100, func() { reader.Frame(time.Time{}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
