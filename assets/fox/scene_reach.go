package fox

import (
	"math"

	"foxling/assets/vector"
)

// namedArms are what a paw may do beside reaching a place.
var namedArms = map[string]func(*figure) arm{
	"rest": func(*figure) arm { return armDown },
	"up":   (*figure).armHailing,
	"out":  func(*figure) arm { return arm{point{54, -46}, point{78, -54}} },
	"hip":  func(*figure) arm { return proudStance().left },
	"beg":  func(*figure) arm { return arm{point{40, -30}, point{15, -42}} },
}

// reach takes the nose, the tail and then each paw to its place.
func (p *player) reach(s *set) {
	if p.move != nil {
		return
	}
	if p.slot.Has("nose") {
		p.reachWithNose(s)
	}
	p.tuckTail(s.pen)
	for i, side := range [...]string{"left", "right"} {
		p.arms[i] = p.reachWithPaw(s, side, sides[i])
	}
}

// tuckTail raises and shrinks a single tail, up to a point, until it is within the scene's sides and top.
func (p *player) tuckTail(scene vector.Pen) {
	const side, top, steps = 158, 238, 40
	outside := func(edge point) bool {
		at := locate(scene, p.g.placeTail(p.g.place(p.ground, p.st), p.st).Move(edge.x, edge.y))
		return math.Abs(at.x) > side || at.y < -top
	}
	for i := 0; i < steps && !p.g.Elder && !p.st.lying() && (outside(point{113, -135}) || outside(point{117, -55})); i++ {
		p.st.tail -= 0.5
		p.st.tailSize *= 0.992
	}
}

// reachWithNose stretches and leans the body most of the way, and moves the head the rest, as far as it stays on the neck.
func (p *player) reachWithNose(s *set) {
	nose := func(in vector.Pen) point { return locate(in, p.place(p.home, "nose")) }
	from := nose(p.ground)
	goal := from
	for _, share := range p.slot.Shares("nose") {
		if share.Value != "rest" {
			to := locate(p.ground, s.place(p.home, p, share.Value))
			goal = goal.plus(share.Weight*(to.x-from.x), share.Weight*(to.y-from.y))
		}
	}
	g, lean := p.g, min(max(0.35*(goal.x-from.x), -22), 22)
	g.Body.y = min(max(g.Body.y+0.8*(goal.y-from.y)/g.Neck.y, 0.62), 1.6)
	p.st.lean, p.st.tilt = p.st.lean+lean, p.st.tilt-lean
	seat := g.place(p.ground, p.st)
	at, to := nose(seat), locate(seat, p.ground.Move(goal.x, goal.y))
	g.Neck.x += min(max(to.x-at.x, -40), 40) / g.Body.x
	p.st.nod += max(to.y-at.y, -10)
}

// reachWithPaw follows data-left or data-right or, failing that, data-paws, whose offsets the left paw mirrors.
func (p *player) reachWithPaw(s *set, name string, side float64) limb {
	shares, mirrored := p.slot.Shares(name), false
	if shares == nil {
		shares, mirrored = p.slot.Shares("paws"), side < 0
	}
	l, sum, half := limb{arm: armDown}, 0.0, p.body().Scale(side, 1)
	for _, share := range shares {
		var a arm
		if named := namedArms[share.Value]; named != nil {
			a = named(p.g)
		} else {
			goal := s.place(p.home, p, share.Value)
			if _, offset, _ := splitPlace(share.Value); mirrored {
				goal = goal.Move(-2*offset.x, 0)
			}
			a = p.g.armTo(locate(half, goal))
		}
		if sum += share.Weight; sum > 0 {
			l.arm = l.towards(a, share.Weight/sum)
		}
		l.open = l.open || share.Value == "up" && share.Weight > 0.5
	}
	if l.raised = l.paw.distance(armDown.paw) > 6; !l.raised && p.hanging() > 0 {
		l.arm, l.raised = namedArms["beg"](p.g), true
	}
	l.open = l.open || p.slot.Number("pads", 0) >= 0.5
	return l
}

// armTo bends the elbow outwards and downwards, the more the nearer that the paw is, and round the cheek to a paw above the eyes.
func (g *figure) armTo(paw point) arm {
	slack := 1 - 0.75*progress(g.Shoulder.distance(paw), 25, 70)
	elbow, eyes := g.Shoulder.towards(paw, 0.5).plus(17*slack, 15*slack), g.onHead(g.Eye.y)/g.Body.y
	elbow.x = mix(elbow.x, max(elbow.x, 105*g.Head/g.Body.x), progress(eyes-paw.y, 8, 45))
	return arm{elbow, paw}
}

// hanging is the lift that the hind legs are drawn for, or 0 while they are folded.
func (p *player) hanging() float64 {
	lift := p.st.lift
	if p.slot.Has("legs") {
		lift = 30 * p.slot.Number("legs", 0)
	}
	return onlyIf(lift, lift > airborne)
}
