package ocean

import (
	"fmt"

	"foxling/app/games/cabinet"
	art "foxling/assets/games/ocean"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
)

var mealCues = [...]score.Cue{"ocean/eat", "ocean/eat2", "ocean/eat3"}

// answer gives an event its sound and its ripple.
func (s *screen) answer(e ocean.Event) {
	sound, player := s.Speaker.Play, s.game.Player()
	switch e.Kind {
	case ocean.Meal:
		sound(mealCues[min(max(s.game.Score().Multiplier, 1), len(mealCues))-1])
		s.burst(art.Chomp, e.Pos, max(e.Size, 14))
	case ocean.OtherMeal:
		s.burst(art.Chomp, e.Pos, e.Size)
	case ocean.Scored:
		s.say(fmt.Sprintf("+%d", e.Points), 16, 18)
	case ocean.NewTier:
		sound("ocean/tier")
		s.burst(art.Sparkle, player.Pos, 1.4*player.Size)
		s.say(lang.Say("ocean.bigger"), 44, 28)
		s.Report(s.Result())
	case ocean.Pounced:
		sound("ocean/pounce")
		s.burst(art.Chomp, player.From, player.Size)
	case ocean.Caught:
		sound("ocean/catch")
		s.burst(art.Splash, player.Pos, 1.5*player.Size)
		s.burst(art.Chomp, e.Pos, e.Size)
		s.say(lang.Say("ocean.gotcha"), 42, 24)
	case ocean.Missed:
		sound("ocean/miss")
		s.burst(art.Splash, player.Pos, 1.2*player.Size)
	case ocean.Warned:
		sound("ocean/warn")
	case ocean.Knocked:
		sound("ocean/knock")
		s.burst(art.Chomp, e.Pos, e.Size)
	case ocean.Stung:
		sound("ocean/sting")
		s.say(lang.Say("ocean.ouch"), 42, 24)
	case ocean.Darted:
		sound("ocean/dart")
	case ocean.Dived:
		sound("ocean/tier")
		s.burst(art.Sparkle, player.Pos, 1.4*player.Size)
		s.say(lang.Say("ocean.deeper"), 44, 32)
		s.Report(s.Result())
	case ocean.Ended:
		s.end()
	}
}

// burst plays an effect that fits a fish of that size.
func (s *screen) burst(kind art.EffectKind, at games.Vec, size float64) {
	frame := func(i int) vector.Picture { return art.Effect{Kind: kind, Frame: i} }
	s.Ripples.Burst(cabinet.Burst{Frames: kind.Frames(), Frame: frame}, at, size/art.Radius)
}

// say lets words rise from a gap above the player, or from below where they would reach the score or the buttons.
func (s *screen) say(words string, gap, size float64) {
	player, highest := s.game.Player(), scoreArea.Max.Y+46 // for their rise and half their height
	at := player.Pos.Sub(games.Vec{Y: player.Size + gap})
	if at.Y < highest {
		at.Y = max(player.Pos.Y+player.Size+30, highest) + gap
	}
	s.Ripples.Say(words, games.Around(centre, ocean.Width, ocean.Height).Inset(56).Clamp(at), onWater.Sized(size))
}
