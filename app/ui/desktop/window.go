package desktop

import (
	"image"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/ui/signs"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// The bubble where it has room, and the flag's pole, from the fox's origin.
const (
	thoughtX, thoughtY, thoughtReach = 118, -250, 72
	poleX                            = -150
)

// sprites fill the companion's window round its figure, at one zoom.
type sprites struct {
	pole, cloud, thought *widgets.Sprite
	timer                *signs.Timer
	drawn                drawn
}

// drawn is all that shows in the fox's window.
type drawn struct {
	pictures           [4]vector.Picture
	timer              signs.Reading
	timerAt, thoughtAt image.Point
}

func (f *Fox) layers(k *widgets.Kit, figure fyne.CanvasObject) []fyne.CanvasObject {
	p := &sprites{pole: k.Sprite(nil), cloud: k.Sprite(nil), thought: k.Sprite(nil), timer: signs.NewTimer(k, 0.9)}
	f.sprites = p
	return []fyne.CanvasObject{k.Centre(p.pole, originX+poleX, originY), figure, k.Centre(p.cloud, originX, originY), p.timer.Root, p.thought}
}

func (f *Fox) resize() {
	if f.fit() {
		f.sprites.drawn = drawn{}
	}
}

func (f *Fox) draw() {
	if f.shown && f.hidden() {
		f.hide()
	}
	if !f.shown {
		return
	}
	v := f.core.View()
	f.window.Move(f.corner())
	f.flag.draw(v)
	f.drawSprites(v)
	for _, p := range f.props {
		p.draw()
	}
	f.caption.draw(f.words(v))
}

func (f *Fox) drawSprites(v core.View) {
	p, now := f.sprites, drawn{pictures: [...]vector.Picture{nil, f.picture(), f.cloudPicture(v), f.thoughtPicture(v)}}
	if f.flag.planted(v) {
		now.pictures[0] = fox.Pole{}
	}
	if reading := signs.ReadingOf(v); now.pictures[3] != nil {
		now.thoughtAt = f.thoughtPlace()
	} else if reading != (signs.Reading{}) {
		now.timer, now.timerAt = reading, f.timerPlace()
	}
	if now == p.drawn {
		return
	}
	p.drawn = now
	p.timer.Set(now.timer, now.timerAt)
	f.kit.Centre(p.thought, float32(originX+now.thoughtAt.X), float32(originY+now.thoughtAt.Y))
	parts := []platform.ShapePart{partOf(p.timer.Ring)}
	for i, sprite := range [...]*widgets.Sprite{p.pole, f.figure, p.cloud, p.thought} {
		if sprite.SetPicture(now.pictures[i]); now.pictures[i] != nil {
			parts = append(parts, partOf(sprite))
		}
	}
	f.window.Shape(parts...)
}

// timerPlace is the first in the window that is whole on the screen and clear of the flag: over the fox's shoulder, or at its feet.
func (f *Fox) timerPlace() (at image.Point) {
	for _, from := range [...]image.Point{{110, -262}, {160, -58}, {-160, -58}} {
		if at = from.Add(image.Pt(originX, originY)); f.timerBox(at).In(f.body.Monitor().Work) && !f.timerBox(at).Overlaps(f.flag.box) {
			break
		}
	}
	return at
}

// timerBox is what the timer covers of the screen from a place in the window.
func (f *Fox) timerBox(at image.Point) image.Rectangle {
	middle := f.corner().Add(f.span(float64(at.X), float64(at.Y)))
	return image.Rectangle{middle.Add(f.span(-52, -66)), middle.Add(f.span(52, 52))}
}

func partOf(s *widgets.Sprite) platform.ShapePart {
	pixels, at := s.Pixels()
	return platform.ShapePart{Pixels: pixels, At: at}
}

// frameOf steps a loop, unless the fox is holding still.
func (f *Fox) frameOf(frames int) int {
	if f.actor.Calm {
		return 0
	}
	return f.beats % frames
}

// cloudPicture leaves a scene, the flag and the timer their room.
func (f *Fox) cloudPicture(v core.View) vector.Picture {
	_, inScene := f.actor.Scene(v.Fox)
	if state := v.Fox.State; v.Fox.Weather != pet.Rain || state == pet.Asleep || state == pet.Travelling || !f.body.Standing() ||
		inScene || v.Jobs.Count > 0 || signs.ReadingOf(v) != (signs.Reading{}) {
		return nil
	}
	return fox.Cloud{Frame: f.frameOf(fox.CloudFrames)}
}
