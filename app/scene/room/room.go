// Package room puts the inside of the den together from the view: its walls, all that is placed in it,
// its light, and the foxes. Places are from its top left.
package room

import (
	"image"
	"math"
	"slices"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/assets/cast"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

// The room's size.
const (
	Width  = meadow.RoomWidth
	Height = meadow.RoomHeight
)

var bounds = image.Rect(0, 0, Width, Height)

// Layer is one of the pictures that make the room.
type Layer struct {
	vector.Placed
	ID    string          // of what is placed there, or ""
	Box   image.Rectangle // holds all that it paints
	Moves bool            // it differs from frame to frame
}

// Layers is the room at a frame, from back to front. The first is opaque, and fills it.
func Layers(v *core.View, f Fox, frame int) []Layer {
	room := v.Meadow.Room
	l := lightOf(landscape.Now(*v).Wide, room)
	layers := make([]Layer, 0, len(room.Placed)+len(l.lamps)+3)
	layers = append(layers, Layer{Placed: vector.Placed{Picture: l.onWalls().Over(walls{room.Wall, room.Floor, l.sky.Light == "night"})}, Box: bounds})
	for _, lamp := range l.lamps {
		// The room cuts it off differently at each place, so its pixels are not worth keeping.
		layers = append(layers, Layer{Placed: vector.Placed{Picture: vector.Fleeting{Picture: lamp}}, Box: bounds})
	}
	afoot := f.Picture != nil
	family := f.family[:]
	addFamily := func(behind float64) {
		for ; len(family) > 0 && family[0].Picture != nil && family[0].floor < behind; family = family[1:] {
			layers = append(layers, family[0].layer(l))
		}
	}
	addFoxes := func(behind float64) {
		if afoot && f.Y < behind {
			addFamily(f.Y)
			layers, afoot = append(layers, f.afoot(l)), false
		}
		addFamily(behind)
	}
	for _, p := range room.Placed {
		if meadow.SurfaceOf(p.ID) == meadow.OnFloor {
			addFoxes(float64(p.Y))
		}
		if p.ID == f.Using {
			layers = append(layers, f.using(p, l))
		} else {
			layers = append(layers, placed(&v.Meadow, p, l, frame))
		}
	}
	addFoxes(math.Inf(1))
	if f.Effect.Picture != nil {
		layers = append(layers, Layer{Placed: f.Effect, Box: bounds, Moves: true})
	}
	return layers
}

func placed(y *meadow.View, p meadow.Placement, l light, frame int) Layer {
	item, art := ItemOf(y, p.ID), artOf(p.ID)
	item.flipped = p.Flipped
	frames, shade := art.frames, l.on(p.Box(), thingsDarken)
	if art.pane[0] > 0 {
		item.sky, shade = l.sky, l.on(p.Box(), foxDarkens) // or the stars would go out
		if l.sky.Wet {
			frames = weatherFrames
		}
	}
	item.frame = frame % frames
	const overhang = 16
	return Layer{vector.Placed{Picture: shade.Over(item), X: float64(p.X), Y: float64(p.Y)}, p.ID, p.Box().Inset(-overhang), frames > 1}
}

// Merge makes one backdrop of all the layers that hold still and lie over none that moves, and returns the others.
func Merge(layers []Layer) (backdrop vector.Picture, rest []Layer) {
	backdrop = layers[0].Picture
	for _, l := range layers[1:] {
		if l.Moves || slices.ContainsFunc(rest, func(under Layer) bool { return under.Box.Overlaps(l.Box) }) {
			rest = append(rest, l)
		} else {
			backdrop = stacked{backdrop, l.Placed}
		}
	}
	return backdrop, rest
}

// Whole is the room as one picture.
func Whole(v *core.View, f Fox) vector.Picture {
	layers := Layers(v, f, 0)
	whole := layers[0].Picture
	for _, l := range layers[1:] {
		whole = stacked{whole, l.Placed}
	}
	return whole
}

// At is the id of the foremost thing that is drawn at a place, or "".
func At(r meadow.Room, x, y float64) string {
	for _, p := range slices.Backward(r.Placed) {
		if artOf(p.ID).covers(p, x, y) {
			return p.ID
		}
	}
	return ""
}

// stacked is one picture over another, within the room.
type stacked struct {
	under vector.Picture
	over  vector.Placed
}

func (s stacked) Paint(pen vector.Pen) {
	s.under.Paint(pen)
	s.over.Paint(pen.Clip(0, 0, Width, Height))
}

// walls is the empty room.
type walls struct {
	wall, floor string
	night       bool
}

func (w walls) Paint(pen vector.Pen) {
	const doorGlass, nightGlass = 0xCDEBE0, 0x4C5090
	if pen = pen.Clip(0, 0, Width, Height); w.night {
		pen = pen.Dye(vector.Dyes{doorGlass: nightGlass})
	}
	cast.Drawing{Kind: cast.Wall, ID: w.wall, Pose: "room"}.Paint(pen)
	cast.Drawing{Kind: cast.Floor, ID: w.floor, Pose: "room"}.Paint(pen)
	cast.Prop.Idle("den_frame").Paint(pen)
}

// Door is where the way out is drawn.
var Door = image.Rect(0, 104, 80, 262)
