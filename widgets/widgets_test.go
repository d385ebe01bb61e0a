package widgets

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/widgets/input"
)

func testKit(t *testing.T) *Kit {
	test.NewTempApp(t)
	return NewKit(test.NewCanvas(), 1)
}

func TestIconsIgnoreTheMouseAndSayWhetherTheyAreLit(t *testing.T) {
	k := testKit(t)
	for _, icon := range []interface {
		fyne.Accessible
		SetLit(bool)
	}{k.FishIcon(), k.PoopIcon(), k.WeatherIcon()} {
		switch icon.(type) {
		case fyne.Tappable, fyne.SecondaryTappable, fyne.DoubleTappable, fyne.Draggable, fyne.Focusable, desktop.Mouseable, desktop.Hoverable:
			t.Errorf("%T takes input", icon)
		}
		unlit := icon.AccessibilityLabel()
		if icon.SetLit(true); unlit == "" || icon.AccessibilityLabel() != unlit+", selected" {
			t.Errorf("%T is labelled %q, then %q", icon, unlit, icon.AccessibilityLabel())
		}
	}
}

func TestAButtonSinksOnlyUnderItsFaceAndShowsTheQuickestClick(t *testing.T) {
	presses := 0
	b := testKit(t).Button(toy.Left, func() { presses++ })
	click := func(x, y float32) {
		e := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, y)}, Button: desktop.MouseButtonPrimary}
		b.MouseDown(e)
		b.MouseUp(e)
	}
	if click(2, 2); presses != 0 || b.look.Down {
		t.Error("the corner of the box pressed the button")
	}
	if click(b.Size().Width/2, b.Size().Height/2); presses != 1 || !b.look.Down {
		t.Errorf("%d presses, down: %v", presses, b.look.Down)
	}
	for range lingerFrames {
		b.Tick()
	}
	if b.look.Down {
		t.Error("the button stayed down")
	}
}

func TestAKeptFrameIsTheSameAsAFreshOne(t *testing.T) {
	var c FrameCache
	picture := toy.Icon{Symbol: toy.Fish, Lit: true}
	var img image.RGBA
	c.render(&img, picture, 1)
	c.render(&img, toy.Body{}, 1)
	c.render(&img, picture, 1)
	if fresh := vector.Render(picture, 1); img.Rect != fresh.Rect || !bytes.Equal(img.Pix, fresh.Pix) {
		t.Error("the frame changed while it was kept")
	}
}

func TestKeptFramesStayWithinTheirBudget(t *testing.T) {
	var c FrameCache
	c.render(new(image.RGBA), toy.Body{}, 1)
	c.bytes = frameBudget - 1
	c.render(new(image.RGBA), toy.Icon{}, 1)
	if c.bytes > frameBudget || len(c.frames) != 1 {
		t.Errorf("%d bytes in %d frames", c.bytes, len(c.frames))
	}
}

func TestLongTextIsMadeToFit(t *testing.T) {
	k := testKit(t)
	line := k.BoldLine(strings.Repeat("W\u0301", 24), 14, 100, Ink)
	if line.MinSize().Width > 100 || !strings.HasSuffix(line.Text, "W\u0301…") {
		t.Errorf("%q is %v wide", line.Text, line.MinSize().Width)
	}
	long := "Kept in\n" + strings.Repeat("folder", 30) + " for ever"
	var lines []string
	for _, l := range k.Paragraph(long, 13, 100, Ink).Objects {
		if lines = append(lines, l.(*canvas.Text).Text); l.MinSize().Width > 100 {
			t.Errorf("line %d is %v wide", len(lines), l.MinSize().Width)
		}
	}
	if got := strings.Join(lines, " "); strings.ReplaceAll(got, " ", "") != strings.Join(strings.Fields(long), "") {
		t.Errorf("wrapping changed the text to %q", got)
	}
}

func TestAHugePasteIsHandedOverInsteadOfLaidOut(t *testing.T) {
	clipboard := test.NewTempApp(t).Clipboard()
	clipboard.SetContent(strings.Repeat("x", 1<<20))
	entry, handed := NewKit(test.NewCanvas(), 1).NameEntry("Maple"), 0
	entry.OnOverflow = func(pasted string) { handed = len(pasted) }
	entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if entry.Text != "Maple" || handed != 1<<20 {
		t.Errorf("the entry holds %d bytes, and handed over %d", len(entry.Text), handed)
	}
}

func TestAParagraphsLastLineIsNoScrap(t *testing.T) {
	k := testKit(t)
	const most = "the fox sat on the warm stone all day"
	lines := k.Paragraph(most+" long", 13, fyne.MeasureText(most, 13, fyne.TextStyle{}).Width+1, Ink).Objects
	if last := lines[len(lines)-1].(*canvas.Text).Text; len(lines) != 2 || last == "long" {
		t.Errorf("%d lines end with %q", len(lines), last)
	}
}

func TestThePointerAndTheArrowsMoveOneMarkAndAClearedChoiceTakesNoClick(t *testing.T) {
	k, page, taken := testKit(t), Loose(), ""
	var f Focus
	for i, label := range []string{"a", "b", "c", "d"} {
		page.Add(k.Put(f.Add(k.Hotspot(label, 0, func() { taken += label })), float32(i%2*50), float32(i/2*30), 40, 20))
	}
	b := f.Choices()[1]
	k.Shortcut(b).Tapped(nil)
	f.Move(page, input.Down)
	f.Current().Take()
	f.InOrder = true
	f.Move(page, input.Right)
	f.Current().Take()
	f.Clear()
	if b.Tapped(nil); taken != "bda" {
		t.Errorf("%q were taken", taken)
	}
}
