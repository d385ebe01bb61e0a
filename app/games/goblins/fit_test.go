package goblins

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"foxling/app/games/cabinet"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/fittest"
	"foxling/widgets/stage"
)

// special gives the slabs of a picture that words lie on, and cuts what scrolls to its view.
func special(o fyne.CanvasObject, x, y float64) (parts []stage.Part, known bool) {
	switch o := o.(type) {
	case scrolledView:
		at, size := o.of.Position(), o.of.Size()
		if !o.of.Visible() {
			return nil, true
		}
		parts = fittest.PartsAt(o.of.content, float64(at.X), float64(at.Y), special)
		parts = slices.DeleteFunc(parts, func(p stage.Part) bool { return p.Centre.Y > float64(at.Y+size.Height) })
		return append([]stage.Part{fittest.Plate(float64(at.X), float64(at.Y), float64(size.Width), float64(size.Height))}, parts...), true
	case *widgets.Sprite:
		return platesOf(o.Picture(), x, y), true
	}
	return nil, false
}

func platesOf(picture vector.Picture, x, y float64) (plates []stage.Part) {
	switch p := picture.(type) {
	case nil:
	case vector.Fleeting:
		for _, b := range p.Picture.(backdrop).panels() {
			plates = append(plates, fittest.Plate(b.x, b.y, b.width, b.height))
		}
	case cardFace:
		plates = append(plates, fittest.Plate(x+3, y+plateY, p.width-6, p.height()))
	case grave:
		plates = append(plates, fittest.Plate(x+3, y+1, graveWidth-6, 26))
	case tag:
		plates = append(plates, fittest.Plate(x-p.width/2, y-16, p.width, 32))
	case lozenge:
		if p.fill != rose { // a bar's figures may cross the end of its fill
			plates = append(plates, fittest.Plate(x, y, p.width, p.height))
		}
	default:
		plates = append(plates, stage.Part{Centre: stage.Point{X: x, Y: y}, Width: 1, Height: 1, Picture: p})
	}
	return plates
}

func (s *screen) parts() []stage.Part {
	b := s.board
	return fittest.PartsOf(widgets.Loose(b.compositor.source, b.notice.Container, b.menu.Container), special)
}

var everyMove = []goblins.Intent{"", goblins.Strike, goblins.Smash, goblins.Guard, goblins.Heal, goblins.Summon, goblins.Curse, goblins.Fuse, goblins.Rest}

func TestAllTextFitsInEveryLanguage(t *testing.T) {
	tuning := goblins.DefaultTuning()
	tuning.Waves.Sizes = []int{2, 2}
	s := opened(t, cabinet.Cabinet{Hero: cabinet.Hero{Name: fittest.LongName}}, tuning)
	s.Window.Canvas().(software.WindowlessCanvas).SetScale(0.05) // words keep their measures, and pictures are soon painted
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		r := fittest.NewReader(t, fittest.Game(widgets.SmallestText))
		read := func(name string) { r.Read(name, s.parts()) }
		s.Record, s.tuning, s.board = games.Record{}, tuning, newBoard(s, 1)
		s.toTitle()
		s.readTitles(read)
		s.readFight(read)
		s.inMenu, s.resumed, s.diverged = true, true, true
		s.redraw()
		read("offer of a kept run")
		s.toggleMenu()
		s.readMonsters(read)
		s.readBoons(read)
		s.readEndings(t, read)
	})
}

func (s *screen) readTitles(read func(string)) {
	retitle := func() {
		s.board.noticed = goblins.Fighting
		s.redrawNotice()
	}
	for _, s.Record = range []games.Record{{}, {Best: 88888, Levels: map[string]games.Level{"rank/1": won, "rank/2": won, "rank/3": won, "rank/4": won}}} {
		fittest.InBothWordings(func() {
			retitle()
			for rank := range goblins.Ranks {
				s.board.notice.focus.Mark(rank)
				read("title")
			}
		})
	}
	for range Game.Twists {
		s.Today = games.DayOf(s.Today.Date().AddDate(0, 0, 1))
		s.toTitle()
		retitle()
		s.board.notice.focus.Mark(dailyIndex)
		read("title")
		s.startDaily()
		s.readRun(read)
	}
	s.Record = games.Record{}
}

var won = games.Level{Medals: []string{"won"}}

// readRun reads the field, the menu, and the hint that tells of the rank or the day.
func (s *screen) readRun(read func(string)) {
	run := s.runWords()
	read("banner")
	s.animation = nil
	s.animate()
	s.board.setHint(explained(titleOf(run), aboutOf(run)))
	read("run")
	s.toggleMenu()
	read("menu")
	s.toggleMenu()
}

