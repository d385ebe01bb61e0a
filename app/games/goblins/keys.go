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
	k := &keyTarget{screen: s, holder: widgets.Loose(), focused: true}
	k.ExtendBaseWidget(k)
	return k
}

func (k *keyTarget) show(board fyne.CanvasObject) {
	k.holder.Objects = []fyne.CanvasObject{board}
	k.holder.Refresh()
}

// away reports whether the keyboard has gone to another window.
func (k *keyTarget) away() bool { return !k.focused && k.screen.Window.Canvas().Focused() == k }

// placeKeys are the keys of the first ten places.
const placeKeys = "1234567890"

// KeyDown implements desktop.Keyable. A held key strikes only once.
func (k *keyTarget) KeyDown(e *fyne.KeyEvent) {
	s := k.screen
	action := input.Of(s.Window, e)
	digit, isDigit := action.Digit()
	dx, dy := action.Arrow()
	k.mayBeDigit = dx+dy != 0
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
func (k *keyTarget) TypedRune(r rune) {
	s := k.screen
	if place := strings.IndexRune(placeKeys, r); place >= 0 && k.mayBeDigit && !s.inMenu && s.game.Phase() == goblins.Fighting {
		s.attackByKey(place)
	}
	k.mayBeDigit = false
}

// TypedKey implements fyne.Focusable. These keys repeat while held.
func (k *keyTarget) TypedKey(e *fyne.KeyEvent) {
	s := k.screen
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

func (k *keyTarget) AcceptsTab() bool                    { return true }
func (k *keyTarget) KeyUp(*fyne.KeyEvent)                {}
func (k *keyTarget) FocusGained()                        { k.focused = true }
func (k *keyTarget) FocusLost()                          { k.focused = false }
func (k *keyTarget) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(k.holder) }

func (k *keyTarget) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }

func (k *keyTarget) AccessibilityLabel() string {
	fox := k.screen.game.Fox()
	return lang.Count("goblins.label", fox.HP, lang.With{"Most": strconv.Itoa(fox.MaxHP), "Strength": strconv.Itoa(fox.Strength)})
}
