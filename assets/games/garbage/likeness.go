package garbage

import (
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

// The sheet's fur, and the shade under it.
const (
	fur      = 0xA6A947
	furShade = 0x717433
)

// coats tell foxes apart by how light they are. None is as dark as a rat.
var coats = map[string]vector.Dyes{
	"arctic": {fur: 0xC3C752, furShade: 0x9DA044},
	"golden": {fur: 0xB7BB4D, furShade: 0x84873A},
	"dusk":   {fur: 0xAAAD48, furShade: 0x5F612A},
	"silver": {fur: 0x999C42, furShade: 0x4A4B23},
	"tide":   {fur: 0x8E903D, furShade: 0x555728},
	"moss":   {fur: 0x888A3B, furShade: 0x5F612A},
	"ember":  {fur: 0x7F8137, furShade: 0x4A4B23},
	"shadow": {fur: 0x727433, furShade: 0xA6A947},
}

// wornZoom takes a garment from the pet's head to the hero's.
const wornZoom = 0.25

// likeness is what makes the hero one fox and not another.
type likeness struct {
	fox.Look
	coat       vector.Dyes
	head, tail float64 // sizes
}

func likenessOf(look fox.Look) likeness {
	l := likeness{Look: look, head: 1, tail: 1}
	switch look.Stage {
	case "kit":
		l.Coat, l.head, l.tail = "", 1.1, 0.75
	case "young":
		l.Coat = ""
	case "grown", "elder":
		l.tail = 1.1
	}
	l.coat = coats[l.Coat]
	return l
}

// marked reports whether it has a coat's marking, as its own or by birth.
func (l likeness) marked(coat string) bool { return l.Coat == coat || l.Trait == coat }

func (l likeness) mark(pen vector.Pen, coat, drawing string) {
	if l.marked(coat) {
		pen.Draw(heroPart(drawing))
	}
}

func (l likeness) paintTail(pen vector.Pen) {
	pen.Draw(heroPart("tail"))
	l.mark(pen, "dusk", "rings")
	l.mark(pen, "ember", "flame")
}

func (l likeness) paintEar(pen vector.Pen) {
	pen.Draw(heroPart("ear"))
	l.mark(pen, "arctic", "tuft")
}

func (l likeness) paintFace(pen vector.Pen) {
	if l.Stage == "elder" {
		pen.Draw(heroPart("beard"))
	}
	l.mark(pen, "silver", "bandit")
	l.mark(pen, "red", "freckles")
	l.mark(pen, "tide", "waves")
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
	sprout := func(at vector.Pen, _ string) { l.mark(at.Zoom(1/wornZoom), "moss", "sprout") }
	switch hat := (cast.Drawing{Kind: cast.Wear, ID: l.Head, Pose: "front"}); {
	case l.Head != "" && hat.Exists():
		hat.PaintWith(inked(pen.Move(0, 1).Zoom(wornZoom)), sprout)
	case capped:
		l.mark(pen.Move(1, -19), "moss", "sprout")
	default:
		l.mark(pen.Move(0, -13), "moss", "sprout")
	}
	brow, apart := pen.Move(3, -10), 0.0
	if l.marked("golden") && l.marked("shadow") {
		apart = 4.5
	}
	l.mark(brow.Move(-apart, 0), "golden", "sun")
	l.mark(brow.Move(apart, 0), "shadow", "moon")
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
