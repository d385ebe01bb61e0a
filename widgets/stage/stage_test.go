package stage

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"foxling/assets/vector"
	"foxling/widgets/input"
)

// flag is red for 20 units to the right of its origin, and 4 high.
var flag = vector.Load([]byte(`<svg><rect id="flag" y="-2" width="20" height="4" fill="#FF0000"/></svg>`)).Part("flag")

var red = color.RGBA{R: 255, A: 255}

func TestAPictureLandsWhereItsPoseSays(t *testing.T) {
	at := Point{50, 50}
	for name, c := range map[string]struct {
		pose    Pose
		in, out [2]int
	}{
		"plain":    {Sized(at, 1), [2]int{136, 100}, [2]int{144, 100}},
		"doubled":  {Sized(at, 2), [2]int{176, 105}, [2]int{96, 100}},
		"mirrored": {Pose{At: at, ScaleX: -1, ScaleY: 1}, [2]int{64, 100}, [2]int{104, 100}},
		"turned":   {Pose{At: at, ScaleX: 1, ScaleY: 1, Turn: math.Pi / 2}, [2]int{100, 136}, [2]int{110, 100}},
	} {
		s := NewSurface(200, 200, 100)
		s.DrawPosed(flag, c.pose)
		if in, out := s.img.RGBAAt(c.in[0], c.in[1]), s.img.RGBAAt(c.out[0], c.out[1]); in != red || out.A != 0 {
			t.Errorf("%s: %v inside and %v outside", name, in, out)
		}
	}
}

func TestDrawingOverTheEdgeIsCutOff(t *testing.T) {
	s, dice := NewSurface(64, 48, 64), rand.New(rand.NewPCG(1, 1))
	about := func(reach float64) float64 { return reach * (2*dice.Float64() - 1) }
	for range 3000 {
		at := Point{about(100), about(100)}
		s.Draw(flag, at.X, at.Y)
		s.DrawPosed(flag, Pose{at, about(6), about(6), about(7), 0})
		s.Plate(at.X, at.Y, 30, 20, 8, color.NRGBA(red))
		s.Text("Fox 12", at.X, at.Y, Type{Size: 14, Colour: color.NRGBA(red)})
	}
	for _, corner := range [][2]int{{0, 0}, {63, 47}} {
		if got := s.img.RGBAAt(corner[0], corner[1]); got.R < 250 || got.G != 0 {
			t.Errorf("the corner %v is %v", corner, got)
		}
	}
}

func TestUnusedStampsAreDroppedOverTheBudget(t *testing.T) {
	s := NewSurface(10, 10, 10)
	s.DrawPosed(flag, Sized(Point{}, 2))
	s.kept += stampBudget
	for range 2 * idleFrames {
		s.Draw(flag, 0, 0)
		s.nextFrame()
	}
	if _, kept := s.stamps[stampKey{flag, 0}]; !kept || len(s.stamps) != 1 {
		t.Errorf("%d stamps are left; the one in use among them: %v", len(s.stamps), kept)
	}
}

func testStage(t *testing.T) *Stage {
	s := New(test.NewTempApp(t).NewWindow(""), fyne.NewSize(960, 600), nil)
	s.Resize(fyne.NewSize(480, 300))
	return s
}

func key(name fyne.KeyName, scancode int) *fyne.KeyEvent {
	return &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: scancode}}
}

func TestATapBetweenTwoStepsCountsOnce(t *testing.T) {
	s := testStage(t)
	s.KeyDown(key(fyne.KeyLeft, 200))
	s.KeyUp(key(fyne.KeyLeft, 200))
	if first, second := s.Input(), s.Input(); first.Steer.X != -1 || !first.Has(input.Left) || second.Steer.X != 0 || second.Has(input.Left) {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestNoKeySticksWhenTheFocusGoes(t *testing.T) {
	s := testStage(t)
	s.KeyDown(key(fyne.KeyDown, 200))
	s.Input()
	if s.Input().Steer.Y != 1 {
		t.Fatal("a held key does not steer")
	}
	if s.FocusLost(); s.Input().Steer.Y != 0 || !s.Away() {
		t.Error("the key is still held")
	}
}

func TestWhicheverWasUsedLastSteers(t *testing.T) {
	s := testStage(t)
	s.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(10, 20)}})
	if in := s.Input(); !in.Pointing || in.Pointer != (Point{20, 40}) {
		t.Errorf("after a move: %+v", in)
	}
	s.KeyDown(key(fyne.KeyUp, 200))
	s.KeyUp(key(fyne.KeyUp, 200))
	if s.Input(); s.Input().Pointing {
		t.Error("the pointer steers after a key")
	}
	if s.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(5, 5)}}); !s.Input().Pointing {
		t.Error("a drag does not steer")
	}
}
