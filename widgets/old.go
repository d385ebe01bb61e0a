package widgets

// TEMP: all of this file goes once every screen uses the Kit.

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/toy"
	"foxling/assets/vector"
)

type Easel = Kit

var unit = &Kit{Zoom: 1}

func NewEasel(c fyne.Canvas) *Kit { return NewKit(c, 1) }

var (
	NewZoomedEasel                           = NewKit
	NewPad                                   = NewPointerArea
	Bold, Card, Fit, Plate, Put, NewChoice   = unit.Bold, unit.Card, unit.Fit, unit.Plate, unit.Put, unit.Choice
	NewSprite, NewLayer, NewStatusLine       = (*Kit).Sprite, (*Kit).Layer, (*Kit).StatusLine
	NewFishIcon, NewPoopIcon, NewWeatherIcon = (*Kit).FishIcon, (*Kit).PoopIcon, (*Kit).WeatherIcon
)

func NewButton(k *Kit, key toy.Key, do func()) *Button  { return k.Button(key, do) }
func NewZoomedModal(width, zoom float32) *Modal         { return (&Kit{Zoom: zoom}).Modal(width) }
func NewNameEntry(name string, zoom float32) *NameEntry { return (&Kit{Zoom: zoom}).NameEntry(name) }
func NewPill(k *Kit, glyph vector.Picture, label string, fill color.NRGBA, do func()) *Choice {
	return k.Pill(glyph, label, 14, math.MaxInt16, fill, do)
}

func FitTwoLines(first, second *canvas.Text, words string, size, width float32) {
	box := unit.lineBox(first.TextStyle, 0.8*size, width)
	box.Least = SmallestText
	a, b := box.Halves(words)
	if b != "" {
		size *= 0.75
	}
	Fit(first, a, size, width)
	Fit(second, b, size, width)
}

type Choices struct {
	Focus
	OnMark func(int)
}

func (s *Choices) Add(c *Choice) *Choice {
	i := len(s.all)
	c.OnMark = func() {
		if s.OnMark != nil {
			s.OnMark(i)
		}
	}
	return s.Focus.Add(c)
}
