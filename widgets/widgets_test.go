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
)

func testEasel(t *testing.T) *Easel {
	test.NewTempApp(t)
	return NewEasel(test.NewCanvas())
}

func TestIconsIgnoreTheMouseAndSayWhetherTheyAreLit(t *testing.T) {
	e := testEasel(t)
	for _, icon := range []interface {
		fyne.Accessible
		SetLit(bool)
	}{NewFishIcon(e), NewPoopIcon(e), NewWeatherIcon(e)} {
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
	b := NewButton(testEasel(t), toy.Left, func() { presses++ })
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
	e := testEasel(t)
	picture := toy.Icon{Symbol: toy.Fish, Lit: true}
	var img image.RGBA
	e.render(&img, picture)
	e.render(&img, toy.Body{})
	e.render(&img, picture)
	if fresh := vector.Render(picture, 1); img.Rect != fresh.Rect || !bytes.Equal(img.Pix, fresh.Pix) {
		t.Error("the frame changed while it was kept")
	}
}

func TestKeptFramesStayWithinTheirBudget(t *testing.T) {
	e := testEasel(t)
	e.kept = frameBudget - 1
	e.render(new(image.RGBA), toy.Icon{})
	if e.kept > frameBudget || len(e.frames) != 1 {
		t.Errorf("%d bytes in %d frames", e.kept, len(e.frames))
	}
}

func TestLongTextIsMadeToFit(t *testing.T) {
	test.NewTempApp(t)
	line := Bold("", 0, Ink)
	Fit(line, strings.Repeat("W\u0301", 24), 14, 100)
	if line.MinSize().Width > 100 || !strings.HasSuffix(line.Text, "W\u0301…") {
		t.Errorf("%q is %v wide", line.Text, line.MinSize().Width)
	}
	long := "Kept in\n" + strings.Repeat("folder", 30) + " for ever"
	lines := wrap(long, 13, 100, fyne.TextStyle{})
	for _, l := range lines {
		if width := fyne.MeasureText(l, 13, fyne.TextStyle{}).Width; width > 100 {
			t.Errorf("%q is %v wide", l, width)
		}
	}
	if got := strings.Join(lines, " "); strings.ReplaceAll(got, " ", "") != strings.Join(strings.Fields(long), "") {
		t.Errorf("wrapping changed the text to %q", got)
	}
}

func TestAHugePasteIsHandedOverInsteadOfLaidOut(t *testing.T) {
	clipboard := test.NewTempApp(t).Clipboard()
	clipboard.SetContent(strings.Repeat("x", 1<<20))
	entry, handed := NewNameEntry("Maple", 1), 0
	entry.OnOverflow = func(pasted string) { handed = len(pasted) }
	entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if entry.Text != "Maple" || handed != 1<<20 {
		t.Errorf("the entry holds %d bytes, and handed over %d", len(entry.Text), handed)
	}
}

func TestAParagraphsLastLineIsNoScrap(t *testing.T) {
	test.NewTempApp(t)
	const most = "the fox sat on the warm stone all day"
	lines := Paragraph(most+" long", 13, fyne.MeasureText(most, 13, fyne.TextStyle{}).Width+1, Ink).Objects
	if last := lines[len(lines)-1].(*canvas.Text).Text; len(lines) != 2 || last == "long" {
		t.Errorf("%d lines end with %q", len(lines), last)
	}
}
