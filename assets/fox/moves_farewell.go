package fox

import (
	"math"

	"foxling/assets/vector"
)

// The farewell's length, and the frames at which its parts begin.
const (
	tailsKindle = 22
	firesGather = 43
	eggAppears  = 49
	eggSetDown  = 59
	elderWaves  = 73
	elderLeaves = 81
	elderGone   = 99
)

const foxfireLight = 0xEFFFFB

// farewellStance looks, bows, kindles its tails, lays the egg, nuzzles it and waves.
func (s shot) farewellStance() stance {
	st := rest()
	st.look, st.tilt, st.mouth, st.eyeSize = point{}, 4*ease(s.f, 3, 8), mouthSmile, 1.15
	bow := rest()
	bow.eyes, bow.mouth, bow.tilt, bow.look = eyesAsleep, mouthSmile, 0, point{0, 9}
	bow.nod, bow.squash, bow.cheeks, bow.tail, bow.tailSize = 27, 0.06, 0.05, -6, 0.84
	bow.bothArms(arm{point{44, -26}, point{9, -26}})
	bow.droop(22)
	st = st.towards(bow, s.during(8, tailsKindle+2, 6))

	kindle := s.watch(rest(), point{-110 * wave(progress(s.f, tailsKindle, firesGather)/2+0.25, 1), -200})
	kindle.left, kindle.mouth, kindle.tailSize = arm{point{48, -30}, point{68, -50}}, mouthSmile, 0.78
	kindle.right = kindle.left
	cradle := rest()
	cradle.look, cradle.tilt, cradle.mouth, cradle.tailSize = point{0, 6}, 4, mouthSmile, 0.9
	cradle.bothArms(arm{point{54, -36}, point{25, -30}})
	st = st.towards(kindle, ease(s.f, tailsKindle-1, tailsKindle+4)).towards(cradle, ease(s.f, firesGather, eggAppears-1))

	nuzzle := rest()
	rub := wave(s.f-eggSetDown-3, 7) * s.during(eggSetDown+2, elderWaves, 2)
	nuzzle.left, nuzzle.right = armDown, arm{point{50, -30}, point{70, -30}}
	nuzzle.look, nuzzle.mouth, nuzzle.lean, nuzzle.tilt, nuzzle.tailSize = point{8, 5}, mouthSmile, 5, 8, 0.86
	near := ease(s.f, eggSetDown-1, eggSetDown+3)
	nuzzle.lean, nuzzle.tilt, nuzzle.nod, nuzzle.flush = 5+4*near, 8+near*(11+5*rub), 9*near, near
	nuzzle.droop(14 * near)
	nuzzle.showIf(near > 0.5, eyesHappy)
	waving := rest()
	waving.look, waving.tilt, waving.flush, waving.left = point{}, 6+2*wave(s.f-1, 7), 0.6, armSwat
	waving.left.paw.x += 10 * wave(s.f, 7)
	waving.showIf(s.f > elderLeaves-2, eyesHappy)
	st = st.towards(nuzzle, ease(s.f, eggAppears+4, eggSetDown)).towards(waving, ease(s.f, elderWaves-2, elderWaves+2))
	return idleStart().towards(st.breathing(s.f, idleFrames), ease(s.f, 0, 4))
}

// farewellWay is where the elder is at a frame, and how large: it makes room for the nest, and drifts off.
func farewellWay(f float64) (at point, size float64) {
	aside, away := ease(f, eggAppears+2, eggSetDown), ease(f, elderLeaves-2, elderGone+3)
	at = point{-36 * aside, -4 * aside}.towards(point{-96, -160}, away)
	at.x -= 14 * arc(away)
	return at, mix(1, 0.8, aside) * mix(1, 0.26, away)
}

// farewell is an elder's retiring. Its last frame is the first of its egg.
func (s shot) farewell() {
	stage, st := s.unscaled(), s.farewellStance()
	egg := Pose{Look: Look{Stage: "kit", Trait: s.Coat}, Move: Egg}
	at, size := farewellWay(s.f)
	pen := stage.Move(at.x, at.y).Zoom(size * s.figure.Size)
	light, left := ease(s.f, elderLeaves+6, elderGone-4), 1-ease(s.f, elderGone-5, elderGone)

	pen.Move(0, -116).Zoom((1.3 + 0.04*wave(s.f, 12) + 0.5*light) * s.during(tailsKindle, elderGone+4, 9)).Draw(prop("aura"))
	paintShadow(pen.Move(10, 0), 70*(1-ease(s.f, elderLeaves-2, elderLeaves+4)))
	if left > 0 {
		body := pen.Move(0, -116).Zoom(left).Move(0, 116)
		s.figure.paintUnshadowed(body.Tint(foxfireLight, light), s.blinking(st))
		s.paintTailFires(body, st)
	}
	s.paintLeaving(stage)
	s.paintHeir(stage, egg)
	if s.f >= eggAppears && s.f < eggSetDown-3 { // its paws close round the egg
		seat := s.figure.onBody(s.figure.place(pen.Dye(s.figure.coat), st))
		s.figure.paintPaw(seat.Scale(-1, 1), st.left)
		s.figure.paintPaw(seat, st.right)
	}
	s.risingHeart(eggSetDown+3, elderWaves+4, point{112, -104}, 1.8)
	s.risingHeart(eggSetDown+8, elderWaves+7, point{134, -76}, 1.2)
}

