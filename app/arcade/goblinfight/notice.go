package goblinfight

import (
	"fmt"

	"fyne.io/fyne/v2"

	"foxling/assets/monster"
	"foxling/assets/vector"
	"foxling/pet/play/goblins"
	"foxling/widgets"
)

// notice is the card that stands over the field before and after a fight.
type notice struct {
	*fyne.Container
	phase   goblins.Phase
	choices widgets.Choices
}

const noticeX = 626 // its middle

// mayAnswerNotice is false for a moment after the last blow, so that a quick
// player's next one does not dismiss the ending unseen.
func (s *screen) mayAnswerNotice() bool {
	const deafSeconds = 0.6
	return s.bot == nil && (s.game.Phase() == goblins.Title || s.now-s.acted > deafSeconds)
}

func (s *screen) redrawNotice() {
	n := &s.board.notice
	if n.phase == s.game.Phase() {
		return
	}
	n.phase, n.choices, n.Objects = s.game.Phase(), widgets.Choices{}, nil
	switch n.phase {
	case goblins.Title:
		s.drawTitle()
	case goblins.Won:
		s.drawEnding("The den is safe!", "Every wave is beaten. More are coming, if you dare.")
		s.offer("Fight on", noticeX-85, 350, s.goOn)
		s.offer("Start over", noticeX+85, 350, s.start)
	case goblins.GameOver:
		s.drawEnding("Game over", fmt.Sprintf("Knocked out in wave %d, and home for a nap.", s.game.Status().Wave))
		s.offer("Fight again", noticeX, 350, s.start)
	}
	n.Refresh()
}

func (s *screen) offer(label string, x, y float32, do func()) {
	b := s.board
	b.notice.Add(b.notice.choices.Add(b.pill(label, widgets.Teal, x, y, 150, func() {
		if s.mayAnswerNotice() {
			do()
		}
	})))
}

func (s *screen) drawTitle() {
	b, aim := s.board, "Hold the den, wave after wave."
	if s.Record.Best > 0 {
		aim += fmt.Sprintf(" Your best score is %d.", s.Record.Best)
	}
	b.notice.Objects = []fyne.CanvasObject{
		b.sprite(monster.Figure{Kind: monster.Imp, Move: monster.Lurk}, noticeX-150, 150),
		b.sprite(monster.Figure{Kind: monster.Troll}, noticeX+150, 150),
		b.sprite(monster.Figure{Kind: monster.Goblin, Look: 1}, noticeX, 150),
		b.card(noticeX-300, 144, 600, 416),
		widgets.Centred(b.text("Goblin Fight", 40, widgets.Ink, noticeX, 186)),
		widgets.Centred(b.plain(aim, 15, widgets.Bark, noticeX, 226)),
	}
	for i, tip := range []struct {
		icon        monster.Icon
		title, text string
	}{
		{monster.Sword, "Attack", "Click a monster, press its number, or use the arrows and Enter."},
		{monster.Eye, "Watch for ambushes", "A blow resets its target's count and lowers all others. At 0: triple damage."},
		{monster.Skull, "Grow stronger", "Each kill adds 1 to your blows. Name goblins to challenge, if you dare."},
		{monster.Heart, "Keys", "Tab goes to the name and back, M mutes, Esc returns to the fox."},
	} {
		y := 276 + 56*float32(i)
		b.notice.Add(b.sprite(vector.Zoomed{Picture: tip.icon, Zoom: 2}, noticeX-262, y))
		b.notice.Add(b.text(tip.title, 16, widgets.Teal, noticeX-232, y-11))
		b.notice.Add(b.plain(tip.text, 14, widgets.Ink, noticeX-232, y+11))
	}
	s.offer("Fight!", noticeX, 518, s.start)
}

func (s *screen) drawEnding(title, story string) {
	b, status := s.board, s.game.Status()
	best := fmt.Sprintf("Your best is %d", s.best)
	if status.Score > s.best {
		best = "Your best yet!"
	}
	b.notice.Objects = []fyne.CanvasObject{
		b.plate(widgets.Faded(widgets.Ink, 0.5), listX, listY-8, listWidth-8, listHeight+8, 16),
		b.card(noticeX-210, 84, 420, 304),
		widgets.Centred(b.text(title, 34, widgets.Ink, noticeX, 124)),
		widgets.Centred(b.plain(story, 15, widgets.Bark, noticeX, 162)),
		widgets.Centred(b.text(fmt.Sprintf("Score %d", status.Score), 24, widgets.Teal, noticeX, 270)),
		widgets.Centred(b.plain(best, 15, widgets.Bark, noticeX, 302)),
	}
	for i := range 3 {
		b.notice.Add(b.sprite(vector.Zoomed{Picture: widgets.Star(i < status.Stars), Zoom: 3}, noticeX+56*float32(i-1), 214))
	}
}
