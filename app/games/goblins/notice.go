package goblins

import (
	"fyne.io/fyne/v2"

	art "foxling/assets/games/goblins"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

// A notice is the page that stands over the field before a fight, between its waves and after it.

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
	b := s.board
	if b.noticed == s.game.Phase() {
		return
	}
	b.noticed, b.numbered = s.game.Phase(), 0
	b.notice.clear()
	input.PageTurned()
	switch b.noticed {
	case goblins.Title:
		s.drawTitle()
	case goblins.Choosing:
		s.drawBoons(s.game.Offer())
	case goblins.Won:
		story := lang.Say("goblins.won_story")
		if open := goblins.OpenRank(s.Record.With(s.game.Result())); open > s.open {
			story = lang.Say("goblins.rank_opened", lang.With{"Rank": titleOf(s.game.RankWords(open))})
		}
		s.drawEnding(lang.Say("goblins.won"), story, 0, button{lang.Say("goblins.fight_on"), s.answering(s.goOn)})
	case goblins.GameOver:
		s.drawEnding(lang.Say("goblins.lost"), lang.Count("goblins.lost_story", s.game.Status().Wave), 15, button{lang.Say("goblins.again"), s.answering(s.startAgain)})
		s.drawLastBlow(s.game.LastHarm())
	case goblins.Fighting:
	}
	b.notice.Refresh()
}

func (s *screen) drawBoons(offer []goblins.Boon) {
	const width, height, step = 196, 270, 210
	b, n := s.board, s.board.notice
	b.numbered = len(offer)
	n.Add(b.SpriteAt(tag{width: 300}, hintX, 104))
	n.Add(b.heading(lang.Say("goblins.choose_boon"), 20, widgets.Ink, hintX, 104, 280))
	for i, boon := range offer {
		words := s.game.BoonWords(boon)
		face := widgets.Loose(
			b.SpriteAt(boonFace(boon), width/2, 68),
			b.heading(placeKeys[i:i+1], 14, widgets.Paper, width/2-75, 23, 22),
			b.heading(titleOf(words), 19, widgets.Teal, width/2, 144, width-20),
			b.prose(aboutOf(words), widgets.Style{Size: 14, Ink: widgets.Ink}, width/2, 208, width-24, 100),
		)
		choice := b.Choice(explained(titleOf(words), aboutOf(words)), widgets.Paper, face, s.answering(func() { s.choose(boon) }))
		n.Add(b.Put(n.focus.Add(choice), hintX-width/2+step*(float32(i)-float32(len(offer)-1)/2), 134, width, height))
	}
}

// drawEnding opens a gap under the story, by moving what is above and below it apart by spread each.
func (s *screen) drawEnding(title, story string, spread float32, first button) {
	b, status := s.board, s.game.Status()
	best := lang.Count("goblins.best", s.best)
	if status.Score > s.best {
		best = lang.Say("goblins.new_best")
	}
	plain := widgets.Style{Size: 15, Ink: widgets.Bark}
	b.notice.Objects = []fyne.CanvasObject{
		b.Put(b.Plate(widgets.Faded(widgets.Ink, 0.5), 16), listX, listY+3, listWidth-8, listHeight-5),
		b.Put(b.Card(16), noticeX-230, 94-spread, 460, 300+2*spread),
		b.heading(title, 34, widgets.Ink, noticeX, 124-spread, 430),
		b.prose(story, plain, noticeX, 166-1.4*spread, 430, 36),
		b.heading(lang.Count("goblins.score", status.Score), 24, widgets.Teal, noticeX, 288+spread, 430),
		b.prose(best, plain, noticeX, 317+spread, 430, 20),
	}
	stars := func(whose string, earned int, x float32) {
		b.notice.Add(b.heading(whose, 14, widgets.Ink, x, 204+1.2*spread, 190))
		for i := range games.MostStars {
			b.notice.Add(b.SpriteAt(vector.Zoomed{Picture: widgets.Star(i < earned), Zoom: 2.6}, x+48*float32(i-1), 240+1.2*spread))
		}
	}
	if status.Twist != "" {
		stars(lang.Say("goblins.daily"), status.Stars, noticeX)
	} else { // A rank's stars come from its waves and the game's from wins, so each row says whose it is.
		stars(lang.Count("goblins.rank_number", int(status.Rank)), status.Stars, noticeX-105)
		stars(lang.Say("game.goblins.title"), s.Record.Stars, noticeX+105)
	}
	b.addButtons(b.notice, noticeX, 356+spread, first, button{lang.Say("goblins.to_ranks"), s.answering(s.giveUp)})
}

// drawLastBlow shows who knocked the fox out, and how.
func (s *screen) drawLastBlow(e goblins.Event) {
	b, figure := s.board, figureOf(e.Monster)
	_, how := s.describe(e)
	figure.Move = art.Idle
	b.notice.Add(b.Put(b.Plate(widgets.Cream, 12), noticeX-210, 164, 420, 44))
	b.notice.Add(b.SpriteAt(vector.Zoomed{Picture: figure, Zoom: 0.4}, noticeX-176, 205))
	b.notice.Add(b.label(explained(lang.Say("goblins.last_blow"), titleOf(s.game.KindWords(e.Monster))), 12, widgets.Bark, noticeX-142, 176, 344))
	b.notice.Add(b.label(how, 14, widgets.Berry, noticeX-142, 195, 344))
}
