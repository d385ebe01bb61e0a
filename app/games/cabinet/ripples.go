package cabinet

import (
	"math"
	"slices"

	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/widgets/stage"
	"foxling/widgets/text"
)

// Burst is a short animation that plays once.
type Burst struct {
	Frames int
	Frame  func(int) vector.Picture
}

// Ripples are what events leave on the stage for a moment: bursts, and words that rise.
type Ripples []ripple

type ripple struct {
	burst Burst
	scale float64
	words string
	style stage.Type
	at    games.Vec
	age   float64 // in seconds
}

const (
	rippleSeconds = 0.9
	burstFPS      = 18
)

// Burst plays an animation at a place and scale.
func (r *Ripples) Burst(b Burst, at games.Vec, scale float64) {
	*r = append(*r, ripple{burst: b, at: at, scale: scale})
}

// Say lets words rise from a place. They replace any that are no larger and would be under them.
func (r *Ripples) Say(words string, at games.Vec, style stage.Type) {
	*r = slices.DeleteFunc(*r, func(old ripple) bool {
		across := text.Set(words, style.Mono).Width*style.Size + text.Set(old.words, old.style.Mono).Width*old.style.Size
		return old.words != "" && old.style.Size <= style.Size && games.Around(at, across, style.Size+old.style.Size).Holds(old.risen())
	})
	*r = append(*r, ripple{words: words, at: at, style: style.Centred()})
}

func (r ripple) risen() games.Vec { return r.at.Sub(games.Vec{Y: 30 * math.Sqrt(r.age)}) }

func (r *Ripples) age() {
	for i := range *r {
		(*r)[i].age += games.Step
	}
	*r = slices.DeleteFunc(*r, func(r ripple) bool { return r.age >= rippleSeconds })
}

// Draw paints them all.
func (r Ripples) Draw(s *stage.Surface) {
	for _, one := range r {
		if one.words != "" {
			opacity, style := min(3*(1-one.age/rippleSeconds), 1), one.style
			style.Colour.A, style.Shadow.A = uint8(float64(style.Colour.A)*opacity), uint8(float64(style.Shadow.A)*opacity)
			s.Text(one.words, one.at.X, one.risen().Y, style)
		} else if frame := int(one.age * burstFPS); frame < one.burst.Frames {
			s.DrawPosed(one.burst.Frame(frame), stage.Sized(stage.Point(one.at), one.scale))
		}
	}
}
