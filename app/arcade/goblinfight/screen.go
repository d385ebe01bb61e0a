// Package goblinfight is the screen of Goblin Fight. A click changes the game at
// once and the widgets are redrawn from it; animations only follow behind.
package goblinfight

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/arcade/cabinet"
	"foxling/assets/score"
	"foxling/pet/play/goblins"
)

var window = fyne.NewSize(960, 600)

// Game is Goblin Fight's entry in the arcade.
var Game = cabinet.Tuned("goblins", goblins.DefaultTuning, open, cabinet.Game{
	Title:  "Goblin Fight",
	Blurb:  "Defend the den, blow by blow",
	Poster: poster{},
	Size:   window,
})

type screen struct {
	*cabinet.Cabinet
	game    *goblins.Game
	bot     *goblins.Bot // nil unless this is the demo
	arena   *arena
	board   *board
	log     []logLine
	drama   drama
	marked  int     // the place that Enter attacks
	best    int     // the record when this run began
	now     float64 // seconds since the window opened
	acted   float64 // when the game last changed
	refusal string  // why the last challenge was turned down
}

func open(c *cabinet.Cabinet, t goblins.Tuning) cabinet.Screen { return newScreen(c, t) }

func newScreen(c *cabinet.Cabinet, t goblins.Tuning) *screen {
	s := &screen{Cabinet: c, game: goblins.New(t)}
	s.arena = newArena(s)
	s.rebuild(1)
	if c.Demo {
		s.bot = goblins.NewDemoBot()
		s.start()
	}
	s.Speaker.Loop(s.music())
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.arena }

func (s *screen) Close() {
	s.Report(s.game.Result())
	s.board.easel.Forget()
}

// Pause has nothing to stop: the monsters wait for the fox's next blow.
func (s *screen) Pause() {}

// rebuild lays all the widgets out afresh, at a zoom, and keeps what is being typed.
func (s *screen) rebuild(zoom float32) {
	old := s.board
	s.board = newBoard(s, zoom)
	if old != nil {
		old.easel.Forget()
		s.board.form.entry.SetText(old.form.entry.Text)
		s.Window.Canvas().Unfocus()
	}
	s.arena.show(s.board.root)
	s.redraw()
}

func (s *screen) Tick(passed time.Duration) {
	s.now += min(passed, time.Second).Seconds()
	if zoom := s.arena.Size().Width / window.Width; zoom > 0 && zoom != s.board.zoom {
		s.rebuild(zoom)
	}
	if canvas := s.Window.Canvas(); canvas.Focused() == nil && canvas.Overlays().Top() == nil {
		canvas.Focus(s.arena)
	}
	if s.bot != nil {
		s.playDemo()
	} else if s.arena.away() && s.now-s.acted > longestDrama {
		return
	}
	s.board.easel.FollowScale()
	s.animate()
}

func (s *screen) playDemo() {
	const thought, look = 0.7, 3.0 // seconds before a move, and at an ending
	switch waited := s.now - s.acted; {
	case s.game.Phase() != goblins.Fighting:
		if waited > look {
			s.start()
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

func (s *screen) start() {
	s.Report(s.game.Result())
	s.game.Start(s.NextSeed())
	s.log, s.drama, s.marked, s.refusal, s.best = nil, drama{}, 0, "", s.Record.Best
	s.board.form.entry.SetText(s.game.SillyName())
	s.answer([]goblins.Event{{Kind: goblins.WaveCame, Amount: s.game.Status().Wave}})
}

func (s *screen) goOn() { s.answer(s.game.GoOn()) }

func (s *screen) attack(id int) { s.answer(s.game.Attack(id)) }

func (s *screen) attackPlace(place int) {
	if field := s.game.Field(); place < len(field) && s.bot == nil {
		s.marked = place
		s.attack(field[place].ID)
	}
}

// attackByKey also scrolls to the mark, which a click must not do: the card would slide from under the next one.
func (s *screen) attackByKey(place int) {
	s.attackPlace(place)
	s.board.cards.reveal(s.marked)
}

func (s *screen) challenge(name string) {
	events, err := s.game.Challenge(name)
	if err != nil {
		s.refusal = err.Error()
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
	s.acted = s.now
	for _, e := range events {
		s.tell(e)
		s.stage(e)
		switch e.Kind {
		case goblins.Challenged:
			s.marked = s.placeOf(e.Monster.ID)
		case goblins.WaveCame, goblins.Ended:
			s.marked = 0
			s.Report(s.game.Result())
		}
	}
	s.moveMark(0)
	s.warn()
	s.Speaker.Loop(s.music())
}

// moveMark moves the mark by some places, and on to the next monster that stands.
func (s *screen) moveMark(by int) {
	field, step := s.game.Field(), 1
	if by < 0 {
		step = -1
	}
	for i, n := 0, len(field); i < n; i++ {
		if place := ((s.marked+by+i*step)%n + n) % n; field[place].HP > 0 {
			s.marked = place
			break
		}
	}
	s.redraw()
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
