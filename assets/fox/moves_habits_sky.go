package fox

import "foxling/assets/vector"

// cloudBillows are a cloud's puffs as a heap and as a fish: x, y and radius.
var cloudBillows = [...][2][3]float64{
	{{-30, 7, 11}, {-22, 0, 10}}, {{-15, -3, 16}, {-10, 0, 16}}, {{5, -9, 19}, {4, 0, 20}},
	{{21, 3, 15}, {17, 0, 17}}, {{34, 8, 10}, {28, 1, 11}}, {{-2, 7, 12}, {-2, -18, 7}},
}

func paintFishCloud(pen vector.Pen, fishy, swish float64) {
	for _, layer := range [...]vector.Pen{pen.Move(1.5, 4).Tint(0x9CC8E4, 1), pen} {
		layer.Move(-24, 0).Turn(16 * swish).Zoom(fishy).Draw(prop("cloud-fin"))
		for _, b := range cloudBillows {
			layer.Move(mix(b[0][0], b[1][0], fishy), mix(b[0][1], b[1][1], fishy)).Zoom(mix(b[0][2], b[1][2], fishy) / 10).Draw(prop("billow"))
		}
	}
	pen.Fade(ease(fishy, 0.5, 1)).Draw(prop("cloud-face"))
}

// cloudWatch sees a fish in a cloud, and reaches for it in vain.
func (s shot) cloudWatch() {
	at := point{keys{{0, -128}, {20, -112}, {38, -108}, {44, -114}, {s.frames, -92}}.At(s.f), -186 - 28*ease(s.f, 38, 46) + 3*wave(s.f, 16)}
	if s.figure.Size < stock().Size {
		at.y += 26
	}
	st := s.watch(rest(), at).breathing(s.f, idleFrames)
	st.mouth, st.shift = mouthSmall, 8*s.during(2, 56, 8)
	st.tilt += 12 * s.during(12, 25, 4)
	keen := s.during(24, 46, 3)
	st.eyeSize += 0.16 * keen
	st.tail += 10 * keen * wave(s.f, 5)
	st.left = armDown.towards(s.figure.armHailing(), s.during(36, 46, 3))
	st.lean = -6 * s.during(36, 46, 4)
	st.showIf(keen > 0.5, mouthLaugh)
	st = s.settledOnStage(st.leap(s.f, 38, 43, 16).towards(s.pleased(), ease(s.f, 46, 49)))
	s.fox(st)
	s.atFace(st).Move(0, 35).Turn(60 * wave(s.f-47, 14)).Zoom(0.85 * s.during(47, 56, 2)).Draw(prop("tongue"))
	fishy := ease(s.f, 16, 26)
	cloud := s.unscaled().Move(at.x, at.y).Turn(-16*s.during(37, 50, 4) + 4*fishy*wave(s.f, 8))
	paintFishCloud(cloud.Zoom(0.95*s.during(0, s.frames-1, 7)), fishy, wave(s.f-2, 8))
}

