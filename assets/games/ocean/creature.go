package ocean

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// CreatureFrames is the length of every Creature's loop.
const CreatureFrames = 8

// Temper is what a creature is about.
type Temper int

// The tempers. A log has only the first, and a turtle or a jelly is Roused or else AtEase.
const (
	AtEase Temper = iota
	Wary          // a puffer begins to swell, and a pike takes aim
	Roused        // a turtle hides, a puffer bristles, a pike darts and a jelly stings
	Spent
)

// Creature is a dream's own creature or hazard. A Kind that is not known paints nothing.
type Creature struct {
	Kind   string // "turtle", "log", "puffer", "pike" or "jelly"
	Temper Temper
	Frame  int
}

// Paint implements vector.Picture.
func (c Creature) Paint(pen vector.Pen) {
	t := rig.Phase(c.Frame, CreatureFrames)
	switch c.Kind {
	case "turtle":
		paintTurtle(pen, c.Temper, t)
	case "log":
		paintLog(pen, t)
	case "puffer":
		paintPuffer(pen, c.Temper, t)
	case "pike":
		paintPike(pen, c.Temper, t)
	case "jelly":
		paintJelly(pen, c.Temper, t)
	}
}

func paintTurtle(pen vector.Pen, temper Temper, t float64) {
	if temper == Roused {
		pen = pen.Turn(7 * rig.Wave(t))
		pen.Draw(creaturePart("turtle-shell"))
		pen.Move(26, 1).Draw(creaturePart("turtle-peek"))
		pen.Zoom(1.08 + 0.05*rig.Wave(t+0.25)).Draw(creaturePart("turtle-guard"))
		return
	}
	flipper := creaturePart("turtle-flipper")
	pen = pen.Turn(2 * rig.Wave(t))
	pen.Tint(0x2F7A5C, 0.4).Move(22, 16).Turn(-24 + 26*rig.Wave(t-0.15)).Zoom(0.85).Draw(flipper)
	pen.Move(-24, 15).Turn(22 + 18*rig.Wave(t+0.4)).Zoom(0.75).Draw(flipper)
	head := pen.Move(31+1.5*rig.Wave(t+0.25), 2).Turn(4*rig.Wave(t-0.1) - 6)
	head.Draw(creaturePart("turtle-head"))
	head.Move(14, -6).Zoom(0.66).Draw(speciesPart("eye-calm"))
	pen.Draw(creaturePart("turtle-shell"))
	pen.Move(12, 20).Turn(30 * rig.Wave(t)).Draw(flipper)
}

func paintLog(pen vector.Pen, t float64) {
	pen = pen.Turn(3 * rig.Wave(t))
	pen.Move(-14, -33).Turn(20 + 16*rig.Wave(t-0.2)).Draw(creaturePart("log-leaf"))
	pen.Draw(creaturePart("log"))
	pen.Move(55+9*t, 0).Scale(1, 0.9+0.4*t).Fade(1 - t).Draw(creaturePart("log-foam"))
}

// paintPuffer leaves the tail bare of spines, as that is the way to take it.
func paintPuffer(pen vector.Pen, temper Temper, t float64) {
	eye, mouth, girth, spines := "eye-calm", "puffer-calm", point{0.98, 0.86}, 0.4
	switch temper {
	case Wary:
		eye, mouth, girth, spines = "eye-sly", "puffer-cross", point{1.02, 1.02}, 0.75
	case Roused:
		eye, mouth, girth, spines = "eye-fierce", "puffer-cross", point{1.1, 1.17}, 1.15+0.12*rig.Wave(t+0.25)
	case Spent:
		eye, girth, spines = "eye-drowsy", point{1, 0.74}, 0.25
	}
	pen = pen.Turn(2.5*rig.Wave(t)).Scale(girth.x, girth.y)
	pen.Move(-30, 0).Turn(14 * rig.Wave(t-0.2)).Draw(creaturePart("puffer-tail"))
	for angle := -110.0; angle <= 110; angle += 22 {
		pen.Scale(1, 0.94).Turn(angle).Move(31, 0).Zoom(spines).Draw(creaturePart("puffer-spine"))
	}
	pen.Draw(creaturePart("puffer-body"))
	pen.Draw(creaturePart(mouth))
	pen.Move(16, -7).Scale(1.05/girth.x, 1.05/girth.y).Draw(speciesPart(eye))
	pen.Move(-4, 9).Turn(26 * rig.Wave(t+0.2)).Draw(creaturePart("puffer-fin"))
}

