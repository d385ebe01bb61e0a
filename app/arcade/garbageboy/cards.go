package garbageboy

import (
	"fmt"
	"image/color"
	"slices"

	"foxling/app/arcade/cabinet"
	"foxling/assets/street"
	"foxling/pet/play"
	"foxling/pet/play/garbage"
	"foxling/widgets/stage"
)

var medals = []struct{ name, title string }{
	{garbage.FirstTry, "first try"},
	{garbage.AllLitter, "all litter"},
	{garbage.UnderPar, "under par"},
}

// drawBox draws a terminal's window: dark, with a thin rim.
func drawBox(surface *stage.Surface, box play.Box, rim color.NRGBA) {
	look.Fill(surface, box, rim)
	look.Fill(surface, box.Inset(2), dark)
}

// card is where an announcement goes: on the field, but clear of what has just happened to the hero.
func (s *screen) card() play.Box {
	at := field.Centre()
	if hero := onScreen(s.game.Hero().Pos); play.Around(at, 460, 300).Holds(hero) {
		at.X = field.Min.X + 210
		if hero.X < field.Centre().X {
			at.X = field.Max.X - 210
		}
	}
	return play.Around(at, 380, 230)
}

func (s *screen) cardMenu(first cabinet.Button) cabinet.Menu {
	card := s.card()
	return cabinet.Menu{Buttons: cabinet.ButtonRow(play.Vec{X: card.Centre().X, Y: card.Max.Y - 42}, 156, first, cabinet.Button{Label: "Title", Do: s.showTitle})}
}

func (s *screen) Pause() {
	s.game.Pause()
	s.Menu = s.cardMenu(cabinet.Button{Label: "Go on", Do: s.game.Resume})
}

func (s *screen) endTry(label string) {
	s.Report(s.game.Result())
	s.Show(s.cardMenu(cabinet.Button{Label: label, Do: s.goOn}))
}

// drawCard draws the card with its title and buttons, and returns the middle of the room between them.
func (s *screen) drawCard(surface *stage.Surface, title string) play.Vec {
	card := s.card()
	drawBox(surface, card, glow)
	surface.Text(title, card.Centre().X, card.Min.Y+38, look.Text.Sized(32).Centred())
	if s.bot == nil {
		s.Menu.Draw(surface, look)
	} else {
		surface.Text("The bot goes on.", card.Centre().X, card.Max.Y-42, look.Text.In(faint).Centred())
	}
	return play.Vec{X: card.Centre().X, Y: card.Min.Y + 108}
}

func (s *screen) drawPause(surface *stage.Surface) {
	at := s.drawCard(surface, "PAUSED")
	surface.Text("Arrows or WASD run.", at.X, at.Y-12, look.Text.In(faint).Centred())
	surface.Text("Space uses the item.", at.X, at.Y+12, look.Text.In(faint).Centred())
}

func (s *screen) drawEnding(surface *stage.Surface) {
	status := s.game.Status()
	if s.game.Phase() == garbage.Lost {
		at := s.drawCard(surface, "RATS!")
		surface.Text(fmt.Sprintf("That was try %d at stage %d.", status.Try, status.Stage), at.X, at.Y-12, look.Text.Centred())
		surface.Text("R retries at once.", at.X, at.Y+14, look.Text.In(faint).Centred())
		return
	}
	title := "STAGE CLEAR"
	if status.Stage == shownStages {
		title = "ALL 20 CLEAN!"
	}
	at := s.drawCard(surface, title)
	for i, medal := range medals {
		x, won, colour := at.X+116*float64(i-1), slices.Contains(status.Medals, medal.name), faint
		if won {
			colour = glow
		}
		surface.Draw(street.Medal{Kind: i, Won: won}, x, at.Y-12)
		surface.Text(medal.title, x, at.Y+26, look.Text.Sized(15).In(colour).Centred())
	}
}
