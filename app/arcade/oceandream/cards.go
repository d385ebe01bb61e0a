package oceandream

import (
	"fmt"
	"strconv"

	"foxling/app/arcade/cabinet"
	"foxling/assets/fish"
	"foxling/assets/score"
	"foxling/pet/play"
	"foxling/pet/play/ocean"
	"foxling/widgets"
	"foxling/widgets/stage"
)

func (s *screen) dreamsButton() cabinet.Button {
	return cabinet.Button{Label: "Dreams", Do: func() { s.showDreams(s.game.Dream()) }}
}

func (s *screen) Pause() {
	s.game.Pause()
	s.Menu = cabinet.Menu{Buttons: cabinet.ButtonRow(play.Vec{X: centre.X, Y: 212}, 140,
		cabinet.Button{Label: "Go on", Do: s.game.Resume},
		cabinet.Button{Label: "Start over", Do: s.again},
		s.dreamsButton())}
}

func (s *screen) drawPause(surface *stage.Surface) {
	surface.Plate(0, 0, ocean.Width, ocean.Height, 0, widgets.Faded(widgets.Ink, 0.3))
	look.Card(surface, play.Around(play.Vec{X: centre.X, Y: 182}, 510, 152))
	surface.Text("Paused", centre.X, 148, look.Text.Sized(34).Centred())
	s.Menu.Draw(surface, look)
	drawHowToPlay(surface, play.Around(play.Vec{X: centre.X, Y: 496}, 884, 160))
}

func (s *screen) end() {
	s.Report(s.game.Result())
	effect, music := score.Cue("ocean/eaten"), score.Cue("ocean/lost")
	buttons := []cabinet.Button{{Label: "Again", Do: s.again}, s.dreamsButton()}
	if next := s.game.Dream() + 1; next < ocean.Dreams && s.isOpen(next) {
		buttons = append(buttons, cabinet.Button{Label: "Next dream", Do: func() { s.start(next) }})
	}
	menu := cabinet.Menu{Buttons: cabinet.ButtonRow(play.Vec{X: centre.X, Y: 440}, 140, buttons...), Deaf: endingSteps}
	if s.game.Phase() == ocean.Won {
		effect, music, menu.Marked = "ocean/win", "ocean/won", len(buttons)-1
	} else {
		s.burst(fish.Chomp, s.game.Player().Pos, 2*s.game.Player().Size)
	}
	s.Speaker.Play(effect)
	s.Enter(music, menu)
}

func (s *screen) drawEnding(surface *stage.Surface) {
	if s.Since() < endingSteps*play.Step {
		return // let the player see what happened
	}
	title, move := "Gulp! The fox wakes up", fish.Dizzy
	if s.game.Phase() == ocean.Won {
		title, move = "Biggest fish in the dream!", fish.Cheer
	}
	look.Card(surface, play.Around(play.Vec{X: centre.X, Y: 300}, 510, 376))
	surface.Plate(centre.X-243, 124, 486, 124, 14, widgets.RGB(0x84D6CC))
	surface.DrawPosed(looping(move, 10*s.Seconds), stage.Sized(stage.Point{X: centre.X + 14, Y: 196}, 1.1))
	surface.Text(title, centre.X, 278, look.Text.Sized(28).Centred())
	result := s.game.Score()
	surface.Text(strconv.Itoa(result.Points), centre.X-84, 332, look.Text.Sized(46).In(widgets.Teal).Centred())
	look.Stars(surface, play.Vec{X: centre.X + 84, Y: 331}, 42, result.Stars)
	surface.Text(s.news(), centre.X, 386, look.Text.In(widgets.Bark).Centred())
	if s.bot == nil {
		s.Menu.Draw(surface, look)
	}
}

// news is the most welcome thing that can be said of the run that has ended.
func (s *screen) news() string {
	best := s.before.Levels[s.game.Dream().String()].Best
	switch open := ocean.Unlocked(s.Record); {
	case s.bot != nil:
		return "The bot will try again"
	case open > ocean.Unlocked(s.before):
		return "A new dream is open: " + dreams[open-1].title
	case s.game.Score().Points > best:
		return "Your best in this dream!"
	case best == 0:
		return "A pounce also leaps you clear of danger"
	}
	return fmt.Sprintf("Your best here is %d", best)
}
