package garbage

import (
	"image/color"
	"slices"
	"strconv"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/garbage"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/stage"
)

var medals = []struct{ name, message string }{
	{garbage.FirstTry, "garbage.first_try"},
	{garbage.AllLitter, "garbage.all_litter"},
	{garbage.UnderPar, "garbage.under_par"},
}

// cardLine is the room for a line on a card.
const cardLine = 356

// drawBox draws a terminal's window: dark, with a thin rim.
func drawBox(surface *stage.Surface, box games.Box, rim color.NRGBA) {
	look.Fill(surface, box, rim)
	look.Fill(surface, box.Inset(2), dark)
}

// card is where an announcement goes: on the field, but clear of what has just happened to the hero.
func (s *screen) card() games.Box {
	at := field.Centre()
	if hero := onScreen(s.game.Hero().Pos); games.Around(at, 460, 300).Holds(hero) {
		at.X = field.Min.X + 210
		if hero.X < field.Centre().X {
			at.X = field.Max.X - 210
		}
	}
	return games.Around(at, 380, 230)
}

func (s *screen) cardMenu(width float64, buttons ...cabinet.Button) cabinet.Menu {
	card := s.card()
	return cabinet.Menu{Buttons: cabinet.ButtonRow(games.Vec{X: card.Centre().X, Y: card.Max.Y - 42}, width, append(buttons, cabinet.Button{Label: lang.Say("garbage.to_title"), Do: s.showTitle})...)}
}

func (s *screen) Pause() {
	s.game.Pause()
	s.lead = lead{}
	s.Menu = s.cardMenu(104, cabinet.Button{Label: lang.Say("common.resume"), Do: s.game.Resume}, s.MuteButton(1))
}

func (s *screen) UnderWay() bool {
	return s.game.Phase() != garbage.Title && s.briefing != twistBriefing && !s.game.Daily().Over
}

func (s *screen) CardEndsRun() bool {
	return s.game.Phase() == garbage.Lost || s.game.Phase() == garbage.Cleared
}

// CloseCard goes back from a pause or from Ben's card to the run, and from any other card to the title.
func (s *screen) CloseCard() bool {
	switch s.briefing {
	case twistBriefing:
		s.showTitle()
		return true
	case benBriefing:
		s.beginTry()
		return true
	}
	switch s.game.Phase() {
	case garbage.Paused:
		s.game.Resume()
	case garbage.Lost, garbage.Cleared:
		s.showTitle()
	default:
		return false
	}
	return true
}

func (s *screen) endTry(label string) {
	s.ReportEnd(s.game.Result())
	if s.game.Daily().Over {
		label = lang.Say("garbage.daily.again")
	}
	s.Show(s.cardMenu(156, cabinet.Button{Label: label, Do: s.goOn}))
}

// drawCard draws the card with its title and buttons, and returns the middle of the room between them.
func (s *screen) drawCard(surface *stage.Surface, title string) games.Vec {
	card := s.card()
	drawBox(surface, card, glow)
	surface.Text(title, card.Centre().X, card.Min.Y+38, look.Text.Sized(32).Centred().Within(cardLine))
	if s.bot == nil {
		s.Menu.Draw(surface, look)
	} else {
		surface.Text(lang.Say("garbage.bot_goes_on"), card.Centre().X, card.Max.Y-42, look.Text.In(faint).Centred().Within(cardLine))
	}
	return games.Vec{X: card.Centre().X, Y: card.Min.Y + 108}
}

func (s *screen) drawPause(surface *stage.Surface) {
	at := s.drawCard(surface, lang.Say("garbage.paused"))
	for i, words := range []string{lang.Say("garbage.run"), lang.Say("garbage.lead"), lang.Say("garbage.use")} {
		surface.Text(words, at.X, at.Y-26+24*float64(i), look.Text.In(faint).Centred().Within(cardLine))
	}
}

func (s *screen) drawEnding(surface *stage.Surface) {
	if s.game.Daily().Over {
		s.drawDailyEnding(surface)
		return
	}
	status := s.game.Status()
	if s.game.Phase() == garbage.Lost {
		at := s.drawCard(surface, lang.Say("garbage.lost"))
		words := lang.Count("garbage.try", status.Try, lang.With{"Stage": strconv.Itoa(status.Stage)})
		if daily := s.game.Daily(); daily.Twist != "" {
			words = lang.Count("garbage.daily.lives_left", daily.Lives)
		}
		surface.Text(words, at.X, at.Y-12, look.Text.Centred().Within(cardLine))
		surface.Text(lang.Say("garbage.retry"), at.X, at.Y+14, look.Text.In(faint).Centred().Within(cardLine))
		return
	}
	title := lang.Say("garbage.clear")
	if status.Stage == shownStages {
		title = lang.Say("garbage.all_clear")
	}
	at := s.drawCard(surface, title)
	for i, medal := range medals {
		x, won, colour := at.X+116*float64(i-1), slices.Contains(status.Medals, medal.name), faint
		if won {
			colour = glow
		}
		surface.Draw(art.Medal{Kind: i, Won: won}, x, at.Y-12)
		surface.Text(lang.Say(medal.message), x, at.Y+26, look.Text.Sized(15).In(colour).Centred().Within(110))
	}
}
