package ocean

import (
	"fmt"
	"strconv"

	art "foxling/assets/games/ocean"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets"
	"foxling/widgets/stage"
)

// onWater is for words with no panel behind them.
var onWater = stage.Type{Size: 18, Colour: widgets.Paper, Shadow: widgets.Faded(widgets.Ink, 0.6), Align: 0.5}

// scoreArea holds the score panel, with the multiplier beside it and the depth under it.
var scoreArea = games.Box{Max: games.Vec{X: 412, Y: 90}}

// liftScore slides the panel off the top while the player swims or leaps near it, and back afterwards.
func (s *screen) liftScore() {
	p, goal := s.game.Player(), 0.0
	if near := scoreArea.Inset(-p.Size - 30); s.UnderWay() && (near.Holds(p.Pos) || p.Flight > 0 && near.Holds(p.Aim.Sub(games.Vec{Y: leapHeight}))) {
		goal = 1
	}
	if s.scoreLift += 0.25 * (goal - s.scoreLift); s.Calm {
		s.scoreLift = goal
	}
}

func (s *screen) drawScore(surface *stage.Surface) {
	score := s.game.Score()
	const left, width, barLeft, barWidth = 12, 330, 140, 146
	top := 10 - scoreArea.Max.Y*s.scoreLift
	look.Fill(surface, games.Box{Min: games.Vec{X: left, Y: top}, Max: games.Vec{X: left + width, Y: top + 50}}, widgets.Faded(widgets.Paper, 0.92))
	surface.Text(strconv.Itoa(score.Points), 76, top+25, look.Text.Sized(30).Centred())
	look.Stars(surface, games.Vec{X: barLeft + barWidth/2, Y: top + 14}, 17, score.Stars)
	surface.Plate(barLeft, top+27, barWidth, 14, 7, widgets.Sand)
	surface.Plate(barLeft, top+27, 14+(barWidth-14)*score.Progress, 14, 7, widgets.Fur)
	opens := art.Other{Species: art.Of(int(s.game.Dream()), score.Opens, 0)}
	surface.DrawPosed(opens, stage.Sized(stage.Point{X: barLeft + barWidth + 30, Y: top + 26}, 0.42))

	if score.Dives > 0 {
		surface.Text(lang.Count("ocean.depth", score.Dives+1), 76, top+66, onWater)
	}
	if score.Multiplier > 1 {
		badge := games.Around(games.Vec{X: left + width + 38, Y: top + 25}, 58, 44)
		look.Fill(surface, badge, widgets.Gold)
		surface.Text(fmt.Sprintf("×%d", score.Multiplier), badge.Centre().X, top+21, look.Text.Sized(24).Centred())
		surface.Plate(badge.Centre().X-16*score.ComboLeft, top+36, 32*score.ComboLeft, 4, 2, widgets.Berry)
	}
}

func (s *screen) drawHint(surface *stage.Surface) {
	const hintSeconds = 6
	hintPlace := games.Vec{X: centre.X, Y: 574}
	switch {
	case s.bot != nil:
		look.Caption(surface, lang.Say("ocean.bot"), hintPlace)
	case s.Since() >= 2*hintSeconds:
	case s.isDaily():
		look.Caption(surface, aboutTwist(s.game.Twist()), hintPlace)
	case s.game.Dream() == ocean.Pond && s.Since() < hintSeconds:
		look.Caption(surface, lang.Say("ocean.hint"), hintPlace)
	default:
		look.Caption(surface, creatureOf(s.game.Dream()), hintPlace)
	}
}
