package goblins

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/widgets"
)

// scrolled is a window on objects that are placed by hand, and may be taller than it.
type scrolled struct {
	*container.Scroll
	content *fyne.Container   // for the compositor
	targets *fyne.Container   // for the pointer
	extent  *canvas.Rectangle // gives the content its height
}

func newScrolled(k *widgets.Kit, x, y, width, height float32) scrolled {
	s := scrolled{content: widgets.Loose(), targets: widgets.Loose(), extent: canvas.NewRectangle(color.Transparent)}
	s.Scroll = container.NewVScroll(container.NewStack(s.extent, s.targets))
	k.Put(s.Scroll, x, y, width, height)
	return s
}

// scrolledView puts the content of a scrolled into a compositor.
type scrolledView struct {
	*fyne.Container
	of scrolled
}

func (s scrolled) view() scrolledView { return scrolledView{widgets.Loose(), s} }

func (s scrolled) setHeight(height float32) {
	if size := fyne.NewSize(1, height); size != s.extent.MinSize() {
		s.extent.SetMinSize(size)
		s.Refresh()
	}
}

// turn scrolls by some windowfuls.
func (s scrolled) turn(pages float32) { s.ScrollToOffset(s.Offset.AddXY(0, pages*s.Size().Height)) }

// turnRound scrolls by one windowful, or from the end to the top.
func (s scrolled) turnRound() {
	before := s.Offset
	if s.turn(1); s.Offset == before {
		s.ScrollToTop()
	}
}
