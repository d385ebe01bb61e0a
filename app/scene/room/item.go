package room

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/assets/cast"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

// weatherFrames is a whole number of loops of both rain and snow.
const weatherFrames = 36

// Item is the picture of something for the den: a furnishing, a framed postcard, a memento
// on its shelf, or the swatch of a wall or a floor. Its origin is that of its Placement.
type Item struct {
	id      string
	sender  fox.Look       // of a postcard
	sky     meadowart.Wide // through a window
	frame   int
	flipped bool
}

// ItemOf is something as it looks by day.
func ItemOf(y *meadow.View, id string) Item {
	item := Item{id: id}
	if card, framed := strings.CutPrefix(id, meadow.FramedPostcard); framed {
		if i := slices.IndexFunc(y.Postcards, func(c meadow.Card) bool { return c.ID == card }); i >= 0 {
			item.sender = scene.PastLook(y.Postcards[i].Fox)
		}
	}
	return item
}

// Paint implements vector.Picture.
func (i Item) Paint(pen vector.Pen) {
	if i.flipped {
		pen = pen.Scale(-1, 1)
	}
	if card, framed := strings.CutPrefix(i.id, meadow.FramedPostcard); framed {
		const wide = 72.0
		cast.Prop.Idle("frame").PaintWith(pen, func(pen vector.Pen, _ string) {
			landscape.Postcard{ID: card, Fox: i.sender}.Paint(pen.Zoom(wide/landscape.CardWidth).Move(-landscape.CardWidth/2, -landscape.CardHeight/2))
		})
	} else if strings.HasPrefix(i.id, meadow.ShelvedMemento) {
		cast.Prop.Idle("shelf").PaintWith(pen, func(pen vector.Pen, _ string) {
			show.Drawing(i.id).Paint(pen.Zoom(0.9))
		})
	} else {
		show.Drawing(i.id).At(i.frame).PaintWith(pen, i.paintSky)
	}
}

// paintSky fills a window with the part of the meadow's sky that has the sun and the moon.
func (i Item) paintSky(pen vector.Pen, slot string) {
	if slot != "sky" {
		return
	}
	const middleX, middleY, zoom, weatherZoom = 668, 108, 0.3, 0.7
	size := artOf(i.id).pane
	pen = pen.Clip(-size[0]/2, -size[1]/2, size[0], size[1])
	i.sky.Paint(pen.Zoom(zoom).Move(-middleX, -middleY))
	if i.sky.Wet {
		for _, p := range i.sky.InFront(nil, i.frame, middleX-size[0], middleX+size[0]) {
			p.Picture.Paint(pen.Zoom(weatherZoom).Move(p.X-middleX, p.Y-middleY))
		}
	}
}

// art is what is known of a drawing without reading it again. A full room has more than are kept read.
type art struct {
	frames int
	glow   lamp               // about its origin; of no radius unless it gives light
	pane   [2]float64         // the size of a window's; zero for anything else
	mask   func() *image.RGBA // nil for what fills its box
	seat   func() image.Point // of the fox that uses it; nil unless it is a furnishing
}

// maskScale is in pixels to the unit.
const maskScale = 0.25

// solid is the least opacity of what a pointer can take hold of. A shadow has less.
const solid = 96

var arts sync.Map // by id

func artOf(id string) *art {
	if known, ok := arts.Load(id); ok {
		return known.(*art)
	}
	a := &art{frames: 1}
	if d := show.Drawing(id); d.Kind == cast.Furnishing && d.Exists() {
		a.frames = d.Frames()
		_, _ = fmt.Sscan(d.Attribute("data-glow"), &a.glow.x, &a.glow.y, &a.glow.radius) // most have none
		_, _ = fmt.Sscan(d.Attribute("data-pane"), &a.pane[0], &a.pane[1])
		a.mask = sync.OnceValue(func() *image.RGBA { return vector.Render(Item{id: id}, maskScale) })
		a.seat = sync.OnceValue(func() image.Point {
			x, y, _ := sceneOf(id).Still(fox.Look{Stage: "grown"}).Seat()
			return image.Pt(int(x), int(y))
		})
	}
	arts.Store(id, a)
	return a
}

// covers reports whether something placed is drawn at a place, or very near it.
func (a *art) covers(p meadow.Placement, x, y float64) bool {
	const slack = 8
	if !image.Pt(int(x), int(y)).In(p.Box().Inset(-slack)) {
		return false
	} else if a.mask == nil {
		return true
	}
	x, y = x-float64(p.X), y-float64(p.Y)
	if p.Flipped {
		x = -x
	}
	for i := range 9 {
		if a.mask().RGBAAt(int(x*maskScale)+i%3-1, int(y*maskScale)+i/3-1).A > solid {
			return true
		}
	}
	return false
}
