package goblinfight

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"foxling/pet/play/goblins"
	"foxling/widgets"
)

// arena holds the board, and the keyboard whenever the name entry does not.
type arena struct {
	widget.BaseWidget
	screen  *screen
	holder  *fyne.Container
	focused bool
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
	confirm := e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter || e.Name == fyne.KeySpace
	switch {
	case e.Name == fyne.KeyEscape:
		s.Leave()
	case e.Name == fyne.KeyM:
		s.toggleMute()
	case s.bot != nil:
	case s.game.Phase() != goblins.Fighting:
		if confirm && s.mayAnswerNotice() {
			s.board.notice.choices.Current().Take()
		}
	case confirm:
		s.attackByKey(s.marked)
	case len(e.Name) == 1 && strings.Contains(placeKeys, string(e.Name)):
		s.attackByKey(strings.Index(placeKeys, string(e.Name)))
	}
}

var markMoves = map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -columns, fyne.KeyDown: columns}

// TypedKey implements fyne.Focusable. These keys repeat while held.
func (a *arena) TypedKey(e *fyne.KeyEvent) {
	s := a.screen
	switch by, moves := markMoves[e.Name]; {
	case e.Name == fyne.KeyPageDown:
		s.board.graves.turn(1)
	case e.Name == fyne.KeyPageUp:
		s.board.graves.turn(-1)
	case s.game.Phase() != goblins.Fighting:
		if moves {
			s.board.notice.choices.Mark(s.board.notice.choices.Marked() + by/max(by, -by))
		}
	case moves:
		s.moveMark(by)
		s.board.cards.reveal(s.marked)
	case e.Name == fyne.KeyTab:
		s.board.form.entry.TakeFocus(s.Window.Canvas())
	}
}

func (a *arena) AcceptsTab() bool                    { return true }
func (a *arena) KeyUp(*fyne.KeyEvent)                {}
func (a *arena) TypedRune(rune)                      {}
func (a *arena) FocusGained()                        { a.focused = true }
func (a *arena) FocusLost()                          { a.focused = false }
func (a *arena) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(a.holder) }

func (a *arena) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }

func (a *arena) AccessibilityLabel() string {
	fox := a.screen.game.Fox()
	return fmt.Sprintf("Goblin Fight. You have %d of %d HP and strength %d.", fox.HP, fox.MaxHP, fox.Strength)
}
