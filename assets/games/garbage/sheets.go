// Package garbage draws Garbage Boy at playing size, in mixes of Bright and Dark alone.
//
// Every exported struct is a vector.Picture, centred on its origin and facing +X
// unless it says otherwise. A Frame beyond the end wraps round.
package garbage

import (
	"embed"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// The two colours of the screen, as 0xRRGGBB.
const (
	Bright = 0xC6CA53
	Dark   = 0x0A0A0B
)

//go:embed *.svg
var files embed.FS

var (
	heroPart  = vector.LoadAll(files, "hero.svg").Part
	ratPart   = vector.LoadAll(files, "rats.svg").Part
	propPart  = vector.LoadAll(files, "props.svg").Part
	scenePart = vector.LoadAll(files, "scene.svg").Part
)

// beat is a place in a loop, which runs from 0 up to 1.
type beat float64

func beatOf(frame, frames int) beat { return beat(rig.Phase(frame, frames)) }

// swing goes between -1 and 1 once in the loop, starting lag of a loop late.
func (b beat) swing(lag float64) float64 { return rig.Wave(float64(b) - lag) }

// stamp draws a prop at a place and a size.
func stamp(pen vector.Pen, id string, x, y, size float64) {
	pen.Move(x, y).Zoom(size).Draw(propPart(id))
}

// paintShadow lays a contact shadow in a patch of light, so that it shows on the dark road.
func paintShadow(pen vector.Pen, y, halfWidth float64) {
	pen.Move(0, y).Scale(halfWidth/20, 1).Draw(propPart("shadow"))
}

// paintStars circles three stars, each of which takes the next one's place in a loop.
func paintStars(pen vector.Pen, t beat) {
	for i := range 3 {
		at := (beat(i) + t) / 3
		stamp(pen, "star", 17*at.swing(-0.25), 4*at.swing(0), 0.8+0.2*at.swing(0))
	}
}
