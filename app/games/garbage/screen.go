// Package garbage is the screen of Garbage Boy.
package garbage

import (
	"fyne.io/fyne/v2"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/garbage"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

var window = fyne.NewSize(960, 600)

// Game is Garbage Boy's entry in the list of games.
var Game = cabinet.Tuned("garbage", garbage.DefaultTuning, open, cabinet.Game{
	Poster: poster{},
	Size:   window,
	Twists: garbage.Twists(),
})

// The terminal's two colours, and a mix of them.
var (
	glow  = widgets.RGB(art.Bright)
	dark  = widgets.RGB(art.Dark)
	faint = widgets.RGB(0x84873A)
	look  = cabinet.Look{
		Text:  stage.Type{Size: 17, Colour: glow, Mono: true},
		Panel: dark, Button: widgets.RGB(0x262716), OnButton: glow, Mark: glow, Veil: widgets.Faded(dark, 0.8), Radius: 4,
	}
)

type screen struct {
	cabinet.Run
	game   *garbage.Game
	bot    *garbage.Bot // nil unless this is the demo
	outfit art.Outfit
	runner runner
	hinted float64 // when the can last turned the hero away, in Seconds
	props  []vector.Placed
	lead   lead
	day    games.Day // of the last daily challenge that was shown

	briefing briefing
	briefed  prose
	metBen   bool // since the window opened
}

func open(c *cabinet.Cabinet, t garbage.Tuning) cabinet.Screen {
	return cabinet.RealTime(c, window, look, newScreen(c, t))
}

func newScreen(c *cabinet.Cabinet, t garbage.Tuning) *screen {
	s := &screen{Run: cabinet.Run{Cabinet: c}, game: garbage.New(t), outfit: outfitNamed(c.Record.Outfit)}
	switch {
	case c.Demo:
		s.start(1)
	case c.Daily:
		s.showDaily()
	default:
		s.showTitle()
	}
	return s
}

func (s *screen) Result() games.Record { return s.game.Result() }

func (s *screen) Playing() bool {
	return s.briefing == noBriefing && (s.game.Phase() == garbage.Playing || s.game.Phase() == garbage.Preview)
}

func (s *screen) Describe() string {
	switch twist := s.game.Daily().Twist; {
	case s.briefing == benBriefing:
		return lang.Say("garbage.ben.label", lang.With{"Hunts": lang.Say("garbage.ben.hunts"), "Tip": lang.Say("garbage.ben.tip")})
	case s.briefing == twistBriefing:
		return lang.Say("garbage.daily.label", lang.With{"Twist": twistWords(twist, "title"), "About": twistWords(twist, "about")})
	case s.game.Phase() == garbage.Title:
		return lang.Say("garbage.title_label")
	}
	return lang.Count("garbage.label", s.game.Status().Stage, lang.With{"Advice": s.advice()})
}

func (s *screen) start(stage int) {
	seed := s.NextSeed()
	if s.Demo {
		s.bot = garbage.NewDemoBot(seed)
	}
	s.game.Start(stage, seed)
	s.beginTry()
}

func (s *screen) goOn() {
	if s.game.Daily().Over {
		s.startDaily()
		return
	}
	s.game.GoOn()
	s.beginTry()
}

func (s *screen) beginTry() {
	s.runner, s.hinted, s.Ripples = runner{facing: -1}, -hintSeconds, nil
	s.lead, s.briefing = lead{}, noBriefing
	music := score.Cue("garbage/play")
	if s.game.Status().UntilBen == 0 {
		music = "garbage/ben"
	}
	s.Enter(music, cabinet.Menu{})
	if s.game.Status().UntilBen == 0 {
		s.introduceBen()
	}
}

func (s *screen) Step(in stage.Input) {
	s.Pass()
	switch phase := s.game.Phase(); {
	case s.Playing():
		s.play(in)
	case s.briefing == twistBriefing && s.day != s.Today:
		s.showDaily()
	case s.bot != nil:
		s.demoGoesOn()
	case phase == garbage.Paused && in.Has(input.Pause, input.Menu):
		s.game.Resume()
	case phase == garbage.Lost && in.Has(input.Retry):
		s.goOn()
	case phase == garbage.Lost || phase == garbage.Cleared:
		// Keys that were steering a moment ago must not move the mark off "go on".
		if s.Since() < 0.6 && in.Has(input.Up, input.Down, input.Left, input.Right) {
			return
		}
		fallthrough
	default:
		s.Menu.Step(s.Cabinet, in)
	}
}

func (s *screen) demoGoesOn() {
	const look, patience = 0.9, 12 // seconds at an ending; tries at one stage
	switch {
	case s.Since() < look:
	case s.game.Status().Try >= patience:
		s.start(1)
	default:
		s.goOn()
	}
}

func (s *screen) play(in stage.Input) {
	keys := s.steer(in)
	if s.bot != nil {
		keys = s.bot.Input(s.game)
	}
	for _, e := range s.game.Step(keys) {
		s.answer(e)
	}
	if hero := s.game.Hero(); s.runner.follow(hero) {
		s.Ripples.Burst(burst(art.Dust), onScreen(hero.Pos).Add(games.Vec{X: -20 * s.runner.facing, Y: 18}), 1)
	}
}

func burst(kind art.EffectKind) cabinet.Burst {
	return cabinet.Burst{Frames: kind.Frames(), Frame: func(i int) vector.Picture { return art.Effect{Kind: kind, Frame: i} }}
}

// answer gives an event its sound and its ripple.
func (s *screen) answer(e garbage.Event) {
	sound, at := s.Speaker.Play, onScreen(e.Pos)
	say := func(words string) {
		s.Ripples.Say(words, field.Inset(60).Clamp(at.Sub(games.Vec{Y: 36})), stage.Type{Size: 17, Colour: glow, Shadow: dark, Mono: true})
	}
	switch e.Kind {
	case garbage.Began:
		sound("garbage/go")
	case garbage.PickedUp:
		sound("garbage/pickup")
		s.Ripples.Burst(burst(art.Sparkle), at, 1)
	case garbage.Used:
		sound(items[e.Item].cue)
		say(lang.Say(items[e.Item].words + ".cry"))
		if e.Item == garbage.Bottle {
			for _, rat := range s.game.Rats() {
				s.Ripples.Burst(burst(art.Splash), onScreen(rat.Pos), 1)
			}
		}
	case garbage.Hinted:
		sound("garbage/hint")
		say(lang.Say("garbage.litter_first"))
		s.hinted = s.Seconds
	case garbage.Bitten:
		sound("garbage/bitten")
		s.Ripples.Burst(burst(art.Bump), at, 1)
		s.endTry(lang.Say("garbage.try_again"))
	case garbage.Binned:
		sound("garbage/binned")
		s.Ripples.Burst(burst(art.Sparkle), onScreen(s.game.Can()), 1.5)
		s.endTry(lang.Say("garbage.next"))
	}
}

func (s *screen) Draw(surface *stage.Surface) {
	surface.Draw(art.Scene{}, 0, 0)
	s.props = art.Behind(s.props[:0], s.SceneryTime())
	surface.Place(s.props)
	if s.game.Phase() == garbage.Title {
		s.drawTitle(surface)
		return
	}
	s.drawField(surface)
	s.drawStatus(surface)
	if s.briefing != noBriefing {
		s.drawBriefing(surface)
	}
	switch s.game.Phase() {
	case garbage.Paused:
		s.drawPause(surface)
	case garbage.Lost, garbage.Cleared:
		s.drawEnding(surface)
	}
}
