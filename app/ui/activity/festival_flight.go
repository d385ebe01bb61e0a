package activity

import (
	"image"
	"math"
	"slices"

	"foxling/app/core"
	"foxling/assets/vector"
	"foxling/pet/games"
)

const (
	flierY      = 340 // the feet of the fox that holds the string
	flierGrip   = 44  // how far above those it holds it
	bankReach   = 44  // of the cloud that hides the meadow's top edge, to either side of that
	loopWidth   = 56  // to either side
	loopMargin  = 26  // that it keeps from the screen's sides
	loopHeight  = 60
	stringDrawn = 100 // the length of the pose "string"
)

// drawFlight shows a course that leads upwards: the leader is on a string, and after a while it takes the fox along.
func (st *steer) drawFlight(v core.View, s *Screen) {
	r := st.rules
	flier := st.skit("flier", st.age)
	if r.Climbed() > 0 {
		flier.pose = "flier_lifted"
		st.leaveMeadow(v, s)
	}
	for _, p := range st.inSight() {
		if pose, shows := st.waypoint(p); shows {
			s.Overlay = append(s.Overlay, placedAt(pose.shown(v), st.onScreen(p.At)))
		}
	}
	kite, leader := st.onScreen(r.At), st.leader()
	if leader.pose == "flourish" && !v.Settings.ReducedMotion {
		sin, cos := math.Sincos(2 * math.Pi * float64(leader.age+1) / float64(leader.drawing().Frames()))
		kite = kite.Add(games.Vec{X: loopWidth * sin, Y: loopHeight * (cos - 1) / 2})
		kite.X = min(max(kite.X, loopMargin), Side-loopMargin)
	}
	s.Overlay = append(s.Overlay, st.tail(v, kite)...)
	feet := games.Vec{X: Side/2 - 30 + 0.55*(r.At.Y-Side/2) - 1.5*r.Drift, Y: flierY}
	var flown vector.Picture = leader.shown(v)
	if leader.pose == "leader" {
		flown = turned{flown, 10 * math.Round(r.Drift/6)}
	}
	s.Overlay = append(s.Overlay, st.string(feet.Sub(games.Vec{Y: flierGrip}), kite), placedAt(flier.acted(v), feet), placedAt(flown, kite))
}

// leaveMeadow puts the pose "sky" in the meadow's place, and slides the meadow down and away.
func (st *steer) leaveMeadow(v core.View, s *Screen) {
	meadow := vector.Clipped{Picture: vector.Placed{Picture: s.Backdrop, X: -s.Camera}, Box: image.Rect(0, 0, Side, Side)}
	s.Backdrop, s.Camera, s.Overlay = st.skit("sky", 0).drawing(), 0, st.track(v, "track", 0.5)
	if drop := st.rules.Climbed(); drop < Side+bankReach && !v.Settings.ReducedMotion {
		s.Overlay = append(s.Overlay, vector.Placed{Picture: meadow, Y: drop}, vector.Placed{Picture: st.skit("bank", 0).drawing(), Y: min(drop, 2*drop-bankReach)})
	}
}

// tail is the train on its cord, blown aside.
func (st *steer) tail(v core.View, kite games.Vec) []vector.Placed {
	const (
		knot, lean, sag = 22, 0.45, 0.8 // where it is tied; and for each unit behind, how far it lies aside and below
		link, hidden    = 20, 10        // the longest cord between two bows, and the longest that is all under them
	)
	var cords, bows []vector.Placed
	last := kite.Add(games.Vec{Y: knot})
	for i := range st.rules.Train {
		at := st.onScreen(st.rules.Follower(i))
		behind := at.Y - kite.Y
		at = games.Vec{X: at.X + lean*(behind-knot), Y: kite.Y + knot/2 + sag*behind}
		if !v.Settings.ReducedMotion {
			at.X += behind / 14 * math.Sin(behind/18-float64(st.age)/2)
		}
		if at = last.Add(at.Sub(last).Limit(link)); at.Dist(last) > hidden {
			cords = append(cords, st.string(last, at))
		}
		bows, last = append(bows, placedAt(st.follower(i).shown(v), at)), at
	}
	slices.Reverse(bows)
	return append(cords, bows...)
}

// string runs between two points. Its end is rounded, so that few pictures are cached.
func (st *steer) string(from, to games.Vec) vector.Placed {
	const step = 3
	by := to.Sub(from)
	return placedAt(stretched{st.skit("string", 0).drawing(), games.Vec{X: step * math.Round(by.X/step), Y: step * math.Round(by.Y/step)}}, from)
}

// stretched is a picture that runs to the right for stringDrawn units, made to end at a point.
type stretched struct {
	picture vector.Picture
	to      games.Vec
}

func (s stretched) Paint(pen vector.Pen) {
	s.picture.Paint(pen.Turn(s.to.Angle()*180/math.Pi).Scale(s.to.Len()/stringDrawn, 1))
}

// turned is a picture at so many degrees clockwise.
type turned struct {
	picture vector.Picture
	degrees float64
}

func (t turned) Paint(pen vector.Pen) { t.picture.Paint(pen.Turn(t.degrees)) }
