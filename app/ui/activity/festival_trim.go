package activity

import (
	"math"
	"slices"
	"strconv"

	"foxling/app/core"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/play"
)

const (
	offersY, offersGap = 338, 64
	offerRadius        = 30
	offerRoom          = 42  // the square that a piece is fitted to
	workReach          = 70  // from a place, for the pointer
	mostTrimmings      = 11  // in one work
	tryingFade         = 0.5 // at the ebb of a piece that is being placed
	tryingBeats        = 8   // of that pulse
)

// handiwork is what is made of the pose "work": each trimming's pose "piece_NAME", at its element "KIND_PLACE".
type handiwork struct {
	work      cast.Drawing
	ways      int
	trimmings [mostTrimmings]play.Trimming
	bare      bool    // the work itself is left out
	fade      float64 // 0 is none
}

// pens has a pen for each copy of a trimming. One off the mirror's axes is reflected as well as turned.
func (h handiwork) pens(pen vector.Pen, t play.Trimming) (all []vector.Pen) {
	place := func(pen vector.Pen) vector.Pen {
		return fox.Scene{Drawing: h.work}.Riding(pen, "#"+t.Kind+"_"+strconv.Itoa(t.Place))
	}
	x, y := pen.Locate(place(pen))
	if h.ways == 0 || math.Hypot(x, y) < 0.5 {
		return []vector.Pen{place(pen)}
	}
	onAxis := math.Abs(math.Sin(float64(h.ways)*math.Atan2(x, y))) < 0.05
	for way := range h.ways {
		turned := pen.Turn(360 * float64(way) / float64(h.ways))
		if all = append(all, place(turned)); !onAxis {
			all = append(all, place(turned.Scale(-1, 1)))
		}
	}
	return all
}

func (h handiwork) Paint(pen vector.Pen) {
	if pen = pen.Fade(1 - h.fade); !h.bare {
		h.work.Paint(pen)
	}
	for _, t := range h.trimmings {
		if t.Piece == "" {
			return
		}
		piece := h.work
		piece.Pose = "piece_" + t.Piece
		for _, copied := range h.pens(pen, t) {
			piece.Paint(copied)
		}
	}
}

// trim shows a play.Trim.
type trim struct {
	onlooker
	rules  *play.Trim
	origin games.Vec                     // of the work, on the screen
	copies map[play.Trimming][]games.Vec // where each place is on the screen
	held   bool                          // the pointer went down on an offer, and is not yet up
	rests  games.Vec                     // where the pointer last was, unless a button has been used since
}

func newTrim(s stage) mechanic {
	return &trim{onlooker: onlooker{stage: s}, rules: play.NewTrim(s.id, s.Seed), origin: s.anchor("stage", "origin"), copies: map[play.Trimming][]games.Vec{}}
}

func (t *trim) game() play.Game { return t.rules }

func (t *trim) handiwork(trimmings ...play.Trimming) handiwork {
	h := handiwork{work: t.skit("work", 0).drawing(), ways: t.rules.Ways()}
	copy(h.trimmings[:], trimmings)
	return h
}

func (t *trim) made() vector.Picture { return t.handiwork(t.rules.Made...) }

// placesOf is where the copies of a piece would lie on the screen, in one of the places for this step.
func (t *trim) placesOf(place int) []games.Vec {
	key := play.Trimming{Kind: t.rules.Trying.Kind, Place: place}
	if t.copies[key] == nil {
		for _, pen := range t.handiwork().pens(vector.Probe(), key) {
			x, y := vector.Probe().Locate(pen)
			t.copies[key] = append(t.copies[key], t.origin.Add(games.Vec{X: x, Y: y}))
		}
	}
	return t.copies[key]
}

// beat marks a new offer that has come up under the pointer, as that is the one that a press would take.
func (t *trim) beat(core.View) {
	if offer, over := offerUnder(t.rests); over && t.rules.Phase == play.Choosing && t.rules.Age == 0 {
		t.rules.Try(offer)
		t.rests = games.Vec{} // or a pointer that is left there would count as a player
	}
	t.follow(t.rules.Latest)
}

func (t *trim) press(b pet.Button) {
	t.rests = games.Vec{}
	switch r, was := t.rules, t.rules.Trying; {
	case b != pet.Middle:
		if r.Step(int(b - pet.Middle)); r.Trying != was {
			t.Sound("toy/move")
		}
	case r.Phase == play.Placing:
		r.Put()
	default:
		r.Take()
	}
	t.follow(t.rules.Latest)
}