func paintPike(pen vector.Pen, temper Temper, t float64) {
	eye, mouth, bend, beat := speciesPart("eye-sly"), "pike-shut", 0.0, 4.0
	switch temper {
	case Wary: // coiled and trembling
		eye, bend, beat = speciesPart("eye-fierce"), 34, 7
		pen = pen.Move(1.5*rig.Wave(2*t)-3, 0).Scale(0.9, 1.08)
	case Roused:
		eye, mouth, beat = speciesPart("eye-fierce"), "pike-jaws", 18
		paintStreaks(pen.Move(-24, 0), t)
		pen = pen.Scale(1.08, 0.94)
	case Spent:
		eye, mouth, bend = foxPart("eye-spiral"), "pike-panting", -28
		pen = pen.Turn(9+3*rig.Wave(t)).Tint(0xC4D4E8, 0.35)
	}
	pen.Move(-45, 0).Turn(bend + beat*rig.Wave(t-0.2)).Draw(creaturePart("pike-tail"))
	pen.Turn(1.5 * rig.Wave(t-0.3)).Draw(creaturePart("pike-fins"))
	pen.Draw(creaturePart("pike-body"))
	pen.Draw(creaturePart(mouth))
	pen.Move(22, -8).Zoom(0.85).Draw(eye)
	pen.Move(4, 15).Turn(14 * rig.Wave(t+0.15)).Draw(creaturePart("pike-fin"))
}

// paintJelly draws it upright, facing the viewer.
func paintJelly(pen vector.Pen, temper Temper, t float64) {
	face := "jelly-calm"
	pen.Draw(creaturePart("jelly-glow"))
	if temper == Roused {
		face = "jelly-stinging"
		scatterBolts(pen, t, 8, 1.1)
		pen = pen.Tint(0xFFF8C0, 0.25+0.15*rig.Wave(t))
	} else {
		scatterBolts(pen.Fade(0.8), t, 3, 0.55)
	}
	for i, x := range [...]float64{-26, -17, 17, 26, -7, 7} {
		link, links, at := "jelly-strand", 7, pen.Move(x, 13)
		if i >= 4 {
			link, links = "jelly-frill", 6
		}
		for j := range links {
			at = at.Turn(20 * rig.Wave(t-0.22*float64(j)+0.08*float64(i)))
			at.Draw(creaturePart(link))
			at = at.Move(0, 7).Zoom(0.9)
		}
	}
	pulse := 0.06 * rig.Wave(t)
	bell := pen.Scale(1+pulse, 1-pulse)
	bell.Draw(creaturePart("jelly-bell"))
	bell.Draw(creaturePart(face))
}

// scatterBolts rings a body with sparks, each of which takes the next one's place in a loop.
func scatterBolts(pen vector.Pen, t float64, count int, size float64) {
	for i := range count {
		pen.Turn(360*(float64(i)+t)/float64(count)).Move(37, 0).Zoom(size).Draw(creaturePart("bolt"))
	}
}

// Dart is one arrowhead, about 20 units across and pointing along +X, of the line that a pike will take.
type Dart struct{}

// Paint implements vector.Picture.
func (Dart) Paint(pen vector.Pen) { pen.Draw(creaturePart("dart")) }

// Daze is the stars that circle over whatever is stunned. It loops in CreatureFrames.
type Daze struct{ Frame int }

// Paint implements vector.Picture.
func (d Daze) Paint(pen vector.Pen) { paintHalo(pen, rig.Phase(d.Frame, CreatureFrames)) }
