package fox

import "foxling/assets/vector"

const (
	eggFrames = 24
	eggSize   = 1.15
	peekFrame = 12 // of the hatch: the head comes out
	leapFrame = 25 // the shell bursts
)

func (s shot) paintEgg(pen vector.Pen) {
	s.paintShell(pen, "egg")
	s.paintHint(pen.Move(-2, -44))
}

// nested paints the nest around whatever inside draws, rocked and squashed.
func (s shot) nested(rock, squash float64, inside func(vector.Pen)) {
	pen := s.pen.Zoom(eggSize)
	paintShadow(pen, 72)
	pen.Draw(prop("nest-back"))
	inside(squashed(pen.Move(0, -4).Turn(rock+7*s.refusalSwing(0)+13*s.touchSwing(0)), squash+0.05*s.touchSwing(-1)))
	pen.Draw(prop("nest-front"))
}

func (s shot) egg() {
	s = s.fullSize()
	burst := progress(s.f, 3, 17)
	s.nested(-3+1.5*wave(s.f, s.frames)+9*arc(burst)*wave(s.f-3, 7), 0.02*wave(s.f+2, 12), s.paintEgg)
	sparkles(s.pen, progress(s.f, 9, 24), point{-78, -108}, point{74, -128}, point{84, -78})
}

func (s shot) hatch() {
	s = s.fullSize()
	kit := Look{Stage: "kit", Trait: s.Trait, Features: s.Features, Genes: s.Genes}.figure()
	kit.room, kit.earRoom = s.figure.room, s.figure.earRoom
	s.figure = kit
	switch {
	case s.f < peekFrame:
		s.crack()
	case s.f < leapFrame:
		s.peekFromShell()
	default:
		s.leapFromShell()
	}
	scatterShell(s.pen.Move(0, -85), progress(s.f, peekFrame-1, peekFrame+6), 0.8)
	scatterShell(s.pen.Move(0, -45), progress(s.f, leapFrame-1, leapFrame+7), 1.5)
	sparkles(s.pen, progress(s.f, peekFrame, leapFrame), point{-96, -120}, point{92, -100}, point{78, -190})
	sparkles(s.pen, progress(s.f, leapFrame, 36), point{-108, -150}, point{104, -190}, point{-84, -215}, point{-100, -70})
}

func (s shot) crack() {
	squash := keys{{0, 0}, {2, 0.05}, {3, -0.05}, {5, 0.07}, {6, -0.06}, {8, 0.04}, {9, -0.04}, {11, 0.14}}.At(s.f)
	s.nested(-3+(3+0.8*s.f)*wave(s.f, 5.5), squash, func(pen vector.Pen) {
		s.paintEgg(pen)
		for _, crack := range []string{"crack-1", "crack-2", "crack-3"}[:int(s.f)/3] {
			pen.Draw(prop(crack))
		}
	})
}

func (s shot) peekFromShell() {
	st := rest()
	st.mouth = mouthSmall
	st.look.x = keys{{16, 0}, {18, -6}, {19, -6}, {21, 6}, {23, 0}}.At(s.f)
	st.droop(keys{{12, 70}, {14, 45}, {16, 16}, {18, 28}, {22, 24}, {24, 46}}.At(s.f))
	st.showIf(s.f == 15, eyesHalf)
	st.showIf(s.f > 19 && s.f <= 22, mouthOpen)
	st.showIf(s.f < 15 || s.f > 22, eyesSqueezed)
	rise := keys{{12, 84}, {14, 108}, {16, 99}, {22, 101}, {24, 86}}.At(s.f)
	hop := keys{{12, 2}, {14, 14}, {16, 0}}.At(s.f)
	squash := keys{{12, -0.08}, {15, 0.03}, {17, 0}, {22, 0}, {24, 0.12}}.At(s.f)
	s.nested(0.4*st.look.x, squash, func(pen vector.Pen) {
		pen.Draw(prop("shell-back"))
		head := pen.Move(0, -rise).Turn(st.look.x - 2)
		s.figure.paintHead(head.Zoom(mix(0.62, 0.72, ease(s.f, 12, 14))).Dye(s.figure.coat), s.reacting(st))
		s.paintShell(head.Move(0, -32-hop).Turn(-5-hop), "shell-cap")
		s.paintShell(pen, "shell-front")
		s.paintHint(pen.Move(-2, -31).Zoom(0.8))
		for _, x := range [...]float64{-25, 25} {
			pen.Move(x, -53).Turn(180).Dye(s.figure.coat).Zoom(0.92 * ease(s.f, 13, 16)).Draw(s.figure.part("paw"))
		}
	})
}

func (s shot) leapFromShell() {
	const lands = 31
	flight := progress(s.f, leapFrame-1, lands)
	nest := s.pen.Fade(1 - ease(s.f, leapFrame+1, lands-1)).Zoom(eggSize)
	nest.Draw(prop("nest-back"))
	nest.Draw(prop("nest-front"))

	st := rest().breathing(s.f-36, idleFrames).towards(cheering(), 1-ease(s.f, lands-2, lands+2))
	st.lift = 42 * arc(flight)
	st.squash += keys{{25, -0.1}, {28, 0}, {30, -0.05}, {31, 0.15}, {33, -0.04}, {35, 0}}.At(s.f)
	st.droop(keys{{25, 30}, {28, 0}, {30, -8}, {32, 20}, {34, -4}, {35, 0}}.At(s.f))
	st.tailSize *= mix(0.5, 1, flight)
	s.figure.paint(s.pen.Zoom(mix(0.92, 1, ease(s.f, leapFrame, lands))*s.figure.Size/stock().Size), s.reacting(st), nil)

	lid := s.pen.Move(-140*flight, -150-60*arc(flight)+70*flight).Turn(-170 * flight)
	s.paintShell(lid.Zoom(eggSize*(1-ease(flight, 0.6, 1))), "shell-cap")
}

// scatterShell throws bits of shell to both sides as t runs from 0 to 1.
func scatterShell(pen vector.Pen, t, size float64) {
	if t == 0 {
		return
	}
	for i, throw := range [...]point{{-95, 50}, {100, 60}, {-62, 95}, {70, 105}, {-110, 15}, {115, 22}} {
		bit := pen.Move(throw.x*mix(0.35, 1.15, t), 20*t-throw.y*arc(0.85*t)).Turn(float64(70*i) + 3*throw.x*t)
		bit.Zoom(size * (1 - ease(t, 0.6, 1))).Draw(prop("shard"))
	}
}

// paintShell draws a piece of the egg in the colours of the parent's coat.
func (l Look) paintShell(pen vector.Pen, piece string) {
	if c, ok := catalogue().Coats[l.Trait]; ok {
		pen = pen.Dye(vector.Dyes{fur: vector.Mix(c.Fur[base], c.Fur[shade], 0.2), furShade: c.Fur[shade], furLight: cream, shellGlint: c.Fur[light]})
	}
	pen.Draw(prop(piece))
}

// paintHint draws the emblem of the inherited marking, if any, about its middle.
func (l Look) paintHint(pen vector.Pen) {
	if _, ok := catalogue().Coats[l.Trait]; ok {
		pen.Draw(drawing("shell-" + l.Trait))
	}
}
