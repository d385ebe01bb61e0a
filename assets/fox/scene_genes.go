package fox

import (
	"strings"

	"foxling/assets/vector"
)

// loosePart is a part of the fox that a scene shows by itself. A scene has its own drawing of the plain one.
type loosePart struct {
	shaped func(*figure) bool // whether the genes make it unlike the plain one
	paint  func(*figure, vector.Pen)
}

// looseParts are what the slots "plain PART" and "own PART" may name.
var looseParts = map[string]loosePart{
	"tail": {
		func(g *figure) bool { return g.has(raisedTail) },
		func(g *figure, pen vector.Pen) { g.paintMarkedTail(pen.Zoom(Costume{g}.TailSize()), raisedTail, 0) },
	},
	"long-tail": { // for a gag that needs its tip where the plain one's is. A short tail swells to reach it.
		func(g *figure) bool { return g.has(raisedTail) },
		func(g *figure, pen vector.Pen) {
			root, own, plain := point{}, g.tail.tip(), tailVariant{}.tip()
			g.paintMarkedTail(pen.Turn(heading(root, plain)-heading(root, own)).Zoom(root.distance(plain)/root.distance(own)), raisedTail, 0)
		},
	},
	"left-ear":  looseEar(-1),
	"right-ear": looseEar(1),
	"trunk":     {func(g *figure) bool { return g.has("flank-pattern") }, (*figure).paintLooseTrunk},
	"ball": {
		func(g *figure) bool { return g.has("rolled-pattern") },
		func(g *figure, pen vector.Pen) { g.paintMarks(pen, "rolled-pattern") },
	},
	"face": {func(g *figure) bool { return g.instead != nil }, (*figure).paintLooseFace}, // only genes make that map
	"wing": {
		func(g *figure) bool { return g.has("wing-marks") },
		func(g *figure, pen vector.Pen) { g.paintMarks(pen, "wing-marks") },
	},
}

// looseEar is drawn as a right ear, about its base. One that would hang is pricked up, to show over what hides the head.
func looseEar(side float64) loosePart {
	return loosePart{
		func(g *figure) bool { return g.ears.on(side).Front != "" || g.patternedEar(side) },
		func(g *figure, pen vector.Pen) {
			e := g.ears.on(side)
			if g.ears.Hangs {
				pen = pen.Scale(-1, 1).Turn(-90 - heading(point{}, e.Tip.At))
			}
			pen = g.earPen(pen, side)
			pen.Draw(g.part(e.front()))
			g.paintMarks(e.marked(pen), "ear-marks")
		},
	}
}

// paintLooseTrunk draws the side view's trunk about the hips, with the chest 60 to the right.
func (g *figure) paintLooseTrunk(pen vector.Pen) {
	v := sideView{g: g, pen: pen}
	v.chest, v.Girth, v.along = point{60, 0}, 1, 1
	v.paintBarrel()
	v.paintFlankPattern()
}

// paintLooseFace draws the head about the middle of the skull, happy and with nothing on.
func (g *figure) paintLooseFace(pen vector.Pen) {
	g.outfit = outfit{}
	st := rest()
	st.eyes, st.mouth = eyesHappy, mouthSmile
	g.paintHead(pen, st)
}

// fillLoose paints the slot "plain PART" or "own PART". Only one of the two shows for any fox.
// An "own" slot with children paints them in place of the part.
func (s *set) fillLoose(pen vector.Pen, slot *vector.Node) {
	which, name, _ := strings.Cut(slot.Text("slot"), " ")
	part, known := looseParts[name]
	if !known {
		return
	}
	g := s.figure()
	if (which == "own") != part.shaped(g) {
		return
	}
	if which == "own" && slot.Empty() {
		part.paint(g, pen.Dye(g.coat))
		return
	}
	slot.PaintInside(pen, s.director())
}
