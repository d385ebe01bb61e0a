package fox

import (
	"cmp"

	"foxling/assets/vector"
)

// paint draws those parts of the fox that belong in a slot: a part that has no slot goes with the one under it.
func (p *player) paint(pen vector.Pen, slot string, layers map[string]bool) {
	g, st := p.g, p.st
	pen = pen.Towards(p.ground, 1)
	if p.slot.Has("tint") {
		pen = pen.ColouredAs(p.ground)
	}
	whole := p.move != nil || st.lying() || p.slot.Number("back", 0) >= 0.5
	switch {
	case whole && slot != "fox":
		return
	case p.move != nil:
		p.paintMove(pen)
		return
	case slot == "fox":
		g.paintSeatShadow(pen.Fade(p.slot.Number("shadow", 1)), st)
	}
	switch {
	case st.lying():
		g.paint(pen, st, nil)
	case whole:
		p.paintBack(pen.Dye(g.coat))
	default:
		p.paintSitting(pen.Dye(g.coat), slot, layers)
	}
}

func (p *player) paintMove(pen vector.Pen) {
	s := *p.move
	s.pen = pen.Towards(p.ground, 1)
	if p.slot.Has("bare") && moves[s.Move].script != nil {
		s.sideFox(s.side)
	} else {
		s.paint()
	}
}

func (p *player) paintSitting(pen vector.Pen, slot string, layers map[string]bool) {
	g, st := p.g, p.st
	slotFor := func(part, under string) string { return cmp.Or(onlyIf(part, layers[part]), under) }
	head := slotFor("head", "fox")
	arms := slotFor("arms", head)
	seat := g.place(pen, st)
	body := g.onBody(seat.Move(6*st.curl, 0).Scale(1+0.3*st.curl, 1-0.3*st.curl))
	if slot == slotFor("tail", "fox") && st.tailSize > 0 {
		g.paintTails(seat.Turn(onlyIf(-0.6*st.lean, g.Elder)), st)
	}
	if slot == "fox" {
		trunk := st
		left, right := p.slot.Number("foot-left", 0), p.slot.Number("foot-right", 0)
		trunk.lift = p.hanging()
		trunk.feetUp = max(left, right) > 0 && trunk.lift == 0
		trunk.left, trunk.right = onlyIf(armCheer, p.arms[0].raised), onlyIf(armCheer, p.arms[1].raised) // a bent arm leaves out the foreleg
		g.paintBody(body, trunk)
		if trunk.feetUp {
			g.paintRaisedFeet(body, trunk, left, right)
		}
	}
	p.eachLimb(body, slot == arms, func(half vector.Pen, l limb) {
		if !l.high() {
			g.paintReaching(half, l.arm)
		}
	})
	if slot == head {
		g.paintHead(g.placeHead(pen, st), st)
	}
	p.eachLimb(body, slot == arms, func(half vector.Pen, l limb) {
		if l.high() {
			g.paintReaching(half, l.arm)
		}
	})
	p.eachLimb(body, slot == slotFor("paws", arms), p.paintPaw)
}

func (p *player) paintPaw(half vector.Pen, l limb) { p.g.paintPawAs(half, l.arm, l.open) }

// eachLimb paints the raised arms, if they belong here, each with the body's pen mirrored to its side.
func (p *player) eachLimb(body vector.Pen, here bool, paint func(vector.Pen, limb)) {
	for i, l := range p.arms {
		if here && l.raised {
			paint(body.Scale(sides[i], 1), l)
		}
	}
}

// paintBack draws the sitting fox from behind. An elder's tails stay beyond it, or they would hide it.
func (p *player) paintBack(pen vector.Pen) {
	g, st := p.g, p.st
	seat := g.place(pen, st)
	body := g.onBody(seat)
	if g.Elder {
		g.paintFan(seat, st)
	}
	p.eachLimb(body, true, p.g.paintLimb)
	for _, side := range sides {
		g.paintFoot(body.Scale(side, 1), true)
	}
	g.paintPatterned(body, "back")
	g.paintMarks(body, "body-marks")
	if g.Collar == "scarf" {
		body.Draw(g.part("collar"))
	}
	g.neckwear.draw(g.throat(body, g.Body.y/g.Body.x), "band")
	g.paintWingsOnBack(body, st)
	g.paintNape(g.placeHead(pen, st), st)
	if !g.Elder {
		g.paintTail(seat.Move(-0.8*g.TailRoot.x, 0), stance{tail: st.tail + 18, tailSize: 0.9 * st.tailSize})
	}
}

func (g *figure) paintLimb(half vector.Pen, l limb) {
	g.paintReaching(half, l.arm)
	g.paintPawAs(half, l.arm, false)
}

// paintReaching paints an arm from the shoulder that its paw has brought round.
func (g *figure) paintReaching(half vector.Pen, a arm) { g.paintArmFrom(half, g.shoulderFor(a.paw), a) }
