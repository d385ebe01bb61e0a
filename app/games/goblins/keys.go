package goblins

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"foxling/assets/lang"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

// keyTarget holds the board, and the keyboard whenever the name entry does not.
type keyTarget struct {
	widget.BaseWidget
	screen     *screen
	holder     *fyne.Container
	focused    bool
	mayBeDigit bool // the last key down was an arrow, perhaps on the keypad
}

func newKeyTarget(s *screen) *keyTarget {
	a := &keyTarget{screen: s, holder: widgets.Loose(), focused: true}
	a.ExtendBaseWidget(a)
	return a
}

func (a *keyTarget) show(board fyne.CanvasObject) {
	a.holder.Objects = []fyne.CanvasObject{board}
	a.holder.Refresh()
}

// away reports whether the keyboard has gone to another window.
func (a *keyTarget) away() bool { return !a.focused && a.screen.Window.Canvas().Focused() == a }

// placeKeys are the keys of the first ten places.
const placeKeys = "1234567890"

// KeyDown implements desktop.Keyable. A held key strikes only once.
func (a *keyTarget) KeyDown(e *fyne.KeyEvent) {
	s := a.screen
	action := input.Of(s.Window, e)
	digit, isDigit := action.Digit()
	dx, dy := action.Arrow()
	a.mayBeDigit = dx+dy != 0
	switch {
	case action == input.Back && !s.inMenu:
		s.Leave()
	case action == input.Back, action == input.Menu:
		s.toggleMenu()
	case action.Takes() && (s.inMenu || s.bot == nil):
		s.page().focus.Current().Take()
	case !isDigit || s.inMenu || s.bot != nil:
	case s.game.Phase() == goblins.Fighting:
		s.attackByKey((digit + 9) % 10)
	case s.mayAnswerNotice() && digit >= 1 && digit <= s.board.numbered:
		s.page().focus.Mark(digit - 1)
		s.page().focus.Current().Take()
	}
}

// page returns the one that the keys work.
func (s *screen) page() page {
	switch {
	case s.inMenu:
		return s.board.menu
	case s.game.Phase() == goblins.Fighting:
		return s.board.fightPage
	}
	return s.board.notice
}

// TypedRune implements fyne.Focusable. With Num Lock on, the keypad's arrows are digits, which only this tells.
func (a *keyTarget) TypedRune(r rune) {
	s := a.screen
	if place := strings.IndexRune(placeKeys, r); place >= 0 && a.mayBeDigit && !s.inMenu && s.game.Phase() == goblins.Fighting {
		s.attackByKey(place)
	}
	a.mayBeDigit = false
}

// TypedKey implements fyne.Focusable. These keys repeat while held.
func (a *keyTarget) TypedKey(e *fyne.KeyEvent) {
	s := a.screen
	action := input.Of(s.Window, e)
	dx, dy := action.Arrow()
	switch p := s.page(); {
	case action == input.PageDown:
		s.board.graves.turn(1)
	case action == input.PageUp:
		s.board.graves.turn(-1)
	case p == s.board.fightPage && action == input.Next:
		s.board.entry.TakeFocus(s.Window.Canvas())
	case p == s.board.fightPage && dx+dy != 0:
		s.steer(action)
	case p == s.board.notice && s.game.Phase() == goblins.Title && dy != 0 && p.focus.Marked() == dailyIndex:
		s.markOpenRank()
	default:
		p.focus.Move(p.Container, action)
	}
}

func (a *keyTarget) AcceptsTab() bool                    { return true }
func (a *keyTarget) KeyUp(*fyne.KeyEvent)                {}
func (a *keyTarget) FocusGained()                        { a.focused = true }
func (a *keyTarget) FocusLost()                          { a.focused = false }
func (a *keyTarget) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(a.holder) }

func (a *keyTarget) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }

func (a *keyTarget) AccessibilityLabel() string {
	fox := a.screen.game.Fox()
	return lang.Count("goblins.label", fox.HP, lang.With{"Most": strconv.Itoa(fox.MaxHP), "Strength": strconv.Itoa(fox.Strength)})
}