// paintTailFires lights the tips from left to right. Each then sends a flame to make the egg.
func (s shot) paintTailFires(pen vector.Pen, st stance) {
	seat, spread := s.figure.place(pen, st), mix(min(st.tailSize, 1), 1, 0.4)
	for i := range 7 {
		place, lit := float64(i-3), tailsKindle+1+2.5*float64(i)
		tip := point{0, -142 * spread * (1.36 - 0.038*place*place)}.turned(25.5*place).plus(0, -28)
		flicker := func(at point, size float64) {
			seat.Move(at.x, at.y).Turn(4*place + 8*wave(s.f+1.7*place, 5)).Zoom(size * (1 + 0.07*wave(s.f+place, 3))).Draw(prop("foxfire"))
		}
		flicker(tip, (1.2+0.15*s.jolt(lit+1, 3))*ease(s.f, lit-1, lit+1))
		paintBurst(seat.Move(tip.x, tip.y), prop("sparkle"), 5, 28, 0.7, progress(s.f, lit-1, lit+6))
		if t := progress(s.f, firesGather-2+0.3*float64(i), eggAppears); t > 0 && t < 1 {
			at := tip.towards(point{0, -44}, ease(t, 0, 1))
			flicker(point{at.x + math.Copysign(20*(3-math.Abs(place)), place)*arc(t), at.y}, 1.1)
		}
	}
}

// paintHeir grows the egg in the elder's paws, nests it, and brings it to the middle.
func (s shot) paintHeir(stage vector.Pen, egg Pose) {
	if s.f < eggAppears-1 {
		return
	}
	down, closer := ease(s.f, eggAppears+4, eggSetDown), ease(s.f, elderLeaves+5, s.frames-3)
	nest := stage.Move(mix(62, 0, closer), 0).Zoom(mix(0.62, 1, closer))
	if s.f >= eggSetDown {
		if s.f > elderGone-2 && s.f < s.frames-1 || s.f > eggSetDown+3 && s.f < elderWaves { // it stirs in answer
			egg.Shake = 1 + int(s.f)%ShakeFrames
		}
		egg.shot(squashed(nest, 0.08*s.jolt(eggSetDown, 4)), eggFrames).egg()
		return
	}
	nest = nest.Zoom(ease(s.f, eggAppears+1, eggAppears+6) * stock().Size * eggSize)
	paintShadow(nest, 72)
	nest.Draw(prop("nest-back"))
	size := mix(0.48*ease(s.f, eggAppears-2, eggAppears+1), 0.62*stock().Size*eggSize, down)
	carried := stage.Move(62*down, mix(-14, -3, down)-12*arc(down)).Zoom(size)
	shot{Pose: egg}.paintEgg(carried.Turn(-3*down).Tint(white, 1-ease(s.f, eggAppears, eggAppears+5)))
	nest.Draw(prop("nest-front"))
	stage.Move(0, -44).Zoom(0.62 * s.jolt(eggAppears, 4)).Draw(prop("aura"))
	paintBurst(stage.Move(0, -44), prop("sparkle"), 8, 62, 1.1, progress(s.f, eggAppears-1, eggSetDown-1))
}

// paintLeaving sheds lights and leaves along the elder's way, and leaves a star where it ends.
func (s shot) paintLeaving(stage vector.Pen) {
	for i := range 30 {
		n := float64(i)
		born := elderLeaves + 0.52*n
		t := progress(s.f, born, min(born+15, s.frames-1))
		if t == 0 || t == 1 {
			continue
		}
		from, size := farewellWay(born)
		across, high := cycle(n*0.618, 1), cycle(n*0.27, 1)
		x := from.x + size*mix(-84, 120, across) + 190*t*t*high + 30*t*(across-0.4)
		y := from.y - size*mix(20, 170, high) + 10*wave(t+across, 0.8) + 24*t*(0.8-high)
		pen := stage.Move(x, y).Zoom(swell(t))
		switch i % 3 {
		case 0:
			pen.Turn(70*n+260*t).Zoom(0.7).Move(0, 17).Tint(s.figure.tailCoat.Fur[base], float64(i/3%2)).Draw(prop("sprig"))
		case 1:
			pen.Zoom(0.15).Draw(prop("aura"))
			pen.Turn(90 * t).Draw(prop("sparkle"))
		default:
			pen.Zoom(0.6).Draw(prop("foxfire"))
		}
	}
	at, size := farewellWay(elderGone)
	star := stage.Move(at.x, at.y-112*size)
	star.Turn(9 * (s.f - elderGone)).Zoom(1.4 * s.during(elderGone-4, s.frames-1, 4)).Draw(prop("star"))
	paintBurst(star, prop("sparkle"), 7, 44, 0.9, progress(s.f, elderGone-3, s.frames-1))
}
