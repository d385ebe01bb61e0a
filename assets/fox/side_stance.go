package fox

import (
	"math"

	"foxling/assets/rig"
)

// The legs, in the order of a sideStance's paws.
const (
	legNearFore = iota
	legFarFore
	legNearHind
	legFarHind
)

// sideStance is every joint of the side view, facing right. Of its stance it
// uses the face, ears, tail, knot and lift; shift and squash leave the paws be.
type sideStance struct {
	stance
	yaw        float64    // 0 faces right, 90 us, 180 left and 270 away
	pitch      float64    // of the whole fox, nose down
	fore, hind float64    // how far chest and hips have sunk: 1 is on the ground
	long       float64    // added to the back's length
	over       float64    // 1 is belly up
	fluff      float64    // 1 is fur on end
	head       point      // from its place over the chest
	paws       [4]point   // from where each stands
	trailing   [7]float64 // each of an elder's tails, in degrees from the first
	aloft      bool       // there is no ground to take a shadow
}

// sideRest is the fox standing at ease.
func sideRest() sideStance {
	st := sideStance{stance: rest()}
	st.turned, st.tilt, st.look, st.tail, st.tailSize, st.earLeft, st.earRight = 1, -3, point{}, 0, 1, 14, 16
	return st
}

func (s *sideStance) joints() []*float64 {
	joints := []*float64{&s.yaw, &s.pitch, &s.fore, &s.hind, &s.long, &s.over, &s.fluff, &s.head.x, &s.head.y}
	for i := range s.paws {
		joints = append(joints, &s.paws[i].x, &s.paws[i].y)
	}
	for i := range s.trailing {
		joints = append(joints, &s.trailing[i])
	}
	return joints
}

func (s sideStance) towards(other sideStance, t float64) sideStance {
	s.stance = s.stance.towards(other.stance, t)
	rig.MixJoints(s.joints(), other.joints(), t)
	return s
}

// sweep lays both ears back.
func (s *sideStance) sweep(degrees float64) {
	s.earLeft += degrees
	s.earRight -= degrees
}

// sideScript gives the stance at any frame, whole or not, even before the first.
type sideScript func(g *figure, f float64) sideStance

// followed lets head, ears, scarf and tails trail the body's rise and fall.
func (script sideScript) followed(g *figure, f float64) sideStance {
	rise := func(lag float64) float64 {
		height := func(st sideStance) float64 { return st.lift - 14*(st.fore+st.hind) }
		return 14 * math.Tanh((height(script(g, f-lag))-height(script(g, f-lag-1)))/14)
	}
	tail := func(lag float64) float64 { return script(g, f-lag).tail + 1.1*rise(1+lag) }
	st := script(g, f)
	st.head.y += 0.4 * rise(0)
	st.droop(1.1 * rise(1))
	st.knot += 2.5 * rise(1)
	st.tail = tail(0)
	for i := range st.trailing {
		st.trailing[i] = tail(0.45*float64(i)) - st.tail
	}
	return st
}

// sideBones are a stance's joints on the ground's plan, before any yaw.
type sideBones struct {
	sideBuild
	hips, chest, chin point
	legs              [4]leg
}

// leg runs from shoulder or hip, through elbow or hock, to the ankle.
type leg struct{ root, joint, ankle point }

const (
	legAnkle = 7 // above the sole
	sideMid  = 4 // the middle of the back is so far ahead of the origin
)

func (g *figure) sideBones(st sideStance) sideBones {
	b := sideBones{sideBuild: g.Side}
	place := func(p point) point {
		p = point{p.x, p.y + b.Height}.turned(st.pitch)
		return point{p.x + sideMid, p.y - b.Height - st.lift*b.Spring}
	}
	low := 28 * b.Girth
	hips := point{st.shift - (b.Back+st.long)/2, -mix(b.Height, low, st.hind)}
	chest := point{st.shift + (b.Back+st.long)/2, -mix(b.Height, low, st.fore)}
	b.hips, b.chest = place(hips), place(chest)
	b.chin = place(chest.plus(19, -b.Neck)).add(st.head)
	for i, paw := range st.paws {
		root, home := chest.plus(-3, 8), b.Back/2-6
		if i >= legNearHind {
			root, home = hips.plus(-2, 7), -b.Back/2-12
		}
		if i%2 == 1 {
			root.x, home = root.x+17, home+23
		}
		root.y -= 14 * st.over
		ankle := place(point{home + paw.x, paw.y - legAnkle})
		ankle.y = min(ankle.y, -legAnkle-0.2*max(st.lift, 0))
		bone := (b.Height - 13) * 0.48
		if i >= legNearHind {
			bone *= 1.13
		}
		b.legs[i] = legReaching(place(root), ankle, bone)
	}
	return b
}

// legReaching bends two equal bones backwards. They stretch rather than leave
// the ankle short, and a joint that meets the ground rests on it.
func legReaching(root, ankle point, bone float64) leg {
	span := max(root.distance(ankle), 1)
	out := math.Sqrt(max(bone*bone-span*span/4, 0)) / span
	joint := root.towards(ankle, 0.5).plus((root.y-ankle.y)*out, (ankle.x-root.x)*out)
	joint.y = min(joint.y, -legAnkle-1)
	return leg{root, joint, ankle}
}

// mouthGrip is where the mouth holds a thing, from the middle of the skull.
var mouthGrip = point{27, 47}

// mouthGripAt is the same place on the ground's plan.
func (g *figure) mouthGripAt(st sideStance) point {
	return g.sideBones(st).chin.add(point{mouthGrip.x * st.turned * g.Head, (mouthGrip.y - chin) * g.Head}.turned(st.tilt))
}

// standing is the first frame of "stand", where side moves begin and end.
func (g *figure) standing() sideStance { return sideScript(standStance).followed(g, 0) }
