//go:build !race

package book

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/ui/activity"
	"foxling/pet"
	"foxling/widgets/input"
)

func TestADragIsReportedInThePagesUnitsThroughRedrawings(t *testing.T) {
	type report struct {
		x, y float32
		how  activity.Pointing
	}
	var got []report
	r := reading(t, pet.Companion, 0)
	r.push(func(s *sheet) {
		s.pointer(box{100, 200, 50, 50}, func(x, y float32, how activity.Pointing) {
			got = append(got, report{x, y, how})
			s.book.draw()
		})
	})
	input.Pass(input.DoublePress)
	press := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(1, 2)}, Button: desktop.MouseButtonPrimary}
	r.surface.MouseDown(press)
	r.surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(70, 2)}})
	r.surface.MouseUp(press)
	r.surface.DragEnd()
	if want := []report{{101, 202, activity.Pressed}, {170, 202, activity.Dragged}, {170, 202, activity.Released}}; !slices.Equal(got, want) {
		t.Errorf("the page heard %v", got)
	}
}

func TestAPageThatCatchesAKeyKeepsItFromTheBook(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.push(func(s *sheet) { s.catch = func(a input.Action) bool { return a == input.Back } })
	if r.act(input.Back); len(r.open) != 2 {
		t.Error("the page was left")
	}
	if r.act(input.Next); r.chapter != Meadow {
		t.Error("a key that it let pass did nothing")
	}
}