func (s *screen) readFight(read func(string)) {
	for rank := range goblins.Rank(goblins.Ranks) {
		s.startRank(rank + 1)
		s.readRun(read)
	}
	for spot := range s.board.fightPage.focus.Choices() {
		s.board.fightPage.focus.Mark(spot)
		read("mark")
	}
	for _, typed := range []string{"", fittest.LongName + "!", "a\x00b"} {
		s.challenge(typed)
		read("refusal")
	}
	s.refusal = lang.Say("goblins.crowded")
	s.redraw()
	s.redrawStatus(goblins.Fox{HP: 28, MaxHP: 28, Strength: 188, Cursed: 3}, goblins.Status{Wave: 18, Endless: true, Score: 18888})
	read("late in a run")
}

// readMonsters shows every kind, move and name on the narrowest cards and on the widest.
func (s *screen) readMonsters(read func(string)) {
	b, names := s.board, append([]string{fittest.LongName}, lang.Current().Challengers...)
	for kind := range kinds {
		names = append(names, lang.Current().Monsters[kind.String()]...)
		m := goblins.Monster{Kind: kind, HP: 1, Fuse: 15}
		b.setHint(s.hintFor(m))
		for n := range mostIntroduced {
			s.newcomers = slices.Repeat([]goblins.Monster{m}, n+1)
			s.redrawIntroduction()
			read("kind")
		}
	}
	m := goblins.Monster{Kind: goblins.Shieldbearer, MaxHP: 188, Strength: 12, YourChance: 100, ItsChance: 100, YourDamage: 88, AmbushDamage: 18, IntentAmount: 18, Fuse: 15}
	for _, columns := range []int{fewestColumns, mostColumns} {
		b.cards.redraw(s.game, columns, 0)
		for i, move := range append(everyMove, goblins.Guard) {
			m.Name, m.Intent, m.HP, m.Counter = "Og", move, min(i, 1)*188, 1+i%2
			if m.Kind = goblins.King; i == len(everyMove) {
				m.Kind = goblins.Shieldbearer
			}
			b.cards.cards[0].show(viewOf(m, s.game.IntentWords(m)), false)
			if move != "" {
				b.setHint(s.hintFor(m))
			}
			read("card")
		}
	}
	for _, m.Name = range names {
		b.cards.cards[0].show(viewOf(m, s.game.IntentWords(m)), false)
		read("name")
	}
	for some := range slices.Chunk(names, 2*graveColumns) {
		var buried []goblins.Monster
		for _, m.Name = range some {
			buried = append(buried, m)
		}
		b.graves.redraw(buried)
		widgets.SetVisible(b.vacant, false)
		read("graveyard")
	}
}

func (s *screen) readBoons(read func(string)) {
	s.tuning.HP = 99
	s.toTitle()
	s.startRank(1)
	s.clearWave()
	s.now += longestAnimation
	s.redraw()
	for offer := range slices.Chunk(goblins.AllBoons[:], 3) {
		s.board.notice.Objects = nil
		s.drawBoons(offer)
		read("boons")
	}
	s.drawMenu(goblins.AllBoons[:], goblins.Fox{Rallied: true})
	read("menu")
	s.choose(s.game.Offer()[0])
	s.newcomers = nil
	s.redraw()
	for kind := goblins.Hit; kind <= goblins.Blasted; kind++ {
		e := goblins.Event{Kind: kind, Monster: s.game.Field()[0], Amount: 18}
		e.Monster.Name, s.animation = fittest.LongName, nil
		s.logEvent(e, true)
		s.redrawLog()
		s.addBeats(e)
		for _, beat := range s.animation {
			s.now = beat.at + 0.01
			s.animate()
		}
		read("event")
	}
}

func (s *screen) readEndings(t *testing.T, read func(string)) {
	ending := func(want goblins.Phase) {
		if s.win(); s.game.Phase() != want {
			t.Fatalf("the game is %s, want %s", s.game.Phase(), want)
		}
		s.now += longestAnimation
		s.animate()
		read("ending")
	}
	ending(goblins.Won)
	s.startAgain()
	ending(goblins.Won)
	s.tuning.HP, s.tuning.Waves.HP = 1, 100
	s.toTitle()
	s.startRank(1)
	ending(goblins.GameOver)
	plain := s.board.notice.Objects[:len(s.board.notice.Objects)-4]
	for _, kind := range []goblins.EventKind{goblins.Struck, goblins.Ambushed, goblins.Smashed, goblins.Blasted} {
		s.board.notice.Objects = plain
		s.drawLastBlow(goblins.Event{Kind: kind, Monster: goblins.Monster{Name: fittest.LongName, Kind: goblins.Shieldbearer}, Amount: 18})
		read("last blow")
	}
}
