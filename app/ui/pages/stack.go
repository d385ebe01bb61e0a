// Package pages holds the menus and cards, for any window to show. They draw
// from the core's view and send it commands.
package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/sound"
	"foxling/widgets"
	"foxling/widgets/input"
)

// App is what pages need of the program, whichever window shows them.
type App struct {
	Core                          *core.Core
	Speaker                       *sound.Speaker
	Name, Version, DataDir        string
	Play, PlayDaily               func(game string) // open a minigame by its id
	OpenBook, OpenGarden, OpenDen func()
	Meet                          func(guest string) // opens the book at what a guest has come for
	OpenFamily, OpenNest          func()
	OpenToday                     func()
	HasTray                       func() bool // the player can reach the tray's icon
	InBook                        func() bool // the player is working in the book
	Quit                          func()
	CanLetOut                     bool // the system can show a fox on the desktop
	CanHideFromCapture            bool // and can leave it out of screen captures
}

// Stack is the pages that are open in one window. Only the top one shows, and
// a queued notice lies over them all.
type Stack struct {
	App
	*widgets.Kit
	// Root is for the window to place. It centres the top page.
	Root *fyne.Container
	// Arriving keeps a postcard back until the fox is seen to have come home.
	Arriving bool
	// NoKeyboard leaves out what needs typing, for a window that never has the focus.
	NoKeyboard bool

	canvas     fyne.Canvas
	open       []*page
	notice     *core.Notice // the one that noticePage shows
	noticePage *page
	shown      *page // the top one, as last laid out

	// A notice comes unasked, perhaps between two presses. These count the beats in which a press is still a second one.
	secondPress, noticeDeaf int
}

// NewStack returns an empty stack for a window, which must SetKit before a page opens.
func NewStack(app App, c fyne.Canvas) *Stack {
	s := &Stack{App: app, Root: container.NewCenter(), canvas: c}
	app.Core.Listen(s.hear)
	return s
}

// SetCanvas moves the pages to another window, which must place the new Root and SetKit.
func (s *Stack) SetCanvas(c fyne.Canvas) { s.canvas, s.Root = c, container.NewCenter() }

// SetKit lays the pages out at another zoom.
func (s *Stack) SetKit(k *widgets.Kit) {
	s.Kit = k
	s.turn()
}

// Showing reports whether a page is up.
func (s *Stack) Showing() bool { return s.top() != nil }

// Marked is the label of the choice that Confirm would take, or "" with no page up.
func (s *Stack) Marked() string {
	if !s.Showing() {
		return ""
	}
	return s.top().focus.Current().Label
}

// Act takes an action that opens, works or closes a page, and reports whether it was one.
func (s *Stack) Act(action input.Action) bool {
	if action == input.Book {
		s.openBook()
		return true
	}
	if s.opens(action) {
		return true
	}
	p := s.top()
	if action.Takes() {
		if s.noticeDeaf > 0 && p == s.noticePage {
			return true
		}
		s.secondPress = input.DoublePressBeats
	}
	if p == nil {
		return false
	}
	switch {
	case action.Takes():
		p.focus.Current().Take()
	case action == input.Back:
		s.back()
	case p.focus.Move(p.card, action):
		s.Speaker.Play("toy/move")
	}
	return true
}

func (s *Stack) openBook() {
	s.Close()
	s.OpenBook()
}

func (s *Stack) opens(action input.Action) bool {
	build := map[input.Action]func(*page){input.Menu: menu, input.Games: picker, input.Paces: paces, input.Help: help}[action]
	if build == nil {
		return false
	}
	closing := action == input.Menu && s.Showing()
	s.Speaker.Play("toy/press")
	if s.noticePage != nil {
		s.back() // the player has it before their eyes
	}
	if s.Close(); !closing {
		s.push(build)
	}
	return true
}

// Frame is called for each frame in which the window is in sight. It brings up
// the queued notice, and reports whether an entry has just taken the keyboard.
// That waits for a frame, so that the key which opened the page is not typed into it.
func (s *Stack) Frame() (typing bool) {
	s.secondPress, s.noticeDeaf = max(s.secondPress-1, 0), max(s.noticeDeaf-1, 0)
	s.followNotice()
	s.FollowSaving()
	switch p := s.top(); {
	case p == nil || p.entry == nil:
		if s.canvas.Focused() != nil { // Tab or a click reached a list, which would swallow the keys
			s.canvas.Unfocus()
		}
	case p.wantsKeyboard && s.noticeDeaf == 0:
		p.wantsKeyboard = false
		p.entry.TakeFocus(s.canvas)
		return true
	}
	return false
}

// Close closes every page that the player opened. A notice stays queued.
func (s *Stack) Close() {
	s.open = nil
	s.turn()
}

func (s *Stack) hear(events []core.Event) {
	for _, e := range events {
		switch e.Kind {
		case core.PaceChanged, core.GameChanged, core.PlaceChanged:
			s.Close()
		case core.SettingsChanged, core.LanguageChanged:
			s.turn()
		case core.FoxEvent, core.MeadowChanged:
			if p := s.top(); p != nil && p.live {
				s.turn()
			}
		case core.DateChanged: // for the daily challenges
			if p := s.top(); p != nil && p.entry == nil {
				s.turn()
			}
		}
	}
}

func (s *Stack) followNotice() {
	v := s.Core.View()
	if v.Playing != "" && v.Notice != nil && v.Notice.Kind == core.Won {
		v.Notice = nil // a prize waits for the player to come back
	}
	if s.Arriving && v.Notice != nil && v.Notice.Kind == core.Posted {
		v.Notice = nil
	}
	if v.Notice == s.notice {
		return
	}
	if s.notice, s.noticePage, s.noticeDeaf = v.Notice, nil, 0; v.Notice != nil {
		s.noticeDeaf = s.secondPress
		s.noticePage = &page{Stack: s, build: noticeOf(v.Notice)}
		s.Speaker.Play(noticeCue(v))
	}
	s.turn()
}

func (s *Stack) top() *page {
	if s.noticePage != nil || len(s.open) == 0 {
		return s.noticePage
	}
	return s.open[len(s.open)-1]
}

func (s *Stack) push(build func(*page)) {
	s.open = append(s.open, &page{Stack: s, build: build})
	s.turn()
}

// back closes the top page.
func (s *Stack) back() {
	if s.noticePage != nil {
		s.Core.Send(core.DismissNotice{Notice: s.notice})
		s.followNotice()
		return
	}
	s.open = s.open[:max(len(s.open)-1, 0)]
	s.turn()
}

// turn shows the top page, laid out afresh from the view.
func (s *Stack) turn() {
	s.canvas.Unfocus()
	s.Root.Objects = nil
	p := s.top()
	if p != nil {
		s.Root.Objects = []fyne.CanvasObject{p.layOut()}
	}
	if p != s.shown {
		s.shown = p
		input.PageTurned()
	}
	s.Root.Refresh()
}
