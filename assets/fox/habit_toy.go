package fox

const (
	toySize   = 1.2
	toyRadius = 19 * toySize
	flicked   = 35 // the frame at which the toy leaves the ground
	balanced  = 42
	dropped   = 54
)

// toyAt rolls in, goes from paw to paw, flies up to the head and bounces away.
func (s shot) toyAt(f float64) point {
	x := keys{{-3, -140}, {7, -46}, {9, -46}, {13, 46}, {14, 46}, {18, -46}, {19, -46}, {24, 0}, {dropped, 0}}.at(f)
	x -= 70 * arc(progress(f, flicked, balanced))
	x -= 140 * progress(f, dropped, s.frames)
	top := s.figure.onHead(s.figure.underLoad()) - toyRadius
	rise, fall := progress(f, flicked, balanced), progress(f, dropped, s.frames-3)
	y := mix(mix(-toyRadius+6, top, 1-(1-rise)*(1-rise)), -toyRadius+6, fall*fall)
	y -= 18*arc(rise) + 14*arc(fall) + 16*arc(progress(f, 0, 5)) + 14*arc(progress(f, s.frames-3, s.frames+1))
	return point{x, y}
}

func (s shot) play() {
	st := s.watch(rest(), s.toyAt(s.f-0.5))
	st.tail += 8 * wave(s.f, 7)
	bat := func(hit float64) arm {
		raised := armDown.towards(arm{point{54, -52}, point{68, -48}}, ease(s.f, hit-4, hit-1))
		return raised.towards(arm{point{46, -36}, point{40, -18}}, ease(s.f, hit-1, hit+1)).towards(armDown, ease(s.f, hit+1, hit+3))
	}
	st.left, st.right = bat(9), bat(14)
	if s.f > 14 {
		st.left = bat(19)
	}
	st.lean = max(s.toyAt(s.f-1).x, -46) / 24 * (1 - ease(s.f, 22, 25))
	st.shift = 3 * wave(s.f, 3) * arc(progress(s.f, 22, 28)) // the wiggle before a pounce
	grip := arm{point{40, -36}, point{17, -26}}
	paws := armDown.towards(armCheer, ease(s.f, 26, 29)).towards(grip, ease(s.f, 30, 33))
	paws = paws.towards(armCheer, ease(s.f, flicked-0.5, flicked+2)).towards(arm{point{50, -48}, point{70, -46}}, ease(s.f, 39, 43))
	paws = paws.towards(armDown, ease(s.f, dropped, dropped+4))
	if s.f > 25 {
		st.left, st.right, st.mouth = paws, paws, mouthLaugh
	}
	st = st.leap(s.f, 28, 33, 22)

	worn := ease(s.f, balanced-2, balanced) * (1 - ease(s.f, dropped, dropped+3))
	s.figure.pressHat(hatLoaded, worn)
	sway := wave(s.f-balanced, 9) * worn
	st.lean, st.tilt = st.lean+2.5*sway, st.tilt-5*wave(s.f-balanced-1, 9)*worn
	st.left.paw.y += 9 * sway
	st.right.paw.y -= 9 * sway
	st.droop(16 * worn)
	st.squash += keys{{balanced - 1, 0}, {balanced, 0.06}, {balanced + 3, 0}}.at(s.f)
	switch {
	case s.f == 33 || s.f == 34:
		st.eyes = eyesSqueezed
	case s.f > 46 && s.f <= dropped:
		st.eyes = eyesHappy
	case s.f >= balanced && s.f <= 46:
		st.mouth = mouthSmall
	}
	st = s.settled(st)
	s.fox(st)
	s.paintToy(st, worn)
	sparkles(s.pen, progress(s.f, 45, 56), point{-96, -190}, point{92, -205}, point{-112, -140})
}

// paintToy draws the toy, which rides on the head as far as it is worn.
func (s shot) paintToy(st stance, worn float64) {
	at := s.toyAt(s.f)
	size := ease(s.f, 0, 3) * (1 - ease(s.f, s.frames-4, s.frames-1))
	paintShadow(s.pen.Move(at.x, 5), 20*size*progress(at.y, -60, -toyRadius))
	spin := 2.6*at.x + 360*ease(s.f, flicked, balanced) + 14*wave(s.f-balanced-2, 9)*worn
	s.Toy.Paint(s.riding(st, worn).Move(at.x, at.y).Turn(spin).Zoom(toySize * size))
}
