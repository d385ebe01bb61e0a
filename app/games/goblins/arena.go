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

// arena holds the board, and the keyboard whenever the name entry does not.
type arena struct {
	widget.BaseWidget
	screen     *screen
	holder     *fyne.Container
	focused    bool
	mayBeDigit bool // the last key down was an arrow, perhaps on the keypad
}

func newArena(s *screen) *arena {
	a := &arena{screen: s, holder: widgets.Loose(), focused: true}
	a.ExtendBaseWidget(a)
	return a
}

func (a *arena) show(board fyne.CanvasObject) {
	a.holder.Objects = []fyne.CanvasObject{board}
	a.holder.Refresh()
}

// away reports whether the keyboard has gone to another window.
func (a *arena) away() bool { return !a.focused && a.screen.Window.Canvas().Focused() == a }

// placeKeys are the keys of the first ten places.
const placeKeys = "1234567890"

// KeyDown implements desktop.Keyable. A held key strikes only once.
func (a *arena) KeyDown(e *fyne.KeyEvent) {
	s := a.screen
	action := input.Of(s.Window, e)
	digit, isDigit := action.Digit()
	confirm := action == input.Confirm || action == input.Use
	a.mayBeDigit = arrows[action] != 0
	switch {
	case action == input.Back && !s.inMenu:
		s.Leave()
	case action == input.Back, action == input.Menu:
		s.toggleMenu()
	case s.inMenu:
		if confirm {
			s.board.menu.choices.Current().Take()
		}
	case s.bot != nil:
	case s.game.Phase() != goblins.Fighting:
		if n := &s.board.notice; s.mayAnswerNotice() && (confirm || isDigit && digit >= 1 && digit <= n.numbered) {
			if isDigit {
				n.choices.Mark(digit - 1)
			}
			n.choices.Current().Take()
		}
	case confirm:
		s.takeMarked()
	case isDigit:
		s.attackByKey((digit + 9) % 10)
	}
}

// TypedRune implements fyne.Focusable. With Num Lock on, the keypad's arrows are digits, which only this tells.
func (a *arena) TypedRune(r rune) {
	s := a.screen
	if place := strings.IndexRune(placeKeys, r); place >= 0 && a.mayBeDigit && !s.inMenu && s.game.Phase() == goblins.Fighting {
		s.attackByKey(place)
	}
	a.mayBeDigit = false
}

// arrows tell which way each goes through a row of choices.
var arrows = map[input.Action]int{input.Left: -1, input.Right: 1, input.Up: -1, input.Down: 1}

// TypedKey implements fyne.Focusable. These keys repeat while held.
func (a *arena) TypedKey(e *fyne.KeyEvent) {
	s := a.screen
	action := input.Of(s.Window, e)
	switch by, moves := arrows[action]; {
	case action == input.PageDown:
		s.board.graves.turn(1)
	case action == input.PageUp:
		s.board.graves.turn(-1)
	case s.inMenu:
		s.board.menu.choices.Mark(s.board.menu.choices.Marked() + by)
	case s.game.Phase() == goblins.Title && (action == input.Up || action == input.Down):
		s.changeTitleRow()
	case s.game.Phase() != goblins.Fighting:
		s.board.notice.choices.Mark(s.board.notice.choices.Marked() + by)
	case moves:
		s.steer(by, action == input.Up || action == input.Down)
	case action == input.Next:
		s.board.form.entry.TakeFocus(s.Window.Canvas())
	}
}

func (a *arena) AcceptsTab() bool                    { return true }
func (a *arena) KeyUp(*fyne.KeyEvent)                {}
func (a *arena) FocusGained()                        { a.focused = true }
func (a *arena) FocusLost()                          { a.focused = false }
func (a *arena) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(a.holder) }

func (a *arena) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }

func (a *arena) AccessibilityLabel() string {
	fox := a.screen.game.Fox()
	return lang.Count("goblins.label", fox.HP, lang.With{"Most": strconv.Itoa(fox.MaxHP), "Strength": strconv.Itoa(fox.Strength)})
}
