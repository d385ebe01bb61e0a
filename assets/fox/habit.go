package fox

import "foxling/assets/vector"

// Heights on the head, from the middle of the skull.
const (
	noseTop = 12
	crown   = -47
)

// settled eases a stance out of Idle's first frame and back into it.
func (s shot) settled(st stance) stance {
	last := s.frames - 1
	return rest().breathing(0, idleFrames).towards(st, ease(s.f, 0, 3)*(1-ease(s.f, last-4, last)))
}

// unscaled is a pen in the screen's units, for what does not grow with the fox.
func (s shot) unscaled() vector.Pen { return s.pen.Zoom(1 / s.figure.Size) }

// onHead is where a height on the head is while the fox sits bolt upright.
func (g *build) onHead(y float64) float64 { return g.Neck.y*g.Body.y + (y-chin)*g.Head }

// riding is the ground's pen, moved along with the head by a share from 0 to 1.
func (s shot) riding(st stance, share float64) vector.Pen {
	head := s.figure.placeHead(s.pen, stance{}.towards(st, share))
	return head.Zoom(1/s.figure.Head).Move(0, -s.figure.onHead(0))
}

// watch turns the face, head and ears towards a point.
func (s shot) watch(st stance, at point) stance {
	across := min(max(at.x/90, -1), 1)
	down := min(max((at.y-s.figure.onHead(0))/70, -1), 1)
	st.look, st.tilt = point{9 * across, 5 * down}, 8*across*down
	st.nod += 4 * max(down, 0)
	st.earLeft, st.earRight = 16-8*across, 18+8*across
	st.eyeSize = 1.12
	return st
}

// leap adds a crouch, a jump between two frames and a landing.
func (s stance) leap(f, off, down, height float64) stance {
	s.lift += height * arc(progress(f, off-0.5, down))
	s.squash += keys{{off - 5, 0}, {off - 1, 0.13}, {off, -0.07}, {off + 2, 0}, {down - 1, -0.04}, {down, 0.14}, {down + 2, -0.02}, {down + 3, 0}}.at(f)
	trail := keys{{off - 1, 0}, {off + 1, 20}, {down - 1, 0}, {down + 1, 18}, {down + 4, 0}}.at(f)
	s.droop(trail)
	s.knot += trail
	return s
}