// raindrop catches two drops on its tongue, and a fat one on its head.
func (s shot) raindrop() {
	const splat = 39
	st := rest()
	st.shift = keys{{4, 0}, {10, -16}, {16, -16}, {22, 16}, {28, 16}, {34, 0}}.At(s.f)
	st.lift = 6 * (hop(s.f, 5, 10) + hop(s.f, 17, 22) + hop(s.f, 29, 34))
	st.tilt, st.look, st.mouth, st.nod = 0.4*st.shift, point{0.2 * st.shift, -8}, mouthGape, -3
	st.tail += 8 * wave(s.f, 7)
	st.droop(12)
	gulp := s.during(13, 19, 1) + s.during(25, 31, 1)
	if gulp > 0.5 {
		st.eyes, st.mouth, st.cheeks, st.flush = eyesHappy, mouthFull, 0.05, 0.7
	}
	if s.f >= splat {
		st.eyes, st.mouth, st.look.y = eyesSqueezed, mouthWobbly, 2
		st.squash = 0.14 * s.jolt(splat, 5)
		st.droop(36)
	}
	st = s.settledOnStage(s.shakeOut(st.towards(s.pleased(), ease(s.f, 44, 50)), 43, 51))
	s.figure.pressHat(hatLoaded, pulse(s.f, splat-3, splat, 43, 48))
	s.fox(st)
	if st.mouth == mouthGape {
		s.atFace(st).Move(0, 42).Zoom(1.3).Draw(prop("tongue"))
	}
	tongue, top := s.figure.onHead(38), s.figure.onHead(s.figure.underLoad())
	for _, drop := range [...]struct {
		lands, size float64
		at          point
	}{{13, 1.9, point{-18, tongue}}, {25, 1.9, point{16, tongue}}, {splat, 2.6, point{0, top}}} {
		t := progress(s.f, drop.lands-8, drop.lands)
		if t < 1 {
			pen := s.pen.Move(drop.at.x, mix(-222, drop.at.y, t*t)).Scale(1, 1+0.3*t).Zoom(drop.size * ease(t, 0, 0.3))
			pen.Tint(0x3F9FD8, 0.35).Draw(prop("drop"))
		}
		paintBurst(s.pen.Move(drop.at.x, drop.at.y), prop("drop"), 6, 19*drop.size, -0.4*drop.size, progress(s.f, drop.lands-1, drop.lands+5))
	}
	paintBurst(s.pen.Tint(0x3F9FD8, 0.35).Move(0, s.figure.onHead(0)).Scale(1, 0.8), prop("drop"), 9, 124, -1.3, progress(s.f, 44, 53))
}

// stargaze sees a star fall and wishes on it. The star winks back.
func (s shot) stargaze() {
	flight := progress(s.f, 12, 26)
	star := point{mix(120, -122, ease(flight, -0.3, 1)), -190 - 26*arc(0.2+0.8*flight)}
	st := s.watch(rest(), point{keys{{0, -80}, {6, -80}, {11, 90}}.At(s.f), -230})
	st = st.towards(s.watch(rest(), star), ease(s.f, 13, 15))
	st.mouth = mouthSmall
	if s.f > 14 {
		st.mouth, st.eyeSize = mouthGape, 1.28
	}
	wish := rest()
	wish.eyes, wish.mouth, wish.nod, wish.look, wish.flush = eyesAsleep, mouthSmile, 6, point{0, 3}, 0.7
	wish.tilt = 4 * wave(s.f, 14)
	wish.bothArms(arm{point{46, -28}, point{8, -50}})
	wish.droop(14)
	glad := s.watch(s.pleased(), star)
	glad.eyes, glad.mouth = eyesOpen, mouthLaugh
	st = st.towards(wish, ease(s.f, 26, 30)).towards(glad, ease(s.f, 43, 46))
	s.fox(s.settledOnStage(st.breathing(s.f, idleFrames)))

	sky := s.unscaled()
	for i, at := range [...]point{{-140, -150}, {-92, -226}, {98, -228}, {144, -184}} {
		sky.Move(at.x, at.y).Zoom(s.during(float64(i), s.frames-1, 5) * (0.85 + 0.3*wave(s.f+3*float64(i), 11))).Draw(prop("sparkle"))
	}
	pen, size := sky.Move(star.x, star.y), s.during(11, s.frames-2, 4)
	pen.Turn(8-26*flight).Scale(arc(flight), size).Draw(prop("star-trail"))
	pen.Fade(0.6).Zoom(0.27 * size).Draw(prop("aura"))
	pen.Turn(-288*ease(flight, -1, 1) + 72*ease(s.f, 42, 48)).Zoom(size * (1.15 + 0.6*s.during(41, 50, 3))).Draw(prop("star"))
	paintBurst(pen, prop("sparkle"), 7, 36, 0.8, progress(s.f, 42, 53))
	t := progress(s.f, 31, 43)
	sky.Move(mix(-50, star.x, ease(t, -0.5, 0.8)), mix(-50, star.y, t*t)).Zoom(1.4 * swell(0.85*t) * (1 - ease(t, 0.9, 1))).Draw(prop("heart"))
}
