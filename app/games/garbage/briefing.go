package garbage

import (
	"fmt"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/garbage"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/stage"
)

// briefing is a card that holds a stage's preview back until it has been read.
type briefing int

const (
	noBriefing briefing = iota
	twistBriefing
	benBriefing
)

var briefingCard = games.Around(field.Centre().Add(games.Vec{X: 12}), 620, 340)

func twistWords(twist, part string) string { return lang.Say("twist.garbage." + twist + "." + part) }

func (s *screen) startDaily() {
	s.day = s.Today
	s.game.StartDaily(s.day)
	s.beginTry()
}

func (s *screen) showDaily() {
	s.day = s.Today
	s.game.StartDaily(s.day)
	s.runner, s.Ripples = runner{facing: -1}, nil
	s.brief(twistBriefing, cabinet.Button{Label: lang.Say("garbage.start"), Do: s.beginTry}, cabinet.Button{Label: lang.Say("garbage.to_title"), Do: s.showTitle})
	s.Speaker.Loop("garbage/title")
}

// introduceBen does so once, to a player who has never got past him.
func (s *screen) introduceBen() {
	if s.Demo || s.metBen || s.game.MetBen(s.Record) {
		return
	}
	s.metBen = true
	s.brief(benBriefing, cabinet.Button{Label: lang.Say("garbage.ben.ready"), Do: s.beginTry})
	s.Menu.Deaf = doublePress * games.StepsPerSecond // a second press of "Next stage" must not skip him
}

func (s *screen) brief(b briefing, buttons ...cabinet.Button) {
	s.briefing = b
	s.Show(cabinet.Menu{Buttons: cabinet.ButtonRow(games.Vec{X: briefingCard.Centre().X + 92, Y: briefingCard.Max.Y - 42}, 170, buttons...)})
}

func (s *screen) drawBriefing(surface *stage.Surface) {
	drawBox(surface, briefingCard, glow)
	var picture vector.Picture
	var over, title string
	var lines []string
	if s.briefing == benBriefing {
		picture = art.Ben{Frame: int(8*s.SceneryTime()) % art.ScurryFrames}
		over, title = lang.Say("garbage.ben.warning"), lang.Say("garbage.ben.name")
		lines = []string{lang.Say("garbage.ben.hunts"), lang.Say("garbage.ben.tip")}
	} else {
		daily := s.game.Daily()
		picture = s.twistPicture(daily.Twist)
		over, title = lang.Say("garbage.daily.heading", lang.With{"Day": string(s.day)}), twistWords(daily.Twist, "title")
		lines = []string{twistWords(daily.Twist, "about"), lang.Count("garbage.daily.stages", daily.Stages), lang.Count("garbage.daily.lives", daily.Lives), s.todaysBest()}
	}
	const width = 384
	left, top := briefingCard.Max.X-width-20, briefingCard.Min.Y
	surface.Draw(vector.Zoomed{Picture: picture, Zoom: 2}, briefingCard.Min.X+116, top+165)
	surface.Text(over, left, top+34, look.Text.Sized(15).In(faint).Within(width))
	surface.Text(title, left, top+68, look.Text.Sized(30).Within(width))
	s.briefed.write(surface, lines, games.Box{Min: games.Vec{X: left, Y: top + 100}, Max: games.Vec{X: left + width, Y: briefingCard.Max.Y - 64}})
	s.Menu.Draw(surface, look)
}

func (s *screen) twistPicture(twist string) vector.Picture {
	hero := art.Hero{Outfit: s.outfit, Look: s.Hero.Look, Move: art.Run, Sack: twist == garbage.Sweep}
	switch twist {
	case garbage.Statues:
		return art.Rat{}
	case garbage.Runaway:
		return art.Can{Open: true}
	case garbage.Hunted:
		return art.Ben{}
	case garbage.Blackout:
		hero.Move = art.Stand
	}
	hero.Frame = int(10*s.SceneryTime()) % hero.Move.Frames()
	return hero
}

func (s *screen) todaysBest() string {
	return lang.Say("garbage.daily.best", lang.With{"Score": fmt.Sprintf("%05d", s.Record.Levels[s.day.Level()].Best)})
}

// drawDailyEnding shows the run's score beside the day's best.
func (s *screen) drawDailyEnding(surface *stage.Surface) {
	status, title := s.game.Status(), lang.Say("garbage.daily.lost")
	if s.game.Phase() == garbage.Cleared {
		title = lang.Say("garbage.daily.won")
	}
	at := s.drawCard(surface, title)
	look.Stars(surface, at.Sub(games.Vec{Y: 28}), 24, status.Stars)
	surface.Text(lang.Say("garbage.score", lang.With{"Score": fmt.Sprintf("%05d", status.Score)}), at.X, at.Y+6, look.Text.Centred().Within(cardLine))
	surface.Text(s.todaysBest(), at.X, at.Y+32, look.Text.In(faint).Centred().Within(cardLine))
}
