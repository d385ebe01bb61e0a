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
const dailyChoice = goblins.Ranks

const titleWidth = 620

func (s *screen) drawTitle() {
	b, n, aim := s.board, &s.board.notice, lang.Say("goblins.aim")
	if s.Record.Best > 0 {
		aim = lang.Count("goblins.aim_again", s.Record.Best)
	}
	n.Objects = []fyne.CanvasObject{
		b.sprite(art.Figure{Kind: art.Hag}, noticeX-150, 134),
		b.sprite(art.Figure{Kind: art.Giant}, noticeX+130, 134),
		b.sprite(art.Figure{Kind: art.King}, noticeX-10, 134),
		b.card(noticeX-titleWidth/2, 124, titleWidth, 464),
		b.heading(lang.Say("game.goblins.title"), 34, widgets.Ink, noticeX, 154, titleWidth-30),
		b.paragraph(aim, 14, widgets.Bark, noticeX, 187, titleWidth-30, 20),
	}
	s.drawTips()
	var abouts []string
	for rank := goblins.Rank(1); rank <= goblins.Ranks; rank++ {
		abouts = append(abouts, s.offerRank(rank))
	}
	abouts = append(abouts, s.offerDaily())

	about := b.passage(13, widgets.Ink, noticeX, 561, titleWidth-30, 40)
	n.Add(about.Container)
	n.numbered, n.choices.OnMark = goblins.Ranks, func(i int) { about.set(abouts[i]) }
	n.choices.Mark(int(goblins.OpenRank(s.Record)) - 1)
	n.choices.OnMark(n.choices.Marked())
}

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
		b.notice.Add(b.sprite(vector.Zoomed{Picture: tip.icon, Zoom: 1.7}, x-26, y))
		b.notice.Add(b.fit(b.text("", 14, widgets.Teal, x, y-9), tip.title, 14, width))
		b.notice.Add(b.fit(b.plain("", 13, widgets.Ink, x, y+9), tip.text, 13, width))
	}
}

// offerRank adds a rank's tile, and returns what to say while it is marked.
func (s *screen) offerRank(rank goblins.Rank) (about string) {
	const width, height, step = 112, 88, 119
	b, words, number := s.board, s.game.RankWords(rank), lang.Count("goblins.rank_number", int(rank))
	about, fill, ink, take := aboutOf(words), widgets.Teal, widgets.Paper, func() { s.startRank(rank) }
	if rank > goblins.OpenRank(s.Record) {
		about, fill, ink, take = lang.Say("goblins.locked"), stone, dusk, func() { s.Speaker.Play("toy/refuse") }
	}
	name := b.nameplate(14, ink, width/2, 42, width-12)
	name.set(titleOf(words))
	face := widgets.Loose(b.heading(number, 12, ink, width/2, 17, width-48), name.Container, s.starsOf(rank.Level(), width/2, 69))
	if rank <= goblins.OpenRank(s.Record) { // or it would look like a tab
		face.Add(b.sprite(vector.Zoomed{Picture: widgets.Inked(toy.ResumeGlyph, widgets.Gold), Zoom: 0.85}, width-15, 17))
	}
	tile := widgets.NewChoice(explained(number, titleOf(words)), fill, face, take)
	b.notice.Add(b.put(b.notice.choices.Add(tile), noticeX-width/2+step*(float32(rank)-(goblins.Ranks+1)/2.0), 388, width, height))
	return about
}

// offerDaily adds the daily challenge's bar, and returns what to say while it is marked.
func (s *screen) offerDaily() (about string) {
	const width, height = 588, 48
	b, twist := s.board, goblins.TwistWords(goblins.TwistOf(s.Today))
	label := explained(lang.Say("goblins.daily"), titleOf(twist))
	face := widgets.Loose(b.fit(b.text("", 16, widgets.Paper, 20, height/2), label, 16, width-120), s.starsOf(s.Today.Level(), width-50, height/2))
	b.notice.Add(b.put(b.notice.choices.Add(widgets.NewChoice(label, plum, face, s.startDaily)), noticeX-width/2, 486, width, height))
	return aboutOf(twist)
}

// starsOf shows the most that a rank or a day has earned, about a point.
func (s *screen) starsOf(level string, x, y float32) fyne.CanvasObject {
	stars := widgets.Loose()
	for i := range 3 {
		stars.Add(s.board.sprite(widgets.Star(i < s.Record.Levels[level].Stars), x+22*float32(i-1), y))
	}
	return stars
}

// changeTitleRow moves the mark between the ranks and the daily challenge.
func (s *screen) changeTitleRow() {
	if choices := &s.board.notice.choices; choices.Marked() == dailyChoice {
		choices.Mark(int(goblins.OpenRank(s.Record)) - 1)
	} else {
		choices.Mark(dailyChoice)
	}
}
