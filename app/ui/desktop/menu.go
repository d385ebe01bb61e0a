package desktop

import (
	"image"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/ui/pages"
	"foxling/widgets"
)

// cornerRadius is a little more than any card's, so that nothing behind one shows in a corner.
const cornerRadius = 24

// menu is the pages that a right click opens. There is one, for whichever fox was clicked.
type menu struct {
	popup
	stack *pages.Stack
	size  fyne.Size
	scale float32 // at which it was given that size
}

func newMenu(window *platform.Overlay, app pages.App) *menu {
	m := &menu{popup: popup{window: window}, stack: pages.NewStack(app, window.Canvas())}
	m.stack.NoKeyboard = true
	m.stack.SetKit(widgets.NewKit(window.Canvas(), 1))
	m.window.SetContent(m.stack.Root)
	return m
}

func (f *Fox) openMenu() {
	f.menu.open(&f.walker, func(s *pages.Stack) { s.DesktopMenu(func() { f.core.Send(core.Throw{}) }) })
}

// open shows a page in place of any other, and of the pocket toy.
func (m *menu) open(beside *walker, page func(*pages.Stack)) {
	m.beside = beside
	beside.Companion.pocket.close()
	m.stack.Close()
	page(m.stack)
	m.size = fyne.Size{}
	m.fit()
}

// fit gives the window the size and outline of the page that is up.
func (m *menu) fit() {
	if size := m.stack.Root.MinSize(); size != m.size || m.window.Scale() != m.scale {
		m.stack.Root.Resize(size)
		m.show(size)
		m.size, m.scale = size, m.window.Scale()
		m.stack.FollowScale()
		scale := m.stack.Scale()
		m.window.Shape(platform.RoundedPart(image.Rect(0, 0, int(size.Width*scale), int(size.Height*scale)), int(cornerRadius*scale)))
	}
}

func (m *menu) beat() {
	switch open, showing := m.keepOpen(), m.stack.Showing(); {
	case open && showing:
		m.stack.FollowSaving()
		m.fit()
	case open:
		m.close()
	case showing:
		m.stack.Close()
	}
}
