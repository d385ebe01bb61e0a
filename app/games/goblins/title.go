package goblins

import (
	"fyne.io/fyne/v2"

	art "foxling/assets/games/goblins"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
)

// The title's choices are the ranks, and then the daily challenge.
const dailyIndex = goblins.Ranks

const titleWidth = 620

func (s *screen) drawTitle() {
	b, n, aim := s.board, s.board.notice, lang.Say("goblins.aim")
	if s.Record.Best > 0 {
		aim = lang.Count("goblins.aim_again", s.Record.Best)
	}
	n.Objects = []fyne.CanvasObject{
		b.SpriteAt(art.Figure{Kind: art.Hag}, noticeX-150, 134),
		b.SpriteAt(art.Figure{Kind: art.Giant}, noticeX+130, 134),
		b.SpriteAt(art.Figure{Kind: art.King}, noticeX-10, 134),
		b.Put(b.Card(16), noticeX-titleWidth/2, 124, titleWidth, 464),
		b.heading(lang.Say("game.goblins.title"), 34, widgets.Ink, noticeX, 154, titleWidth-30),
		b.prose(aim, widgets.Style{Size: 14, Ink: widgets.Bark}, noticeX, 187, titleWidth-30, 20),
	}
	s.drawTips()
	about := b.Passage(widgets.Style{Size: 13, Ink: widgets.Ink, Tight: true}, titleWidth-30, 40)
	n.Add(b.Move(about.Lines, noticeX, 561))
	add := func(c *widgets.Choice, words string) {
		c.OnMark = func() { about.Set(words) }
		n.Add(n.focus.Add(c))
	}
	for rank := range goblins.Rank(goblins.Ranks) {
		add(s.rankChoice(rank + 1))
	}
	add(s.dailyChoice())
	b.numbered = goblins.Ranks
	s.markOpenRank()
	n.focus.Current().OnMark()
}

func (s *screen) markOpenRank() { s.board.notice.focus.Mark(int(goblins.OpenRank(s.Record)) - 1) }

func (s *screen) drawTips() {
	const x, width = noticeX - titleWidth/2 + 58, titleWidth - 70
	b := s.board
	for i, tip := range []struct {
		icon        art.Icon
		title, text string
	}{
		{art.Sword, lang.Say("goblins.attack"), lang.Say("goblins.attack_how")},
		{art.Eye, lang.Say("goblins.watch"), lang.Say("goblins.watch_how")},
		{art.Skull, lang.Say("goblins.grow"), lang.Say("goblins.grow_how")},
		{art.Heart, lang.Say("goblins.keys"), lang.Say("goblins.keys_how")},
	} {
		y := 226 + 43*float32(i)
		b.notice.Add(b.SpriteAt(vector.Zoomed{Picture: tip.icon, Zoom: 1.7}, x-26, y))
		b.notice.Add(b.label(tip.title, 14, widgets.Teal, x, y-9, width))
		b.notice.Add(b.Anchor(b.Line(tip.text, 13, width, widgets.Ink), x, y+9))
	}
}

// rankChoice returns a rank's tile, and what to say while it is marked.
func (s *screen) rankChoice(rank goblins.Rank) (tile *widgets.Choice, about string) {
	const width, height, step = 112, 88, 119
	b, words, number := s.board, s.game.RankWords(rank), lang.Count("goblins.rank_number", int(rank))
	about, fill, ink, take := lang.Say("goblins.locked"), stone, dusk, func() { s.Speaker.Play("toy/refuse") }
	face := widgets.Loose(b.SpriteAt(vector.Zoomed{Picture: art.Lock, Zoom: 1.6}, width/2, 70))
	if rank <= goblins.OpenRank(s.Record) {
		about, fill, ink, take = aboutOf(words), widgets.Teal, widgets.Paper, func() { s.startRank(rank) }
		face = widgets.Loose(s.starsOf(rank.Level(), width/2, 69), // and a triangle, or it would look like a tab
			b.SpriteAt(vector.Zoomed{Picture: widgets.Inked(toy.ResumeGlyph, widgets.Gold), Zoom: 0.85}, width-15, 17))
	}
	face.Add(b.heading(number, 12, ink, width/2, 17, width-48))
	face.Add(b.Nameplate(titleOf(words), 14, 11, width-12, ink, width/2, 42))
	tile = b.Choice(explained(number, titleOf(words)), fill, face, take)
	b.Put(tile, noticeX-width/2+step*(float32(rank)-(goblins.Ranks+1)/2.0), 388, width, height)
	return tile, about
}

// dailyChoice returns the daily challenge's bar, and what to say while it is marked.
func (s *screen) dailyChoice() (bar *widgets.Choice, about string) {
	const width, height = 588, 48
	b, twist := s.board, goblins.TwistWords(goblins.TwistOf(s.Today))
	label := explained(lang.Say("goblins.daily"), titleOf(twist))
	bar = b.Choice(label, plum, widgets.Loose(b.label(label, 16, widgets.Paper, 20, height/2, width-120), s.starsOf(s.Today.Level(), width-50, height/2)), s.startDaily)
	b.Put(bar, noticeX-width/2, 486, width, height)
	return bar, aboutOf(twist)
}

// starsOf shows the most that a rank or a day has earned, about a point.
func (s *screen) starsOf(level string, x, y float32) fyne.CanvasObject {
	stars := widgets.Loose()
	for i := range 3 {
		stars.Add(s.board.SpriteAt(widgets.Star(i < s.Record.Levels[level].Stars), x+22*float32(i-1), y))
	}
	return stars
}
