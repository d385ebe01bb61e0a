package ocean

import (
	"strconv"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/ocean"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets"
	"foxling/widgets/stage"
)

func (s *screen) dreamsButton() cabinet.Button {
	return cabinet.Button{Label: lang.Say("ocean.dreams"), Do: func() { s.showDreams(s.played()) }}
}

func (s *screen) Pause() {
	s.game.Pause()
	s.Menu = cabinet.Menu{Buttons: cabinet.ButtonRow(games.Vec{X: centre.X, Y: 212}, 130,
		cabinet.Button{Label: lang.Say("common.resume"), Do: s.game.Resume},
		cabinet.Button{Label: lang.Say("ocean.start_over"), Do: s.again},
		s.dreamsButton(), s.MuteButton(3))}
}

func (s *screen) UnderWay() bool    { return s.Playing() || s.game.Phase() == ocean.Paused }
func (s *screen) CardEndsRun() bool { return false }

// CloseCard goes back from a pause to the run, and from an ending to the dreams.
func (s *screen) CloseCard() bool {
	switch s.game.Phase() {
	case ocean.Menu, ocean.Playing:
		return false
	case ocean.Paused:
		s.game.Resume()
	default:
		s.showDreams(s.played())
	}
	return true
}

func (s *screen) drawPause(surface *stage.Surface) {
	surface.Plate(0, 0, ocean.Width, ocean.Height, 0, widgets.Faded(widgets.Ink, 0.3))
	look.Card(surface, games.Around(games.Vec{X: centre.X, Y: 182}, 620, 152))
	surface.Text(lang.Say("common.paused"), centre.X, 148, look.Text.Sized(34).Centred())
	s.Menu.Draw(surface, look)
	drawHowToPlay(surface, games.Around(games.Vec{X: centre.X, Y: 496}, 884, 160))
}

func (s *screen) end() {
	s.ReportEnd(s.Result())
	effect, music := score.Cue("ocean/eaten"), score.Cue("ocean/lost")
	buttons := []cabinet.Button{{Label: lang.Say("ocean.again"), Do: s.again}, s.dreamsButton()}
	if next := s.game.Dream() + 1; !s.isDaily() && next <= ocean.LastOpen(s.Record) {
		// By way of the dreams, where its creature is introduced.
		buttons = append(buttons, cabinet.Button{Label: lang.Say("ocean.next"), Do: func() { s.showDreams(int(next)) }})
	}
	menu := cabinet.Menu{Buttons: cabinet.ButtonRow(games.Vec{X: centre.X, Y: 440}, 140, buttons...), Deaf: endingSteps}
	if s.game.Phase() == ocean.Won {
		effect, music, menu.Marked = "ocean/win", "ocean/won", len(buttons)-1
	} else {
		s.burst(art.Chomp, s.game.Player().Pos, 2*s.game.Player().Size)
	}
	s.Speaker.Play(effect)
	s.Enter(music, menu)
}

func (s *screen) drawEnding(surface *stage.Surface) {
	if s.Since() < endingSteps*games.Step {
		return // let the player see what happened
	}
	title, move := s.ofHero(lang.Say("ocean.eaten"), lang.Say("ocean.eaten_named", s.name())), art.Dizzy
	if s.game.Phase() == ocean.Won {
		title, move = s.ofHero(lang.Say("ocean.won"), lang.Say("ocean.won_named", s.name())), art.Cheer
	}
	look.Card(surface, games.Around(games.Vec{X: centre.X, Y: 300}, 510, 376))
	surface.Plate(centre.X-243, 124, 486, 124, 14, widgets.RGB(0x84D6CC))
	surface.DrawPosed(s.starring(looping(move, 10*s.Seconds)), stage.Sized(stage.Point{X: centre.X + 14, Y: 198}, 1.05))
	surface.Text(title, centre.X, 278, look.Text.Sized(28).Centred().Within(470))
	result := s.game.Score()
	surface.Text(strconv.Itoa(result.Points), centre.X-84, 332, look.Text.Sized(46).In(widgets.Teal).Centred())
	look.Stars(surface, games.Vec{X: centre.X + 84, Y: 331}, 42, result.Stars)
	surface.Text(s.news(), centre.X, 386, look.Text.In(widgets.Bark).Centred().Within(470))
	if s.bot == nil {
		s.Menu.Draw(surface, look)
	}
}

// news is the most welcome thing that can be said of the run that has ended.
func (s *screen) news() string {
	best := s.before.Levels[s.level()].Best
	switch open := ocean.LastOpen(s.Record); {
	case s.bot != nil:
		return lang.Say("ocean.bot_again")
	case open > ocean.LastOpen(s.before):
		return lang.Say("ocean.opened", lang.With{"Dream": titleOf(open)})
	case s.isDaily() && s.game.Score().Points > best:
		return lang.Say("ocean.daily_best")
	case s.game.Score().Points > best:
		return lang.Say("ocean.new_best")
	case best == 0 && s.game.CanPounce():
		return lang.Say("ocean.tip")
	}
	return lang.Count("ocean.best_here", best)
}
