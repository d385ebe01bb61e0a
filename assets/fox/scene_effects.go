package fox

import (
	"foxling/assets/vector"
)

// effects fill the slots of their names, about the origin, as t runs from 0 to 1.
var effects = map[string]func(pen vector.Pen, t float64){
	"heart": func(pen vector.Pen, t float64) { paintHeart(pen, point{}, t, 1.3) },
	"hearts": func(pen vector.Pen, t float64) {
		for i, from := range [...]point{{-22, 0}, {24, -4}, {0, -14}} {
			paintHeart(pen, from, progress(t, 0.15*float64(i), 0.7+0.15*float64(i)), 1.2-0.2*float64(i))
		}
	},
	"sparkles": func(pen vector.Pen, t float64) {
		sparkles(pen.Zoom(0.8), t, point{-38, -12}, point{34, -30}, point{-8, -46}, point{44, 14})
	},
	"notes": func(pen vector.Pen, t float64) {
		for i, from := range [...]point{{-22, 0}, {26, -4}, {2, -12}} {
			paintNote(pen.Zoom(0.75), from, progress(t, 0.2*float64(i), 0.6+0.2*float64(i)), i)
		}
	},
	"dust":     func(pen vector.Pen, t float64) { paintDust(pen.Zoom(0.65), t) },
	"confetti": func(pen vector.Pen, t float64) { throwConfetti(pen.Zoom(0.75), t, 0) },
	"splash":   func(pen vector.Pen, t float64) { paintSpray(pen.Zoom(0.75), prop("drop"), t, 8, point{90, 90}) },
	"ripple":   paintRipple,
	"burst":    func(pen vector.Pen, t float64) { paintBurst(pen, prop("sparkle"), 7, 44, 0.7, t) },
	"stars": func(pen vector.Pen, t float64) {
		for i := range 3 {
			round := t + float64(i)/3
			pen.Move(34*wave(round, 1), 8*wave(round+0.25, 1)).Zoom(0.8 + 0.15*wave(round+0.25, 1)).Draw(prop("dizzy-star"))
		}
	},
	"snores": func(pen vector.Pen, t float64) {
		for i := range 3 {
			life := cycle(t+float64(i)/3, 1)
			pen.Move(26*life+3*wave(life, 0.6), -46*life).Zoom(swell(life) * mix(0.5, 1, life)).Draw(prop("snore"))
		}
	},
	"steam": func(pen vector.Pen, t float64) {
		for i, side := range sides {
			life := cycle(t+float64(i)/2, 1)
			pen.Move(7*side, -14*life).Scale(side, 1).Zoom(swell(life)).Draw(prop("steam"))
		}
	},
}

// effectProgress is how far an effect is through its slot's time. It shows in both the first and the last frame of a span.
func effectProgress(c vector.Clock) float64 {
	if c.Once {
		return progress(c.Frame, -1, c.Frames)
	}
	return cycle(c.Frame, c.Frames)
}
