package garbage

import (
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

// The sheet's fur, and the shade under it.
const fur, furShade = 0xA6A947, 0x717433

// wornZoom takes a garment from the pet's head to the hero's.
const wornZoom = 0.25

// likeness is what makes the hero one fox and not another.
type likeness struct {
	fox.Look
	fox.Costume
	pattern uint32 // its tone
}

func (l likeness) paintFace(pen vector.Pen) {
	l.PaintMarks(pen, "garbage-chin-marks")
	l.PaintMarks(pen, "garbage-face-marks")
	wear(pen.Move(-2, -1.4).Zoom(wornZoom), l.Face, "skin")
}

func (l likeness) paintEyewear(pen vector.Pen) {
	wear(pen.Move(-7, -2).Scale(-0.35, wornZoom), l.Face, "arm")
	wear(pen.Move(2.5, -2).Scale(0.15, wornZoom), l.Face, "bridge")
	wear(pen.Move(9.5, -2).Scale(0.22, 0.28), l.Face, "right")
	wear(pen.Move(-2, -1.6).Zoom(0.3), l.Face, "left")
	wear(pen.Move(15, -4).Zoom(wornZoom), l.Face, "lip")
}

// paintHat also draws the markings of the brow, which sit on a hat's band, and the sprout, which comes through it.
func (l likeness) paintHat(pen vector.Pen, capped bool) {
	sprout := func(at vector.Pen, _ string) { l.PaintMarks(at.Zoom(1/wornZoom), "garbage-crown-marks") }
	switch hat := (cast.Drawing{Kind: cast.Wear, ID: l.Head, Pose: "front"}); {
	case l.Head != "" && hat.Exists():
		hat.PaintWith(inked(pen.Move(0, 1).Zoom(wornZoom)), sprout)
	case capped:
		l.PaintMarks(pen.Move(1, -19), "garbage-crown-marks")
	default:
		l.PaintMarks(pen.Move(0, -13), "garbage-crown-marks")
	}
	l.PaintMarks(pen.Move(3, -10), "garbage-brow-marks")
}

// paintNeckwear draws about the throat. What hangs loose swings with the cape.
func (l likeness) paintNeckwear(pen vector.Pen, swing float64) {
	pen = pen.Zoom(0.3)
	wear(pen.Turn(14+swing), l.Neck, "loose")
	wear(pen, l.Neck, "front")
}

// inked draws any colour in the screen's two, and never so dark that it is lost on the road.
func inked(pen vector.Pen) vector.Pen { return pen.Duotone(0x1D1D12, Bright) }

// wear draws a pose of a garment, with a dark edge that parts it from the fur.
func wear(pen vector.Pen, garment, pose string) {
	if garment == "" {
		return
	}
	drawing := cast.Drawing{Kind: cast.Wear, ID: garment, Pose: pose}
	for _, by := range [...][2]float64{{-3, 0}, {3, 0}, {0, -3}, {0, 3}} {
		drawing.Paint(pen.Move(by[0], by[1]).Tint(Dark, 1))
	}
	drawing.Paint(inked(pen))
}
