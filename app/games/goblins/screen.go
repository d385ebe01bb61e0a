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

// Game is Goblin Fight's entry in the list of games.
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
	keys      *keyTarget
	board     *board
	log       []logLine
	animation animation
	marked    int               // the place that Enter attacks, while the mark is on the field
	met       []goblins.Kind    // those that this run has introduced
	newcomers []goblins.Monster // those that are being introduced
	columns   int               // of the field, for the whole of a wave
	best      int               // the record of this rank or day when the run began
	open      goblins.Rank      // the highest that was open then
	now       float64           // seconds since the window opened
	acted     float64           // when the game last changed
	padWords  bool              // the title is worded for a gamepad
	titleDay  games.Day         // whose challenge the title offers
	inMenu    bool
	resumed   bool   // the menu is up because a kept run has been resumed
	diverged  bool   // and its moves have not led to where they did
	refusal   string // why the last challenge was turned down
}

func open(c *cabinet.Cabinet, t goblins.Tuning) cabinet.Screen { return newScreen(c, t) }

func newScreen(c *cabinet.Cabinet, t goblins.Tuning) *screen {
	s := &screen{Cabinet: c, tuning: t, game: newGame(t), columns: fewestColumns}
	s.keys = newKeyTarget(s)
	s.rebuild(1)
	if c.Demo {
		s.bot = goblins.NewDemoBot()
	}
	switch {
	case c.Daily:
		s.startDaily()
	case c.Demo:
		s.startRank(goblins.OpenRank(s.Record))
	case !s.resumeKept(rankRun):
		s.resumeKept(dailyRun)
	}
	s.Speaker.Loop(s.music())
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.keys }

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
		s.board.entry.SetText(old.entry.Text)
		s.Window.Canvas().Unfocus()
	}
	s.redraw()
	s.board.composite()
	s.keys.show(s.board.root)
}

func (s *screen) Tick(passed time.Duration) {
	s.now += min(passed, time.Second).Seconds()
	staleTitle := s.game.Phase() == goblins.Title && (s.padWords != lang.WordedForPad() || s.titleDay != s.Today)
	if zoom := s.keys.Size().Width / window.Width; zoom > 0 && (zoom != s.board.Zoom || staleTitle) {
		marked := s.board.notice.focus.Marked()
		s.rebuild(zoom)
		s.board.notice.focus.Mark(marked)
	}
	if canvas := s.Window.Canvas(); canvas.Focused() == nil && canvas.Overlays().Top() == nil {
		canvas.Focus(s.keys)
	}
	if s.bot != nil {
		s.playDemo()
	}
	b := s.board
	b.FollowScale()
	if s.bot != nil || !s.keys.away() || s.now-s.acted <= longestAnimation {
		s.revealNotice()
		s.animate()
	}
	b.composite()
}

func (s *screen) playDemo() {
	const thought, pick, look = 0.7, 2.2, 3.0 // seconds before a move, before a boon, and at an ending
	switch waited := s.now - s.acted; {
	case s.game.Phase() == goblins.Choosing:
		boon := s.bot.Choose(s.game)
		if waited > pick {
			s.choose(boon)
		} else if waited > pick/2 {
			s.board.notice.focus.Mark(slices.Index(s.game.Offer(), boon))
		}
	case s.game.Phase() != goblins.Fighting:
		if waited > look {
			s.startRank(goblins.OpenRank(s.Record))
		}
	case waited > thought:
		if id, challenge := s.bot.Move(s.game); challenge {
			s.challenge(s.game.SillyName())
		} else {
			s.markCard(s.placeOf(id))
			s.present(s.game.Attack(id))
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
	if s.resumeKept(name) {
		return
	}
	s.endRun()
	begin()
	s.began()
	s.present([]goblins.Event{{Kind: goblins.WaveCame, Amount: s.game.Status().Wave}})
}

func (s *screen) began() {
	s.best, s.open = s.Record.Levels[s.game.Level()].Best, goblins.OpenRank(s.Record)
	s.board.entry.SetText(s.game.SillyName())
}

func (s *screen) endRun() {
	s.Report(s.game.Result())
	s.log, s.animation, s.met, s.newcomers, s.refusal, s.inMenu, s.resumed = nil, nil, nil, nil, "", false, false
}

func (s *screen) toTitle() {
	s.endRun()
	s.game = newGame(s.tuning)
	s.redraw()
	s.Speaker.Loop(s.music())
}

func (s *screen) choose(boon goblins.Boon) { s.present(s.game.Choose(boon)) }

func (s *screen) goOn() { s.present(s.game.GoOn()) }

func (s *screen) attackPlace(place int) {
	if field := s.game.Field(); place < len(field) && s.bot == nil {
		s.takeKeyboard() // the keys follow a click
		s.markCard(place)
		s.present(s.game.Attack(field[place].ID))
	}
}

// point marks the card under the pointer, so that its hint can be read before the click.
func (s *screen) point(place int) {
	if s.bot == nil && (place != s.marked || s.board.fightPage.focus.Marked() != onField) {
		s.markCard(place)
		s.redrawMark()
	}
}

// attackByKey also scrolls to the mark, which a click must not do: the card would slide from under the next one.
func (s *screen) attackByKey(place int) {
	s.attackPlace(place)
	s.board.cards.reveal(s.marked)
}

func (s *screen) takeKeyboard() { s.Window.Canvas().Focus(s.keys) }

// challengeTyped is for the player, who has no say in the demo.
func (s *screen) challengeTyped(typed string) {
	if s.bot == nil {
		s.challenge(typed)
	}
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
	s.board.entry.SetText(s.game.SillyName())
	s.takeKeyboard()
	s.present(events)
	s.board.cards.reveal(s.marked)
}

// present tells what happened, in the log and by sound and animation.
func (s *screen) present(events []goblins.Event) {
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
	s.acted, s.newcomers = s.now, nil
	for i, e := range events {
		if !repeats(e, events[:i]) {
			s.logEvent(e, live)
		}
		if live {
			s.addBeats(e)
		}
		switch e.Kind {
		case goblins.Challenged:
			s.markCard(s.placeOf(e.Monster.ID))
		case goblins.WaveCame:
			s.columns = columnsFor(s.game.Field(), s.tuning.Moves.Summons)
			s.meetWave()
			fallthrough
		case goblins.BoonsOffered, goblins.Ended:
			if s.markCard(0); live && e.Kind == goblins.Ended {
				s.ReportEnd(s.game.Result())
			} else if live {
				s.Report(s.game.Result())
			}
		}
	}
}

func (s *screen) show() {
	s.marked = s.standingFrom(s.marked, 1)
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
