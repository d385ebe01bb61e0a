// Package ocean is the screen of Ocean Dream.
package ocean

import (
	"fyne.io/fyne/v2"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/ocean"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

var field = fyne.NewSize(ocean.Width, ocean.Height)

// Game is Ocean Dream's entry in the list of games.
var Game = cabinet.Tuned(gameID, ocean.DefaultTuning, open, cabinet.Game{
	Poster: poster{},
	Size:   field,
	Twists: ocean.Twists(),
})

func open(c *cabinet.Cabinet, t ocean.Tuning) cabinet.Screen {
	return cabinet.RealTime(c, field, look, newScreen(c, t))
}

var look = cabinet.Storybook

// endingSteps is how long an ending shows before it can be answered, or the demo goes on.
const endingSteps = 40

type screen struct {
	cabinet.Run
	game      *ocean.Game
	bot       *ocean.Bot   // nil unless this is the demo
	before    games.Record // as it stood when this run began
	day       games.Day    // of the last daily challenge that was begun
	swimmer   swimmer
	props     []vector.Placed
	scoreLift float64 // from 0, in place, to 1, off the screen
}

func newScreen(c *cabinet.Cabinet, t ocean.Tuning) *screen {
	s := &screen{Run: cabinet.Run{Cabinet: c}, game: ocean.New(t)}
	switch {
	case c.Demo:
		s.start(ocean.Pond)
	case c.Daily:
		s.startDaily()
	default:
		s.showDreams(int(ocean.LastOpen(c.Record)))
	}
	return s
}

func (s *screen) Playing() bool { return s.game.Phase() == ocean.Playing }

func (s *screen) Describe() string {
	if s.game.Phase() == ocean.Menu {
		return lang.Say("ocean.choose", lang.With{"Dream": s.choice(s.Menu.Marked).title})
	}
	return lang.Count("ocean.label", s.game.Score().Points)
}

// starring is the fox-fish as the player's own fox.
func (s *screen) starring(move art.Fox) art.Hero { return art.Hero{Fox: move, Look: s.Hero.Look} }

// ofHero chooses between words about any fox and the same about the player's, by name.
func (s *screen) ofHero(stock, named string) string {
	if s.Hero.Name == "" {
		return stock
	}
	return named
}

func (s *screen) name() lang.With { return lang.With{"Name": s.Hero.Name} }

func (s *screen) start(d ocean.Dream) {
	seed := s.NextSeed()
	if s.Demo {
		s.bot = ocean.NewDemoBot(seed)
	}
	s.game.Start(d, seed)
	s.begin()
}

func (s *screen) begin() {
	s.before, s.swimmer, s.Ripples = s.Record, swimmer{facing: 1}, nil
	s.Enter(score.Cue("ocean/"+s.game.Dream().String()), cabinet.Menu{})
}

func (s *screen) Step(in stage.Input) {
	s.Pass()
	s.liftScore()
	switch phase := s.game.Phase(); {
	case phase == ocean.Playing:
		s.play(in)
	case s.bot != nil:
		s.demoGoesOn()
	case phase == ocean.Paused && in.Has(input.Pause, input.Menu):
		s.game.Resume()
	case phase != ocean.Menu && in.Has(input.Retry):
		s.again()
	default:
		s.Menu.Step(s.Cabinet, in)
	}
}

func (s *screen) again() {
	s.Report(s.Result())
	if s.isDaily() {
		s.startDaily()
	} else {
		s.start(s.game.Dream())
	}
}

func (s *screen) demoGoesOn() {
	if s.Since() < 2*endingSteps*games.Step {
		return
	}
	next := s.game.Dream()
	if s.game.Phase() == ocean.Won {
		next = (next + 1) % ocean.Dreams
	}
	s.start(next)
}

func (s *screen) play(in stage.Input) {
	steering := ocean.Input{
		Pointer: games.Vec(in.Pointer), HasPointer: in.Pointing, Keys: games.Vec(in.Steer), Stick: games.Vec(in.Stick),
		Pounce: in.Clicked || in.Has(input.Use, input.Confirm),
	}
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
	if s.Playing() {
		s.drawHint(surface)
	}
	s.drawPlayer(surface)
	switch s.game.Phase() {
	case ocean.Playing:
	case ocean.Paused:
		s.drawPause(surface)
	default:
		s.drawEnding(surface)
	}
}
