package garbage

import (
	"fmt"
	"strconv"
	"strings"

	art "foxling/assets/games/garbage"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/stage"
)

var items = map[garbage.Item]struct {
	picture vector.Picture
	cue     score.Cue
	words   string // its table in the catalogue
}{
	garbage.Bottle:    {art.Bottle{}, "garbage/bottle", "garbage.bottle"},
	garbage.Chocolate: {art.Chocolate{}, "garbage/chocolate", "garbage.chocolate"},
}

// slot is the inventory, which a click uses.
var slot = games.Around(games.Vec{X: 820, Y: 568}, 200, 48)

const hintSeconds = 2.0

func (s *screen) drawStatus(surface *stage.Surface) {
	status, text := s.game.Status(), look.Text
	left := s.drawHearts(surface) + 24
	surface.Text(s.stageTitle(), left, 28, text.Sized(24).Within(258-left))
	surface.Text(lang.Say("garbage.time", lang.With{"Time": fmt.Sprintf("%4.1f", status.Seconds), "Par": fmt.Sprintf("%.1f", status.Par)}), 270, 28, text.Within(236))
	surface.Text(lang.Say("garbage.score", lang.With{"Score": fmt.Sprintf("%05d", status.Score)}), 520, 28, text.Within(168))
	look.Stars(surface, games.Vec{X: 730, Y: 27}, 20, status.Stars)

	line := s.Hero.Name + "> " + s.advice()
	surface.Text(line+cursor(3*s.Seconds), 40, 557, text.Within(670))
	surface.Text(s.outlook(), 58, 581, text.Sized(15).In(faint).Within(650))

	item, held := items[s.game.Slot()]
	if !held {
		drawBox(surface, slot, look.Button)
		surface.Text(lang.Say("garbage.empty"), slot.Centre().X, slot.Centre().Y, text.Sized(15).In(faint).Centred().Within(slot.Size().X-16))
		return
	}
	drawBox(surface, slot, glow)
	surface.Draw(item.picture, slot.Min.X+28, slot.Centre().Y)
	surface.Text(lang.Say("garbage.slot"), slot.Min.X+58, slot.Min.Y+15, text.Sized(14).In(faint).Within(136))
	surface.Text(lang.Say(item.words+".use"), slot.Min.X+58, slot.Min.Y+33, text.Sized(16).Within(136))
}

// drawHearts shows the one life of a try, or all those of a daily challenge. It returns the place of the last.
func (s *screen) drawHearts(surface *stage.Surface) (x float64) {
	daily := s.game.Daily()
	if daily.MostLives <= 1 {
		surface.Draw(art.Heart{Full: s.game.Hero().Health > 0}, 54, 28)
		return 54
	}
	for life := range daily.MostLives {
		x = 30 + float64(life)*min(26, 78/float64(daily.MostLives-1))
		surface.Draw(art.Heart{Full: life < daily.Lives}, x, 28)
	}
	return x
}

func (s *screen) advice() string {
	switch phase := s.game.Phase(); {
	case s.briefing != noBriefing:
		return lang.Say("garbage.waiting")
	case phase == garbage.Lost:
		return lang.Say("garbage.bitten")
	case phase == garbage.Cleared:
		return lang.Say("garbage.cleaner")
	case phase == garbage.Preview:
		return lang.Say("garbage.watch")
	case s.game.Wanted() == 0:
		return lang.Say("garbage.to_the_can")
	case s.game.Daily().Twist == garbage.Sweep:
		return lang.Count("garbage.daily.wanted", s.game.Wanted())
	case s.Seconds-s.hinted < hintSeconds:
		return lang.Say("garbage.fetch")
	case s.bot != nil:
		return lang.Say("garbage.bot")
	}
	return lang.Say("garbage.pick_up")
}

func (s *screen) stageTitle() string {
	switch status, daily := s.game.Status(), s.game.Daily(); {
	case daily.Twist != "":
		return lang.Say("garbage.daily.stage", lang.With{"Stage": strconv.Itoa(daily.Stage), "Stages": strconv.Itoa(daily.Stages)})
	case status.Endless:
		return lang.Count("garbage.endless", status.Stage)
	default:
		return lang.Say("garbage.stage", lang.With{"Stage": fmt.Sprintf("%02d", status.Stage)})
	}
}

// outlook counts down to Ben. In a challenge it gives the twist and the lives, and Ben only if he is still to come.
func (s *screen) outlook() string {
	untilBen, daily := s.game.Status().UntilBen, s.game.Daily()
	if daily.Twist == "" {
		return benLine(untilBen)
	}
	parts := []string{twistWords(daily.Twist, "title"), lang.Count("garbage.daily.lives_left", daily.Lives)}
	if !daily.Over && untilBen > 0 && daily.Stage+untilBen <= daily.Stages {
		parts = append(parts, benLine(untilBen))
	}
	return strings.Join(parts, " | ")
}

func benLine(stages int) string {
	if stages == 0 {
		return lang.Say("garbage.ben_here")
	}
	return lang.Count("garbage.ben_comes", stages)
}
