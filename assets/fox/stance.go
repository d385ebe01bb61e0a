package fox

import (
	"slices"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// eyes and mouth name drawings of the sheet.
type (
	eyes  string
	mouth string
)

const (
	eyesOpen     eyes = "eye-open"
	eyesPleading eyes = "eye-pleading"
	eyesHalf     eyes = "eye-half"
	eyesShut     eyes = "eye-shut"
	eyesHappy    eyes = "eye-happy"
	eyesAsleep   eyes = "eye-asleep"
	eyesSqueezed eyes = "eye-squeezed"
	eyesKeen     eyes = "eye-keen"
	eyesStar     eyes = "eye-star"
	eyesHeart    eyes = "eye-heart"
	eyesWide     eyes = "eye-wide"
	eyesFlat     eyes = "eye-flat"

	mouthSmile  mouth = "mouth-smile"
	mouthOpen   mouth = "mouth-open"
	mouthLaugh  mouth = "mouth-laugh"
	mouthSmall  mouth = "mouth-small"
	mouthFrown  mouth = "mouth-frown"
	mouthWobbly mouth = "mouth-wobbly"
	mouthGape   mouth = "mouth-gape"
	mouthFull   mouth = "mouth-full"
)

func (e eyes) open() bool {
	return slices.Contains([]eyes{eyesOpen, eyesPleading, eyesHalf, eyesKeen, eyesStar, eyesHeart, eyesWide, eyesFlat}, e)
}

// stance is the set of every joint for one frame. Angles are in degrees, clockwise.
type stance struct {
	shift, lift  float64 // of the whole fox: rightwards and upwards
	lean, squash float64
	curl         float64 // 0 sitting to 1 lying asleep
	tail         float64
	tailSize     float64
	knot         float64 // the angle of the scarf's ends
	left, right  arm
	feetUp       bool // the move paints the hind feet itself

	nod, tilt         float64 // the head's drop and angle
	cheeks            float64 // the head's own squash
	earLeft, earRight float64 // outwards from upright
	turned            float64 // of the face: 0 is at us, 1 three-quarters and -1 backwards
	faceShift         float64 // rightwards on the skull, chin and all
	look              point   // the shift of the features alone
	worry, flush      float64 // 0 to 1
	eyeSize           float64
	wink              float64 // the side whose eye is shut, or 0
	eyes              eyes
	mouth             mouth
}

// arm is a foreleg's curve from the shoulder. Its x runs outwards on either side.
type arm struct{ elbow, paw point }

var (
	armDown  = arm{point{22, -30}, point{14, -7}}
	armCheer = arm{point{52, -56}, point{68, -80}}
)

// bent tells whether the paw has left the ground.
func (a arm) bent() bool { return a.paw.y < -14 }

// high tells whether the arm passes in front of the head.
func (a arm) high() bool { return a.paw.y < -64 }

func (a arm) towards(b arm, t float64) arm {
	return arm{a.elbow.towards(b.elbow, t), a.paw.towards(b.paw, t)}
}

// rest is the fox sitting at ease.
func rest() stance {
	return stance{
		tail: 5, tailSize: 0.96, left: armDown, right: armDown,
		tilt: -7, earLeft: 18, earRight: 28, look: point{-3, 0},
		eyeSize: 1, eyes: eyesOpen, mouth: mouthOpen,
	}
}

// place moves the pen from the ground to the fox's seat.
func (s stance) place(pen vector.Pen) vector.Pen {
	return squashed(pen.Move(s.shift, -s.lift).Turn(s.lean), s.squash)
}

func (s stance) lying() bool { return s.curl >= 0.5 }

func (s *stance) joints() []*float64 {
	return []*float64{
		&s.shift, &s.lift, &s.lean, &s.squash, &s.curl, &s.tail, &s.tailSize, &s.knot,
		&s.nod, &s.tilt, &s.cheeks, &s.earLeft, &s.earRight, &s.turned, &s.faceShift, &s.look.x, &s.look.y, &s.worry, &s.flush, &s.eyeSize,
	}
}

// towards blends two stances. The drawings of the face swap halfway.
func (s stance) towards(other stance, t float64) stance {
	rig.MixJoints(s.joints(), other.joints(), t)
	s.left, s.right = s.left.towards(other.left, t), s.right.towards(other.right, t)
	if t >= 0.5 {
		s.eyes, s.mouth = other.eyes, other.mouth
	}
	return s
}

// breathing adds the sway of a living fox: the head trails the body by one
// frame, the ears by two and the tail by three.
func (s stance) breathing(f, period float64) stance {
	s.squash -= 0.018 * wave(f, period)
	s.nod -= 1.2 * wave(f-1, period)
	s.tilt += 1.6 * wave(f-1-period/4, period)
	s.droop(2.5 * wave(f-2, period))
	s.tail += 5 * wave(f-3, period)
	s.knot += 6 * wave(f-4, period)
	return s
}

// droop lets both ears fall outwards.
func (s *stance) droop(degrees float64) {
	s.earLeft += degrees
	s.earRight += degrees
}

// expression is a drawing of the eyes or of the mouth.
type expression interface{ putOn(*stance) }

func (e eyes) putOn(s *stance)  { s.eyes = e }
func (m mouth) putOn(s *stance) { s.mouth = m }

// showIf changes the eyes, the mouth or both while something holds.
func (s *stance) showIf(holds bool, face ...expression) {
	if holds {
		for _, e := range face {
			e.putOn(s)
		}
	}
}

// idleStart is Idle's first frame, where front moves begin and end.
func idleStart() stance { return rest().breathing(0, idleFrames) }

// bothArms gives the two arms one curve.
func (s *stance) bothArms(a arm) { s.left, s.right = a, a }

func anyArm(arm) bool { return true }

// leap adds a crouch, a jump between two frames and a landing.
func (s stance) leap(f, off, down, height float64) stance {
	s.lift += height * hop(f, off-0.5, down)
	s.squash += keys{{off - 5, 0}, {off - 1, 0.13}, {off, -0.07}, {off + 2, 0}, {down - 1, -0.04}, {down, 0.14}, {down + 2, -0.02}, {down + 3, 0}}.At(f)
	trail := keys{{off - 1, 0}, {off + 1, 20}, {down - 1, 0}, {down + 1, 18}, {down + 4, 0}}.At(f)
	s.droop(trail)
	s.knot += trail
	return s
}

// crouching gathers itself for what starts at a frame.
func (s stance) crouching(f, off, depth float64) stance {
	down := keys{{off - 5, 0}, {off - 2, 1}, {off - 1, 1}, {off + 1, 0}}.At(f)
	s.squash += depth * down
	s.nod += 30 * depth * down
	s.droop(140 * depth * down)
	return s
}
