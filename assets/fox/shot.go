package fox

import (
	"math"

	"foxling/assets/vector"
)

// shot is a pose being painted.
type shot struct {
	Pose
	figure    *figure
	pen       vector.Pen
	f, frames float64    // the frame, and the move's length
	side      sideStance // of a move that has a side script
}

func (p Pose) shot(pen vector.Pen, frames int) shot {
	g := p.figure()
	g.keepWithin(pen, moveRoom)
	return shot{Pose: p, figure: g, pen: pen.Zoom(g.Size), f: float64(p.Frame), frames: float64(frames)}
}

// fox paints a stance under the pose's blink, gaze, touch, refusal and weather.
func (s shot) fox(st stance) { s.foxHolding(st, nil) }

func (s shot) foxHolding(st stance, held func(vector.Pen)) {
	st = s.blinking(s.reacting(st))
	pen := s.pen.Tint(nightLight, 0.1*st.curl)
	if s.Rain && st.curl < 1 {
		s.paintSheltered(pen.Tint(rainLight, 0.06*(1-st.curl)), st, held)
		return
	}
	s.figure.paint(pen, st, held)
}

// entered is how far the move has eased in, from 0 to 1.
func (s shot) entered() float64 {
	if s.Enter <= 0 {
		return 1
	}
	return ease(float64(s.Enter), 0, EnterFrames+1)
}

// settled eases a stance out of Idle's first frame and back into it.
func (s shot) settled(st stance) stance {
	last := s.frames - 1
	return idleStart().towards(st, pulse(s.f, 0, 3, last-4, last))
}

// settledOnStage settles a stance, with its tail drawn in as far as the stage's edge demands.
func (s shot) settledOnStage(st stance) stance {
	const edge = 162
	for range 30 {
		if s.figure.tailSpread(st) <= edge {
			break
		}
		st.tail--
		st.tailSize -= 0.008
	}
	return s.settled(st)
}

// tailSpread is about how far to the side the tail's tip is, in the screen's units.
func (g *figure) tailSpread(st stance) float64 {
	if g.Elder {
		return g.Size * (math.Abs(st.shift) + math.Abs(st.lean) + (1+st.squash)*164*mix(st.tailSize, 1, 0.4))
	}
	tip, size := point{115, -135}.turned(st.tail), g.Tail*st.tailSize
	tip = point{(g.TailRoot.x + size*tip.x) * (1 + st.squash), g.TailRoot.y + size*tip.y}
	return g.Size * (st.shift + tip.turned(st.lean).x)
}

// unscaled is a pen in the screen's units, for what does not grow with the fox.
func (s shot) unscaled() vector.Pen { return s.pen.Zoom(1 / s.figure.Size) }

// fullSize undoes a kit's small scale, for what is the same size for every fox.
func (s shot) fullSize() shot {
	s.pen = s.pen.Zoom(stock().Size / s.figure.Size)
	return s
}

// riding is the ground's pen, moved along with the head by a share from 0 to 1.
func (s shot) riding(st stance, share float64) vector.Pen {
	head := s.figure.placeHead(s.pen, stance{}.towards(st, share))
	return head.Zoom(1/s.figure.Head).Move(0, -s.figure.onHead(0))
}

// atFace is a pen at the middle of the face.
func (s shot) atFace(st stance) vector.Pen {
	return s.figure.placeHead(s.pen, st).Move(st.look.x, st.look.y)
}

// foxKicking paints a sitting fox with each hind foot raised, from 0 on the ground to 1 with its sole showing.
func (s shot) foxKicking(st stance, left, right float64) {
	st.feetUp = max(left, right) > 0
	s.foxHolding(st, func(body vector.Pen) { s.figure.paintRaisedFeet(body, st, left, right) })
}

// tailForward paints the fox with its tail brought round, by a share from 0 to 1,
// to a root, angle and size that are given for a young fox.
func (s shot) tailForward(st stance, share float64, root point, angle, size float64) {
	if share == 0 {
		s.fox(st)
		return
	}
	g, own := s.figure, st
	size *= g.onHead(0) / stock().onHead(0)
	root.x *= g.Head * g.Head
	if !g.Elder {
		st.tailSize = 0
	}
	s.foxHolding(st, func(pen vector.Pen) {
		pen = g.unstretched(pen)
		if g.Elder { // the outermost of the seven
			at := point{0, -28}.towards(point{root.x + 14, root.y}, share)
			pen = pen.Move(at.x, at.y).Turn(mix(76, angle+37, share))
			g.paintMarkedTail(pen.Scale(mix(0.8, 1.3*size, share), mix(1, 1.05*size, share)), plume, 0.25)
			return
		}
		at := g.TailRoot.towards(root, share)
		pen = pen.Move(at.x, at.y).Turn(mix(own.tail, angle, share)).Zoom(mix(g.Tail*own.tailSize, size, share))
		pen.Move(-4, -1).Tint(g.tailCoat.Fur[shade], 1).Fade(share).Draw(g.part("tail")) // parts it from the fur behind
		g.paintMarkedTail(pen, raisedTail, 0)
	})
}
