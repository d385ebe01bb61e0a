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

// Lengths of an arm, from shoulder to paw, in the units of a scene that does not scale its fox.
const (
	easyReach    = 55 // past which the body follows the paw
	longestReach = 70 // past which the arm looks like a pole
)

// reach takes the body, the nose, the tail and then each paw to its place.
func (p *player) reach(s *set) {
	if p.move != nil {
		return
	}
	p.followPaws(s)
	if p.slot.Has("nose") {
		p.reachWithNose(s)
	}
	p.tuckTail(s.pen)
	p.reachWithPaws(s)
}

// followPaws leans and stretches the body towards a paw that is past easy reach, and ducks the head for one that is on it.
// Each goes only as far as it shortens the arms, so two paws that pull opposite ways leave the fox upright.
func (p *player) followPaws(s *set) {
	p.reachWithPaws(s)
	lengths := p.armLengths()
	if max(lengths[0], lengths[1]) <= easyReach || p.st.lying() {
		return
	}
	// pull is how far to move a joint, up to most either way. It tries a little, to see what the arms gain.
	pull := func(joint *float64, most float64) float64 {
		const little, stiffness = 0.05, 130
		before, gain := *joint, 0.0
		*joint += little * most
		p.reachWithPaws(s)
		for i, tried := range p.armLengths() {
			gain += max(lengths[i]-easyReach, 0) * (lengths[i] - tried) / little
		}
		*joint = before
		return most * math.Tanh(gain/stiffness)
	}
	const mostLean, mostStretch, tallest, lowestNod = 15, 0.4, 1.45, 14
	lean := pull(&p.st.lean, mostLean)
	stretch := pull(&p.g.Body.y, min(mostStretch, tallest-p.g.Body.y))
	nod := pull(&p.st.nod, max(lowestNod-p.st.nod, 0))
	p.st.lean, p.st.tilt = p.st.lean+lean, p.st.tilt-lean
	p.g.Body.y += max(stretch, 0)
	p.st.nod += max(nod, 0)
}

// reachWithPaws takes each paw to its place.
func (p *player) reachWithPaws(s *set) {
	p.arms = [2]limb{{arm: armDown}, {arm: armDown}}
	for i, side := range [...]string{"left", "right"} {
		p.arms[i] = p.reachWithPaw(s, side, sides[i])
	}
}

// armLengths are 0 for an arm that is not raised.
func (p *player) armLengths() (lengths [2]float64) {
	body := p.g.onBody(p.g.place(vector.Probe().Zoom(p.g.Size*p.g.InScene), p.st))
	at := func(on point) point { return locate(vector.Probe(), body.Move(on.x, on.y)) }
	for i, l := range p.arms {
		if l.raised {
			lengths[i] = at(p.g.shoulderFor(l.paw)).distance(at(l.paw))
		}
	}
	return lengths
}

// shoulderFor brings the shoulder round the chest after a paw that is on the body's other side.
func (g *figure) shoulderFor(paw point) point {
	return point{mix(g.Shoulder.x, 4, progress(-paw.x, 20, 70)), g.Shoulder.y}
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
	shoulder := g.shoulderFor(paw)
	slack := 1 - 0.75*progress(shoulder.distance(paw), 25, 70)
	elbow, eyes := shoulder.towards(paw, 0.5).plus(17*slack, 15*slack), g.onHead(g.Eye.y)/g.Body.y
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
