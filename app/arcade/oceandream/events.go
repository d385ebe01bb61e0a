package oceandream

import (
	"fmt"
	"math"
	"slices"

	"foxling/assets/fish"
	"foxling/assets/score"
	"foxling/pet/play"
	"foxling/pet/play/ocean"
	"foxling/widgets"
	"foxling/widgets/stage"
)

var mealCues = [...]score.Cue{"ocean/eat", "ocean/eat2", "ocean/eat3"}

// answer gives an event its sound and its ripple.
func (s *screen) answer(e ocean.Event) {
	sound, player := s.cabinet.Speaker.Play, s.game.Player()
	switch e.Kind {
	case ocean.Meal:
		sound(mealCues[min(max(s.game.Score().Multiplier, 1), len(mealCues))-1])
		s.ripples.burst(fish.Chomp, e.Pos, max(e.Size, 14))
	case ocean.OtherMeal:
		s.ripples.burst(fish.Chomp, e.Pos, e.Size)
	case ocean.Scored:
		s.ripples.say(fmt.Sprintf("+%d", e.Points), player.Pos.Sub(play.Vec{Y: player.Size + 16}), 18)
	case ocean.NewTier:
		sound("ocean/tier")
		s.ripples.burst(fish.Sparkle, player.Pos, 1.4*player.Size)
		s.ripples.say("Bigger!", player.Pos.Sub(play.Vec{Y: player.Size + 44}), 28)
		s.cabinet.Report(s.game.Result())
	case ocean.Pounced:
		sound("ocean/pounce")
		s.ripples.burst(fish.Chomp, player.From, player.Size)
	case ocean.Caught:
		sound("ocean/catch")
		s.ripples.burst(fish.Splash, player.Pos, 1.5*player.Size)
		s.ripples.burst(fish.Chomp, e.Pos, e.Size)
		s.ripples.say("Gotcha!", player.Pos.Sub(play.Vec{Y: player.Size + 42}), 24)
	case ocean.Missed:
		sound("ocean/miss")
		s.ripples.burst(fish.Splash, player.Pos, 1.2*player.Size)
	case ocean.Warned:
		sound("ocean/warn")
	case ocean.Ended:
		s.end()
	}
}

// ripple is what an event leaves on the screen for a moment: a burst, or words that rise.
type ripple struct {
	burst fish.EffectKind
	words string
	at    play.Vec
	size  float64
	age   float64 // in seconds
}

type ripples []ripple

const (
	rippleSeconds = 0.9
	burstFPS      = 18
)

func (r *ripples) burst(kind fish.EffectKind, at play.Vec, size float64) {
	*r = append(*r, ripple{burst: kind, at: at, size: size})
}

func (r *ripples) say(words string, at play.Vec, size float64) {
	room := play.Box{Max: play.Vec{X: ocean.Width, Y: ocean.Height}}.Inset(56)
	*r = append(*r, ripple{words: words, at: room.Clamp(at), size: size})
}

func (r *ripples) age() {
	for i := range *r {
		(*r)[i].age += play.Step
	}
	*r = slices.DeleteFunc(*r, func(r ripple) bool { return r.age >= rippleSeconds })
}

func (r ripples) draw(s *stage.Surface) {
	for _, r := range r {
		if r.words != "" {
			opacity := min(3*(1-r.age/rippleSeconds), 1)
			words := stage.Type{Size: r.size, Colour: widgets.Faded(widgets.Paper, opacity), Shadow: widgets.Faded(widgets.Ink, 0.7*opacity)}
			s.Text(r.words, r.at.X, r.at.Y-30*math.Sqrt(r.age), words.Centred())
		} else if frame := int(r.age * burstFPS); frame < r.burst.Frames() {
			s.DrawPosed(fish.Effect{Kind: r.burst, Frame: frame}, stage.Sized(stage.Point(r.at), r.size/fish.Radius))
		}
	}
}