// tilt marks the nearest free place above or below.
func (t *trim) tilt(down int) {
	r := t.rules
	if r.Phase != play.Placing {
		return
	}
	free, places := r.Free(), []games.Vec(nil)
	for _, place := range free {
		places = append(places, t.placesOf(place)[0])
	}
	if i, found := nearestBeyond(places, slices.Index(free, r.Trying.Place), down, func(int) bool { return true }); found {
		r.Aim(free[i])
		t.Sound("toy/move")
	}
}

func offerAt(i int) games.Vec { return games.Vec{X: Side/2 + offersGap*float64(i-1), Y: offersY} }

func offerUnder(at games.Vec) (offer int, over bool) {
	offer, away := nearest([]games.Vec{offerAt(0), offerAt(1), offerAt(2)}, at)
	return offer, away <= offerRadius
}

// point tries what is under the pointer. A piece is taken by a press, and put by another or by dropping it on the work.
func (t *trim) point(x, y float64, how Pointing) {
	r, at := t.rules, games.Vec{X: x, Y: y}
	dropped := t.held && how == Released
	t.held, t.rests = t.held && how == Dragged, at
	if offer, over := offerUnder(at); over {
		if how == Pressed || how == Hovered && r.Phase == play.Choosing {
			r.Try(offer)
		}
		if how == Pressed {
			r.Take()
			t.held = true
		}
	} else if t.aim(at) && (how == Pressed || dropped) {
		r.Put()
	}
	t.follow(r.Latest)
}

// aim marks the free place that is nearest, and reports whether any is within reach.
func (t *trim) aim(at games.Vec) (reached bool) {
	least := float64(workReach)
	for _, place := range t.rules.Free() {
		if _, away := nearest(t.placesOf(place), at); away < least {
			least, reached = away, true
			t.rules.Aim(place)
		}
	}
	return reached
}

func (t *trim) draw(v core.View, s *Screen) {
	r, scene := t.rules, t.acting().acted(v)
	s.Hint = t.hint(v, r.Hint(), r.Helping())
	s.Overlay = []vector.Placed{{Picture: t.skit("stage", 0).drawing()}}
	if r.Phase == play.Surprising { // whose scene moves the work
		scene.Made = t.made()
		s.Overlay = append(s.Overlay, onStage(scene))
		return
	}
	s.Overlay = append(s.Overlay, placedAt(t.made(), t.origin), onStage(scene))
	if !r.Waiting() {
		s.Overlay = append(s.Overlay, t.marks(t.skit("glint", r.Age).acted(v), r.Trying.Place)...)
		return
	}
	trying := t.handiwork(r.Trying)
	trying.bare = true
	if r.Phase == play.Placing {
		s.Hint = t.say(v, "place")
		for _, place := range r.Free() {
			s.Overlay = append(s.Overlay, placedAt(t.skit("free", 0).drawing(), t.placesOf(place)[0]))
		}
		s.Overlay = append(s.Overlay, placedAt(t.skit("mark", 0).drawing(), t.placesOf(r.Trying.Place)[0]))
		if r.Age%tryingBeats >= tryingBeats-2 && !v.Settings.ReducedMotion {
			trying.fade = tryingFade
		}
	}
	s.Overlay = append(append(s.Overlay, placedAt(trying, t.origin)), t.offers()...)
}

// marks is a picture at every copy of a place.
func (t *trim) marks(picture vector.Picture, place int) (all []vector.Placed) {
	for _, at := range t.placesOf(place) {
		all = append(all, placedAt(picture, at))
	}
	return all
}

// offers are the pieces on their dishes. The marked one is larger and raised, and the others shrink once it is taken.
func (t *trim) offers() (all []vector.Placed) {
	r := t.rules
	for i, name := range r.Offers {
		at, dish, zoom := offerAt(i), "dish", 0.9
		if i == slices.Index(r.Offers, r.Trying.Piece) {
			at.Y, dish, zoom = at.Y-4, "dish_marked", 1.05
		} else if r.Phase == play.Placing {
			zoom = 0.65
		}
		piece := cast.Fitted{Picture: t.skit("piece_"+name, 0).drawing(), Width: offerRoom, Height: offerRoom, Most: 1.5}
		for _, picture := range []vector.Picture{t.skit(dish, 0).drawing(), piece} {
			all = append(all, placedAt(vector.Zoomed{Picture: picture, Zoom: zoom}, at))
		}
	}
	return all
}
