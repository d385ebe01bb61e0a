package fox

import "foxling/assets/vector"

const (
	ashamedFrames = 24
	poopAt        = -108 // to the left of the fox
)

// poop strains, starts at the result and hides behind its paws.
func (s shot) poop() {
	const plop = 7
	strain := rest()
	strain.squash, strain.nod, strain.tilt, strain.look = 0.04+0.008*s.f, 5, 0, point{0, 2}
	strain.shift = 1.5 * wave(s.f+0.5, 2)
	strain.tailSize = 0.8
	strain.tail, strain.worry, strain.flush, strain.cheeks = 12, -0.9, 0.8, 0.04
	strain.eyes, strain.mouth = eyesSqueezed, mouthWobbly
	strain.droop(26)

	start := rest()
	start.squash = keys{{plop, -0.1}, {plop + 3, 0.04}, {plop + 5, 0}}.At(s.f)
	start.look, start.eyeSize, start.mouth, start.worry = point{-8, 2}, 1.15, mouthSmall, 0.6
	start.droop(-8)

	st := rest().towards(strain, ease(s.f, -1, 3)).towards(start, ease(s.f, plop-1, plop+0.5))
	st = st.towards(cringing(s.f-s.frames, 0), ease(s.f, 11, s.frames))

	out := progress(s.f, plop-1, plop+3)
	heap := s.pen.Move(mix(-30, poopAt, out), 0).Zoom(mix(0.4, 1, out))
	past := out > 0.6 // the body, and so in front of an elder's tails
	if past {
		s.fox(st)
	}
	if out > 0 {
		paintPoop(heap, 22*arc(out), keys{{plop + 2, -0.1}, {plop + 3, 0.22}, {plop + 5, -0.08}, {plop + 7, 0}}.At(s.f))
	}
	if !past {
		s.fox(st)
	}
	effort := hop(s.f, 0, plop)
	for _, side := range sides {
		s.pen.Scale(side, 1).Move(-58, -182-s.figure.taller()).Turn(55).Zoom(1.2 * effort).Draw(prop("strain"))
	}
	s.stink(s.f-s.frames, ease(s.f, 10, s.frames))
}

// cringing hides behind its paws, and steals a look at the poop once a loop.
func cringing(f float64, distress int) stance {
	st := rest()
	st.tilt, st.nod, st.earLeft, st.earRight, st.look = 8, 3, 60, 48, point{5, 2}
	st.tail, st.tailSize, st.worry, st.flush = 16, 0.78, 1, 1
	st.eyes, st.mouth = eyesSqueezed, mouthWobbly
	fidget := 2 * wave(f, 6)
	st.left = arm{point{42, -34}, point{21, -60 + fidget}}
	st.right = arm{point{46, -34}, point{27, -58 - fidget}}
	peek := keys{{9, 0}, {12, 1}, {18, 1}, {21, 0}}.At(f)
	st.look.x -= 11 * peek
	st.tilt -= 9 * peek
	st.earLeft -= 14 * peek
	st.showIf(peek > 0.5, eyesPleading)
	return st.breathing(f, ashamedFrames/2).distressed(f, distress)
}

func (s shot) ashamed() {
	st := cringing(s.f, s.Distress)
	s.fox(st)
	s.weep(st)
	paintPoop(s.pen.Move(poopAt, 0), 0, 0.02*wave(s.f, 12))
	s.stink(s.f, 1)
	t := cycle(s.f, 12)
	s.pen.Move(-68-6*t, -140-s.figure.taller()+22*t*t).Turn(20).Zoom(1.15 * swell(t)).Draw(prop("drop"))
}

func paintPoop(pen vector.Pen, lift, squash float64) {
	paintShadow(pen, 32)
	squashed(pen.Move(0, -lift), squash).Draw(prop("poop"))
}

func (s shot) stink(f, strength float64) {
	for i, x := range [...]float64{-20, 14, -4} {
		t := cycle(f+float64(4*i), 12)
		wisp := s.pen.Move(poopAt+x+2*wave(t, 1), -50-30*t).Scale(0.8+0.4*wave(t, 0.5), 1)
		wisp.Fade(strength * swell(t)).Draw(prop("stink"))
	}
}

// clean sweeps the poop away in a cloud of dust.
func (s shot) clean() {
	glad := rest().breathing(s.f-12, idleFrames)
	glad.look.x = keys{{6, -8}, {11, -3}}.At(s.f)
	glad.showIf(s.f > 7, eyesHappy)
	s.fox(cringing(0, 0).towards(glad, ease(s.f, 0, 8)))
	s.stink(s.f, 1-ease(s.f, -1, 3))

	swept := ease(s.f, 2, 7)
	paintPoop(s.pen.Move(poopAt-44*swept, 0).Zoom(1-swept), 30*swept, 0)
	x := keys{{0, -72}, {2, -62}, {5, -122}, {7, -92}, {9, -132}}.At(s.f)
	swing := keys{{0, -6}, {2, -16}, {5, 26}, {7, -6}, {9, 24}}.At(s.f)
	s.pen.Move(x, -4).Turn(swing).Zoom(keys{{-1, 0}, {1, 1}, {9, 1}, {12, 0}}.At(s.f)).Draw(prop("broom"))
	for i, at := range [...]point{{-136, -12}, {-152, -32}, {-118, -8}} {
		t := progress(s.f, float64(2+i), float64(9+i))
		s.pen.Move(at.x-6*t, at.y-14*t).Turn(-30 * t).Zoom(arc(t)).Draw(prop("puff"))
	}
	sparkles(s.pen, progress(s.f, 4, 12.5), point{-112, -52}, point{-150, -76}, point{-84, -20}, point{-146, -18})
}
