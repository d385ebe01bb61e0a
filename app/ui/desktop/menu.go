package desktop

import (
	"image"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/ui/pages"
	"foxling/assets/lang"
	"foxling/widgets/scaled"
)

// menu is the pages that a right click opens. A nil one is closed.
type menu struct {
	popup
	stack *pages.Stack
	size  fyne.Size
}

func (f *Fox) openMenu() {
	f.openPage(func(s *pages.Stack) { s.DesktopMenu(func() { f.home.Send(core.Throw{}) }) })
}

func (f *Fox) openPage(open func(*pages.Stack)) {
	if f.menu == nil {
		f.menu = &menu{popup: popup{fox: f, window: platform.New(f.app, lang.Say("roaming.menu"))}}
		f.menu.stack = pages.NewStack(f.pages, f.menu.window.Canvas())
		f.menu.stack.SetMaker(scaled.New(f.menu.window.Canvas(), 1))
		f.menu.window.SetContent(f.menu.stack.Root)
	}
	f.pocket.close()
	f.menu.stack.Close()
	open(f.menu.stack)
	f.menu.size = fyne.Size{}
	f.menu.fit()
}

// fit gives the window the size and outline of the page that is up.
func (m *menu) fit() {
	if size := m.stack.Root.MinSize(); size != m.size {
		m.size = size
		m.open(size)
		m.stack.Easel.FollowScale()
		scale := m.stack.Easel.Scale()
		m.window.Shape(platform.Plate(image.Rect(0, 0, int(size.Width*scale), int(size.Height*scale)), int(20*scale)))
	}
}

func (m *menu) isOpen() bool { return m != nil && !m.box.Empty() }

func (m *menu) close() {
	if m.isOpen() {
		m.hide()
		m.stack.Close()
	}
}

func (m *menu) beat() {
	switch {
	case !m.isOpen():
	case !m.stack.Showing() || m.left():
		m.close()
	default:
		m.stack.FollowSaving()
		m.fit()
	}
}
