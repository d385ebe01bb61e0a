// Package oceandream is the screen of Ocean Dream.
package oceandream

import (
	"fmt"

	"fyne.io/fyne/v2"

	"foxling/app/arcade/cabinet"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet/play"
	"foxling/pet/play/ocean"
	"foxling/widgets/stage"
)

var field = fyne.NewSize(ocean.Width, ocean.Height)

// Game is Ocean Dream's entry in the arcade.
var Game = cabinet.Tuned("ocean", ocean.DefaultTuning, open, cabinet.Game{
	Title:  "Ocean Dream",
	Blurb:  "Eat, grow, and pounce",
	Poster: poster{},
	Size:   field,
})

func open(c *cabinet.Cabinet, t ocean.Tuning) cabinet.Screen {
	return cabinet.RealTime(c, field, look, newScreen(c, t))
}

var look = cabinet.Storybook

// endingSteps is how long an ending shows before it can be answered, or the demo goes on.
const endingSteps = 40

type screen struct {
	cabinet.Run
	game    *ocean.Game
	bot     *ocean.Bot  // nil unless this is the demo
	before  play.Record // as it stood when this run began
	swimmer swimmer
	props   []vector.Placed
}

func newScreen(c *cabinet.Cabinet, t ocean.Tuning) *screen {
	s := &screen{Run: cabinet.Run{Cabinet: c}, game: ocean.New(t)}
	if c.Demo {
		s.start(ocean.Pond)
	} else {
		s.showDreams(ocean.Dream(ocean.Unlocked(c.Record) - 1))
	}
	return s
}

func (s *screen) Playing() bool       { return s.game.Phase() == ocean.Playing }
func (s *screen) Result() play.Record { return s.game.Result() }

func (s *screen) Describe() string {
	if s.game.Phase() == ocean.Menu {
		return "Ocean Dream. Choose a dream: " + dreams[s.Menu.Marked].title
	}
	return fmt.Sprintf("Ocean Dream: %s. Score %d", s.game.Phase(), s.game.Score().Points)
}

func (s *screen) start(d ocean.Dream) {
	seed := s.NextSeed()
	if s.Demo {
		s.bot = ocean.NewDemoBot(seed)
	}
	s.before, s.swimmer, s.Ripples = s.Record, swimmer{facing: 1}, nil
	s.game.Start(d, seed)
	s.Enter(score.Cue("ocean/"+d.String()), cabinet.Menu{})
}

func (s *screen) Step(in stage.Input) {
	s.Pass()
	switch phase := s.game.Phase(); {
	case phase == ocean.Playing:
		s.play(in)
	case s.bot != nil:
		s.demoGoesOn()
	case phase == ocean.Paused && in.Has(stage.Pause):
		s.game.Resume()
	case phase != ocean.Menu && in.Has(stage.Retry):
		s.again()
	default:
		s.Menu.Step(s.Cabinet, in)
	}
}

func (s *screen) again() {
	s.Report(s.game.Result())
	s.start(s.game.Dream())
}

func (s *screen) demoGoesOn() {
	if s.Since() < 2*endingSteps*play.Step {
		return
	}
	next := s.game.Dream()
	if s.game.Phase() == ocean.Won {
		next = (next + 1) % ocean.Dreams
	}
	s.start(next)
}

func (s *screen) play(in stage.Input) {
	steering := ocean.Input{Pointer: play.Vec(in.Pointer), HasPointer: in.Pointing, Keys: play.Vec(in.Steer), Pounce: in.Clicked || in.Has(stage.Space)}
	if s.bot != nil {
		steering = s.bot.Input(s.game)
	}
	wasReady := s.game.Player().Ready >= 1
	for _, e := range s.game.Step(steering) {
		s.answer(e)
	}
	player := s.game.Player()
	if player.Ready >= 1 && !wasReady {
		s.Speaker.Play("ocean/ready")
	}
	s.swimmer.follow(player)
}

func (s *screen) Draw(surface *stage.Surface) {
	if s.game.Phase() == ocean.Menu {
		s.drawDreams(surface)
		return
	}
	s.drawSea(surface)
	s.drawScore(surface)
	switch s.game.Phase() {
	case ocean.Playing:
		s.drawHint(surface)
	case ocean.Paused:
		s.drawPause(surface)
	default:
		s.drawEnding(surface)
	}
}
