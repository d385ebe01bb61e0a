// Package goblins is the screen of Goblin Fight. A click changes the game at
// once and the widgets are redrawn from it; animations only follow behind.
package goblins

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/games/cabinet"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
	"foxling/pet/name"
)

var window = fyne.NewSize(960, 600)

// Game is Goblin Fight's entry in the arcade.
var Game = cabinet.Tuned("goblins", goblins.DefaultTuning, open, cabinet.Game{
	Poster: poster{},
	Size:   window,
	Twists: goblins.Twists(),
})

type screen struct {
	*cabinet.Cabinet
	tuning    goblins.Tuning
	game      *goblins.Game
	bot       *goblins.Bot // nil unless this is the demo
	arena     *arena
	board     *board
	log       []logLine
	animation animation
	marked    int // the place that Enter attacks, while the mark is on the field
	spot      spot
	columns   int          // of the field, for the whole of a wave
	best      int          // the record of this rank or day when the run began
	open      goblins.Rank // the highest that was open then
	now       float64      // seconds since the window opened
	acted     float64      // when the game last changed
	padWords  bool         // the title is worded for a gamepad
	titleDay  games.Day    // whose challenge the title offers
	inMenu    bool
	offered   bool   // the menu is up because a kept run has been resumed
	refusal   string // why the last challenge was turned down
}

func open(c *cabinet.Cabinet, t goblins.Tuning) cabinet.Screen { return newScreen(c, t) }

func newScreen(c *cabinet.Cabinet, t goblins.Tuning) *screen {
	s := &screen{Cabinet: c, tuning: t, game: newGame(t), columns: fewestColumns}
	s.arena = newArena(s)
	s.rebuild(1)
	if c.Demo {
		s.bot = goblins.NewDemoBot()
	}
	switch {
	case c.Daily:
		s.startDaily()
	case c.Demo:
		s.startRank(goblins.OpenRank(s.Record))
	case !s.offerKept(rankRun):
		s.offerKept(dailyRun)
	}
	s.Speaker.Loop(s.music())
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.arena }

func (s *screen) Close() {
	s.Report(s.game.Result())
	s.board.forget()
}

// Pause has nothing to stop: the monsters wait for the fox's next blow.
func (s *screen) Pause() {}

// rebuild lays all the widgets out afresh, at a zoom, and keeps what is being typed.
func (s *screen) rebuild(zoom float32) {
	old := s.board
	s.board, s.padWords, s.titleDay = newBoard(s, zoom), lang.WordedForPad(), s.Today
	if old != nil {
		old.forget()
		s.board.form.entry.SetText(old.form.entry.Text)
		s.Window.Canvas().Unfocus()
	}
	s.redraw()
	s.board.paste()
	s.arena.show(s.board.root)
}

func (s *screen) Tick(passed time.Duration) {
	s.now += min(passed, time.Second).Seconds()
	staleTitle := s.game.Phase() == goblins.Title && (s.padWords != lang.WordedForPad() || s.titleDay != s.Today)
	if zoom := s.arena.Size().Width / window.Width; zoom > 0 && (zoom != s.board.zoom || staleTitle) {
		marked := s.board.notice.choices.Marked()
		s.rebuild(zoom)
		s.board.notice.choices.Mark(marked)
	}
	if canvas := s.Window.Canvas(); canvas.Focused() == nil && canvas.Overlays().Top() == nil {
		canvas.Focus(s.arena)
	}
	if s.bot != nil {
		s.playDemo()
	}
	b := s.board
	b.easel.FollowScale()
	if s.bot != nil || !s.arena.away() || s.now-s.acted <= longestAnimation {
		s.revealNotice()
		s.animate()
	}
	b.paste()
}

func (s *screen) playDemo() {
	const thought, pick, look = 0.7, 2.2, 3.0 // seconds before a move, before a boon, and at an ending
	switch waited := s.now - s.acted; {
	case s.game.Phase() == goblins.Choosing:
		boon := s.bot.Choose(s.game)
		if waited > pick {
			s.choose(boon)
		} else if waited > pick/2 {
			s.board.notice.choices.Mark(slices.Index(s.game.Offer(), boon))
		}
	case s.game.Phase() != goblins.Fighting:
		if waited > look {
			s.startRank(goblins.OpenRank(s.Record))
		}
	case waited > thought:
		if id, challenge := s.bot.Move(s.game); challenge {
			s.challenge(s.game.SillyName())
		} else {
			s.marked = s.placeOf(id)
			s.attack(id)
			s.board.cards.reveal(s.marked)
		}
	}
}

