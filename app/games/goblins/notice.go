package goblins

import (
	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

// notice is what stands over the field before a fight, between its waves and after it.
type notice struct {
	*fyne.Container
	phase    goblins.Phase
	choices  widgets.Choices
	numbered int // how many of the first choices have a number key
}

const noticeX = 626 // its middle

// Seconds after a wave's last blow. The boons wait until it has been seen, and a
// quick player's next one must not answer a notice unread.
const boonsDelay, deafSeconds = 0.45, 0.8

func (s *screen) mayAnswerNotice() bool {
	return s.bot == nil && (s.game.Phase() == goblins.Title || s.now-s.acted > deafSeconds)
}

// answering is do, for a choice of a notice.
func (s *screen) answering(do func()) func() {
	return func() {
		if s.mayAnswerNotice() {
			do()
		}
	}
}

// revealNotice puts the boons in the place of the field once they are due.
func (s *screen) revealNotice() {
	choosing, due := s.game.Phase() == goblins.Choosing, s.now-s.acted > boonsDelay
	widgets.SetVisible(s.board.notice.Container, !choosing || due)
	widgets.SetVisible(s.board.cards.Scroll, !choosing || !due)
}

func (s *screen) redrawNotice() {
	n := &s.board.notice
	if n.phase == s.game.Phase() {
		return
	}
	n.phase, n.choices, n.numbered, n.Objects = s.game.Phase(), widgets.Choices{}, 0, nil
	input.PageTurned()
	switch n.phase {
	case goblins.Title:
		s.drawTitle()
	case goblins.Choosing:
		s.drawBoons(s.game.Offer())
	case goblins.Won:
		story := lang.Say("goblins.won_story")
		if open := goblins.OpenRank(s.Record.With(s.game.Result())); open > s.open {
			story = lang.Say("goblins.rank_opened", lang.With{"Rank": titleOf(s.game.RankWords(open))})
		}
		s.drawEnding(lang.Say("goblins.won"), story)
		s.offer(lang.Say("goblins.fight_on"), noticeX-96, s.goOn)
		s.offer(lang.Say("goblins.to_ranks"), noticeX+96, s.giveUp)
	case goblins.GameOver:
		s.drawEnding(lang.Say("goblins.lost"), lang.Count("goblins.lost_story", s.game.Status().Wave))
		s.offer(lang.Say("goblins.again"), noticeX-96, s.startAgain)
		s.offer(lang.Say("goblins.to_ranks"), noticeX+96, s.giveUp)
	}
	n.Refresh()
}

func (s *screen) offer(label string, x float32, do func()) {
	b := s.board
	b.notice.Add(b.notice.choices.Add(b.pill(label, widgets.Teal, x, 356, s.answering(do))))
}

func (s *screen) drawBoons(offer []goblins.Boon) {
	const width, height, step = 196, 270, 210
	b, n := s.board, &s.board.notice
	n.numbered = len(offer)
	n.Add(b.sprite(tag{width: 300}, hintX, 104))
	n.Add(b.heading(lang.Say("goblins.choose_boon"), 20, widgets.Ink, hintX, 104, 280))
	for i, boon := range offer {
		words := s.game.BoonWords(boon)
		face := widgets.Loose(
			b.sprite(boonFace(boon), width/2, 68),
			b.heading(placeKeys[i:i+1], 14, widgets.Paper, width/2-75, 23, 22),
			b.heading(titleOf(words), 19, widgets.Teal, width/2, 144, width-20),
			b.paragraph(aboutOf(words), 14, widgets.Ink, width/2, 208, width-24, 100),
		)
		choice := widgets.NewChoice(explained(titleOf(words), aboutOf(words)), widgets.Paper, face, s.answering(func() { s.choose(boon) }))
		n.Add(b.put(n.choices.Add(choice), hintX-width/2+step*(float32(i)-float32(len(offer)-1)/2), 134, width, height))
	}
}

func (s *screen) drawEnding(title, story string) {
	b, status := s.board, s.game.Status()
	best := lang.Count("goblins.best", s.best)
	if status.Score > s.best {
		best = lang.Say("goblins.new_best")
	}
	b.notice.Objects = []fyne.CanvasObject{
		b.plate(widgets.Faded(widgets.Ink, 0.5), listX, listY+3, listWidth-8, listHeight-5, 16),
		b.card(noticeX-230, 94, 460, 300),
		b.heading(title, 34, widgets.Ink, noticeX, 124, 430),
		b.paragraph(story, 15, widgets.Bark, noticeX, 166, 430, 36),
		b.heading(lang.Count("goblins.score", status.Score), 24, widgets.Teal, noticeX, 288, 430),
		b.paragraph(best, 15, widgets.Bark, noticeX, 317, 430, 20),
	}
	if status.Twist != "" {
		s.drawStars(lang.Say("goblins.daily"), status.Stars, noticeX)
		return
	}
	// A rank's stars come from its waves and the game's from wins, so each row says whose it is.
	s.drawStars(lang.Count("goblins.rank_number", int(status.Rank)), status.Stars, noticeX-105)
	s.drawStars(lang.Say("game.goblins.title"), s.Record.Stars, noticeX+105)
}

func (s *screen) drawStars(whose string, earned int, x float32) {
	b := s.board
	b.notice.Add(b.heading(whose, 14, widgets.Ink, x, 204, 190))
	for i := range games.MostStars {
		b.notice.Add(b.sprite(vector.Zoomed{Picture: widgets.Star(i < earned), Zoom: 2.6}, x+48*float32(i-1), 240))
	}
}
