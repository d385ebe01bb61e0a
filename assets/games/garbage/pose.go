package garbage

import "foxling/assets/vector"

// leg holds the turns at its two joints; 0 hangs straight down.
type leg struct{ hip, knee float64 }

// pose is one drawing of the hero. Angles are in degrees clockwise from rest.
type pose struct {
	lift, stretch                float64 // in units, and as a fraction of his length
	pitch, nod, ears, tail, cape float64
	wind                         beat   // ripples the cape
	fore, hind                   [2]leg // far, then near
	eyes, mouth                  string // drawings on the sheet
}

func (p pose) paint(pen vector.Pen, h Hero) {
	like := likenessOf(h.Look)
	if h.Move != Cheer {
		like.KeepEarsWithin(pen, earRoom)
	}
	pen = pen.Move(-2, 9.5-p.lift).Turn(p.pitch).Scale(0.95+p.stretch, 0.95-p.stretch)
	pen = pen.Dye(vector.Dyes{fur: like.TwoTone()[0], furShade: like.TwoTone()[1]})
	far := pen.Tint(Dark, 0.3)
	p.hind[0].paint(far.Move(-6, 3), like)
	p.fore[0].paint(far.Move(11, 3), like)
	like.paintTail(pen.Move(-11, -2.5).Turn(p.tail).Zoom(0.92 * like.Build().Tail))
	pen.Draw(heroPart("body"))
	p.hind[1].paint(pen.Move(-9, 3.5), like)
	p.fore[1].paint(pen.Move(7, 3.5), like)
	like.paintOwn(pen, "garbage-body-pattern")
	if h.Outfit == Vest {
		pen.Draw(heroPart("vest"))
	} else {
		cape := pen.Move(7, -6).Turn(p.cape).Scale(1+0.07*p.wind.swing(0), 1+0.1*p.wind.swing(0.25))
		cape.Draw(heroPart("cape"))
		like.PaintMarks(cape, "garbage-cape-pattern")
	}
	head := pen.Move(13, -6).Turn(p.nod).Move(2, -8)
	like.paintWing(pen.Move(0, -7).Turn(30 + p.cape/2))
	like.paintMane(head.Zoom(like.Build().Head))
	if h.Outfit != Vest {
		pen.Move(1, 2).Draw(heroPart("badge"))
	}
	like.paintNeckwear(pen.Move(12, -4.5), p.cape)
	if h.Sack {
		head.Move(13, 7).Turn(-p.pitch - p.nod - p.ears/2 - 8).Draw(heroPart("sack"))
	}
	p.paintHead(head.Zoom(like.Build().Head), h, like)
}

func (p pose) paintHead(pen vector.Pen, h Hero, like likeness) {
	like.paintEar(pen.Move(6, -10).Turn(14-p.ears*0.2).Scale(0.85, 0.92), 1, -0.2*p.ears)
	nearEar := pen.Move(-8, -9).Turn(p.ears - 14)
	if !like.HangingEars() {
		like.paintEar(nearEar, -1, -p.ears)
	}
	pen.Draw(heroPart("head"))
	like.paintOwn(pen, "garbage-head-pattern")
	// The fox's own hat takes the place of the cap, and what it wears on its face that of the mask.
	capped, masked := h.Outfit == Vest && h.Look.Head == "", h.Outfit != Vest && h.Look.Face == ""
	if masked {
		pen.Draw(heroPart("mask"))
	}
	like.paintFace(pen)
	like.paintHair(pen, capped)
	if like.HangingEars() {
		like.paintEar(nearEar, -1, -p.ears)
	}
	if capped {
		pen.Draw(heroPart("cap"))
		like.PaintMarks(pen, "garbage-cap-pattern")
	}
	like.paintEyes(pen, p.eyes, masked || like.Masked())
	if h.Sack {
		p.mouth = "smile"
	}
	pen.Draw(heroPart(p.mouth))
	like.paintEyewear(pen)
	like.paintHat(pen, capped)
}

func (l leg) paint(pen vector.Pen, like likeness) {
	pen = pen.Turn(l.hip)
	pen.Move(0, 6).Turn(l.knee).Draw(heroPart("paw"))
	pen.Draw(heroPart("thigh"))
	like.paintOwn(pen, "garbage-thigh-pattern")
}
