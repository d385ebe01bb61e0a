package fox

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

const (
	reborn   = 14 // the first frame of the new look
	radiance = 0xFFF6CC
)

func (s shot) grow() {
	pen, f := s.unscaled(), s.f
	st := rest()
	if f < reborn {
		s.Was.Head, s.Was.Face, s.Was.Neck = s.Head, s.Face, s.Neck // it does not change clothes meanwhile
		s.figure = s.Was.figure()
		s.Look, s.pen = s.Was, pen.Zoom(s.figure.Size)
		st.eyeSize, st.mouth = 1.2, mouthSmall
		if f > 3 {
			st.eyes, st.tilt = eyesSqueezed, 0
		}
		gather := ease(f, 2, 10)
		st.squash, st.nod, st.shift = 0.14*gather, 7*gather, 1.5*gather*wave(f+0.5, 2)
		st.tailSize -= 0.2 * gather
		st.droop(30 * gather)
	} else {
		st.eyes, st.mouth, st.tilt = eyesHappy, mouthLaugh, 7
		st.tail += 9 * wave(f, 6)
		st.right = arm{point{52, -40}, point{32, -30}}
		st.left = armCheer
		st = st.towards(cheering(), 1-ease(f, 19, 23)).leap(f, reborn+1, 21, 20)
	}
	st = s.settled(st)
	if s.Rain { // as Idle has it under the leaf
		calm := 1 - pulse(f, 0, 3, s.frames-5, s.frames-1)
		st.tilt += 9 * calm
		st.look.y, st.worry = mix(st.look.y, -2, calm), 0.5*calm
		st.showIf(calm >= 0.5, mouthSmall)
	}

	glow := keys{{2, 0}, {reborn - 2, 1}, {reborn, 1}, {reborn + 4, 0}}.At(f)
	aura := pen.Move(0, -112)
	aura.Zoom(1.2 * keys{{1, 0}, {reborn - 3, 1}, {22, 1}, {29, 0}}.At(f)).Draw(prop("aura"))
	swirl(pen, f, false)
	// Idle's loop runs once meanwhile, and keeps the leaf in the fox's paw.
	s.Move, s.f, s.pen = Idle, idleFrames*cycle(f, s.frames-1), s.pen.Tint(radiance, glow)
	s.fox(st)
	aura.Zoom(1.2 * keys{{reborn - 5, 0}, {reborn - 1, 1}, {reborn, 1}, {reborn + 3, 0}}.At(f)).Draw(prop("aura"))
	swirl(pen, f, true)
	sparkles(pen, progress(f, 17, s.frames-1),
		point{-112, -186}, point{116, -200}, point{-128, -96}, point{146, -120}, point{-74, -220}, point{-100, -40})
}

// swirl draws the near or far half of a whirlwind that winds up and bursts.
func swirl(pen vector.Pen, f float64, near bool) {
	const leaves = 44
	burst := rig.EaseOut(progress(f, reborn, reborn+10), 3)
	turns := 0.02*f + 0.004*math.Pow(min(f, reborn), 2)
	for i := range leaves {
		high := float64(i) / leaves
		size := pulse(f, 5*high, 5*high+4, reborn+3, reborn+10)
		round := turns + float64(i)*0.382
		side, depth := wave(round, 1), wave(round+0.25, 1)
		if size == 0 || depth > 0 != near {
			continue
		}
		if burst > 0 { // they clear the face
			side = mix(side, math.Copysign(0.7, side)+0.3*side, burst)
		}
		reach := mix(62+44*arc(high), 146, burst)
		at := pen.Move(reach*side, -26-188*high+12*depth)
		if i%4 == 0 {
			at.Turn(-14*side).Scale(depth, 1).Zoom(size * (1 - burst)).Draw(prop("gust"))
			at.Zoom(1.3 * size).Draw(prop("sparkle"))
		} else {
			at.Turn(360*round+40).Zoom(size*(0.72+0.16*depth)).Move(0, 17).Tint(gold, 0.3*float64(i%3)).Draw(prop("sprig"))
		}
	}
}
