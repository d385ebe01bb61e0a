package landscape

import (
	"math"

	"foxling/app/core"
	"foxling/assets/cast"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

// The measures of a Bed at its own size: its width, and the height of its tallest plant.
const (
	BedWidth  = 88
	BedHeight = 90
)

// The beds stand in a row from the den's door, between the fox's path and the toy's icons.
const (
	firstBedX, bedsY = 38, 320
	bedZoom          = 0.62
	bedStep          = BedWidth * bedZoom
)

// Bed is one of the garden's with what grows in it, about its ground.
type Bed struct {
	Fenced bool // a length of fence stands behind it

	crop, season string
	growth       meadow.Growth
	watered      bool
	shade        uint32
	amount       float64
}

// Bed is a bed in this season and light.
func (s Still) Bed(b meadow.Bed) Bed {
	shade, amount := s.Shade()
	return Bed{crop: b.Crop, season: s.Season, growth: b.Growth, watered: b.Watered, shade: shade, amount: amount}
}

// Paint implements vector.Picture.
func (b Bed) Paint(lit vector.Pen) {
	const soilY = -18
	part := func(pose string) cast.Drawing { return cast.Drawing{Kind: cast.Prop, ID: "bed", Pose: pose} }
	pen := lit.Tint(b.shade, b.amount)
	if b.Fenced {
		part("fence").Paint(pen)
	}
	if b.watered {
		part("watered").Paint(pen)
	} else {
		part("idle").Paint(pen)
	}
	part(b.season).Paint(pen)
	switch b.growth {
	case meadow.Bare:
	case meadow.Sown:
		part("sown").Paint(pen)
		cast.Crop.Idle(b.crop).Paint(pen.Move(24, -33).Turn(7).Zoom(0.24)) // on the label
	default:
		cast.Drawing{Kind: cast.Crop, ID: b.crop, Pose: string(b.growth)}.Paint(pen.Move(0, soilY))
	}
	if b.growth == meadow.Ripe {
		part("ripe").Paint(lit)
	}
}

// Beds appends the garden's beds, which go in front of the fox.
func Beds(to []vector.Placed, v core.View) []vector.Placed {
	still := Now(v)
	for i, b := range v.Meadow.Beds {
		to = append(to, vector.Placed{Picture: vector.Zoomed{Picture: still.Bed(b), Zoom: bedZoom}, X: firstBedX + bedStep*float64(i), Y: bedsY})
	}
	return to
}

// BedAt finds the bed at a place in the meadow. The tops of its plants, which reach over the fox's path, do not count.
func BedAt(v core.View, x, y float64) (bed int, found bool) {
	const above, below = 12, 4
	bed = int(math.Round((x - firstBedX) / bedStep))
	return bed, bed >= 0 && bed < len(v.Meadow.Beds) && y >= Path-above && y <= bedsY+below
}
