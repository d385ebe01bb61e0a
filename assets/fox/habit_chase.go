package fox

import "foxling/assets/vector"

const (
	alights = 39 // the frame at which the butterfly lands on the nose
	departs = 51
)

var armSwat = arm{point{56, -58}, point{76, -92}}

// butterflyAt teases the fox on the left, then on the right, and perches.
func (s shot) butterflyAt(f float64) point {
	nose := s.figure.onHead(noseTop) - 7
	x := keys{{0, -150}, {9, -98}, {14, -92}, {17, -122}, {25, 92}, {28, 88}, {32, 110}, {alights, 0}, {departs, 0}, {s.frames, 150}}
	y := keys{{0, -190}, {8, -120}, {14, -96}, {17, -165}, {21, -214}, {26, -150}, {28, -140}, {31, -208}, {34, -200}, {alights, nose}, {departs, nose}, {departs + 8, -196}, {s.frames, -212}}
	return point{x.at(f), y.at(f)}
}

func (s shot) chase() {
	perched := ease(s.f, alights-3, alights) * (1 - ease(s.f, departs, departs+3))
	st := s.watch(rest(), s.butterflyAt(s.f-1))
	st.mouth = mouthSmall
	st.tail += 7 * wave(s.f, 8) * (1 - perched)

	swat := keys{{11, 0}, {13, 0.45}, {15, 1}, {16, 1}, {19, 0}}.at(s.f)
	st.left = armDown.towards(armSwat, swat)
	st.lean = keys{{10, 0}, {13, 3}, {15, -6}, {20, 0}, {26, -2}, {30, 6}, {33, 0}}.at(s.f)
	reach := keys{{26, 0}, {29, 1}, {31, 1}, {34, 0}}.at(s.f)
	st.left, st.right = st.left.towards(armCheer, reach), armDown.towards(armSwat, reach)
	st.shift = keys{{27, 0}, {33, 4}, {38, 0}}.at(s.f)
	st.tailSize -= keys{{22, 0}, {27, 0.14}, {35, 0.14}, {39, 0}}.at(s.f)
	st = st.leap(s.f, 28, 34, 24)
	if swat > 0.5 || reach > 0.5 {
		st.mouth = mouthLaugh
	}

	still := rest()
	still.tilt, still.look, still.eyeSize, still.mouth = 4*ease(s.f, 43, 47), point{}, 1.25, mouthSmall
	still.earLeft, still.earRight, still.flush = 10, 12+22*ease(s.f, 43, 46), ease(s.f, 42, 46)
	still.tail += 8 * wave(s.f, 6) * ease(s.f, 43, 46)
	if s.f > 44 {
		still.eyes, still.mouth = eyesHappy, mouthOpen
	}
	st = st.towards(still, perched)
	if s.f > departs+1 {
		st.mouth = mouthOpen
		st.right = armDown.towards(armCheer, keys{{52, 0}, {55, 1}, {58, 1}, {62, 0}}.at(s.f))
		st.right.paw.x += 4 * wave(s.f, 4)
	}
	st = s.settled(st)
	s.fox(st)

	at, next := s.butterflyAt(s.f), s.butterflyAt(s.f+1)
	span := mix([...]float64{1, 0.6, 0.3, 0.75}[int(s.f)%4], 0.8+0.2*wave(s.f, 8), perched)
	pen := s.riding(st, perched).Move(at.x, at.y+4*wave(s.f, 5)*(1-perched)).Turn(min(max(2*(next.x-at.x), -30), 30))
	paintButterfly(pen.Zoom(1.15*ease(s.f, 0, 4)*(1-ease(s.f, s.frames-6, s.frames-1))), span)
	t := progress(s.f, 44, 57)
	s.pen.Move(-98+4*wave(s.f, 10), -120-50*t).Zoom(1.4 * swell(t)).Draw(prop("heart"))
}

func paintButterfly(pen vector.Pen, span float64) {
	pen.Scale(span, 1).Draw(prop("wing"))
	pen.Scale(-span, 1).Draw(prop("wing"))
	pen.Draw(prop("butterfly"))
}