// startRank and startDaily offer a run that was kept, in place of a new one.
func (s *screen) startRank(rank goblins.Rank) {
	s.start(rankRun, func() { s.game.StartRank(s.NextSeed(), rank) })
}

func (s *screen) startDaily() { s.start(dailyRun, func() { s.game.StartDaily(s.Today) }) }

// startAgain begins another run of the same rank or day.
func (s *screen) startAgain() {
	if status := s.game.Status(); status.Twist == "" {
		s.startRank(status.Rank)
	} else {
		s.startDaily()
	}
}

func (s *screen) start(name string, begin func()) {
	if s.offerKept(name) {
		return
	}
	s.endRun()
	begin()
	s.began()
	s.answer([]goblins.Event{{Kind: goblins.WaveCame, Amount: s.game.Status().Wave}})
}

func (s *screen) began() {
	s.best, s.open = s.Record.Levels[s.game.Level()].Best, goblins.OpenRank(s.Record)
	s.board.form.entry.SetText(s.game.SillyName())
}

func (s *screen) endRun() {
	s.Report(s.game.Result())
	s.log, s.animation, s.refusal, s.inMenu, s.offered = nil, nil, "", false, false
}

func (s *screen) toTitle() {
	s.endRun()
	s.game = newGame(s.tuning)
	s.redraw()
	s.Speaker.Loop(s.music())
}

func (s *screen) choose(boon goblins.Boon) { s.answer(s.game.Choose(boon)) }

func (s *screen) goOn() { s.answer(s.game.GoOn()) }

func (s *screen) attack(id int) { s.answer(s.game.Attack(id)) }

func (s *screen) attackPlace(place int) {
	if field := s.game.Field(); place < len(field) && s.bot == nil {
		s.Window.Canvas().Focus(s.arena) // the keys follow a click
		s.marked, s.spot = place, onField
		s.attack(field[place].ID)
	}
}

// point marks the card under the pointer, so that its hint can be read before the click.
func (s *screen) point(place int) {
	if s.bot == nil && (place != s.marked || s.spot != onField) {
		s.marked, s.spot = place, onField
		s.redraw()
	}
}

// attackByKey also scrolls to the mark, which a click must not do: the card would slide from under the next one.
func (s *screen) attackByKey(place int) {
	s.attackPlace(place)
	s.board.cards.reveal(s.marked)
}

func (s *screen) challenge(typed string) {
	events, err := s.game.Challenge(typed)
	if err != nil {
		if s.refusal = lang.Say("rename.fault." + name.Fault(err)); errors.Is(err, goblins.ErrCrowded) {
			s.refusal = lang.Say("goblins.crowded")
		}
		s.Speaker.Play("toy/refuse")
		s.redraw()
		return
	}
	s.refusal = ""
	s.board.form.entry.SetText(s.game.SillyName())
	s.Window.Canvas().Focus(s.arena)
	s.answer(events)
	s.board.cards.reveal(s.marked)
}

// answer tells what happened, in the log and by sound and animation.
func (s *screen) answer(events []goblins.Event) {
	if len(events) == 0 {
		return
	}
	s.follow(events, true)
	s.keepRun()
	s.show()
	s.warn()
}

// follow takes events into the log and the mark. Only those that are live sound, move and are reported.
func (s *screen) follow(events []goblins.Event, live bool) {
	s.acted = s.now
	for i, e := range events {
		if !repeats(e, events[:i]) {
			s.tell(e, live)
		}
		if live {
			s.stage(e)
		}
		switch e.Kind {
		case goblins.Challenged:
			s.marked, s.spot = s.placeOf(e.Monster.ID), onField
		case goblins.WaveCame:
			s.columns = columnsFor(s.game.Field(), s.tuning.Moves.Summons)
			fallthrough
		case goblins.BoonsOffered, goblins.Ended:
			if s.marked, s.spot = 0, onField; live {
				s.Report(s.game.Result())
			}
		}
	}
}

func (s *screen) show() {
	s.moveMark(0)
	s.redraw()
	s.Speaker.Loop(s.music())
}

func (s *screen) music() score.Cue {
	switch phase := s.game.Phase(); {
	case phase == goblins.Title:
		return "goblins/title"
	case phase == goblins.Won:
		return "goblins/won"
	case phase == goblins.GameOver:
		return "goblins/lost"
	case s.game.Fox().Wear >= 2:
		return "goblins/danger"
	}
	return "goblins/fight"
}

func (s *screen) toggleMute() {
	s.ToggleMute()
	s.redraw()
}

func newGame(t goblins.Tuning) *goblins.Game {
	game := goblins.New(t)
	game.NameFrom(goblins.Names{Monsters: lang.Current().Monsters, Challengers: lang.Current().Challengers})
	return game
}
