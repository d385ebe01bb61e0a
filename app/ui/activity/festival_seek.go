package activity

import (
	"fmt"
	"slices"
	"strconv"

	"foxling/app/core"
	"foxling/assets/fox"
	"foxling/assets/rig"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/play"
)

const (
	nookReach     = 42 // from a nook's middle, for the pointer
	nookHop       = 26 // the height of the arc in which two change places
	nookMoveBeats = 9
	// The beats after a match at which the pair sets off for its home, and gets there.
	pairLeaves, pairArrives = 9, 19
	oddWordsBeats           = 30 // for which the words on an odd one stand
)

// seek shows a play.Seek.
type seek struct {
	onlooker
	rules *play.Seek
	nooks map[int][]games.Vec // by round
	homes []games.Vec         // of the pairs that are found
}

func newSeek(s stage) mechanic {
	return &seek{onlooker: onlooker{stage: s}, rules: play.NewSeek(s.id, s.Seed), nooks: map[int][]games.Vec{}}
}

func (k *seek) game() play.Game { return k.rules }

func (k *seek) round() string { return strconv.Itoa(k.rules.Round + 1) }

// places are those of this round's nooks.
func (k *seek) places() []games.Vec {
	r := k.rules
	for i := len(k.nooks[r.Round]); i < len(r.Nooks); i++ {
		k.nooks[r.Round] = append(k.nooks[r.Round], k.anchor("stage_"+k.round(), fmt.Sprintf("nook_%s_%d", k.round(), i)))
	}
	return k.nooks[r.Round]
}

func (k *seek) home(pair int) games.Vec {
	for len(k.homes) <= pair {
		k.homes = append(k.homes, k.anchor("homes", "home_"+strconv.Itoa(len(k.homes))))
	}
	return k.homes[pair]
}

func (k *seek) beat(core.View) {
	if k.follow(k.rules.Latest); k.rules.Phase == play.Laying && k.rules.Age == 1 {
		k.Sound("pretend/bloom")
	}
}

func (k *seek) press(b pet.Button) {
	r, was := k.rules, k.rules.Mark
	if b == pet.Middle {
		r.Turn()
		k.follow(r.Latest)
	} else if r.Step(int(b - pet.Middle)); r.Mark != was {
		k.Sound("toy/move")
	}
}

// tilt marks the nearest nook above or below that can be turned over.
func (k *seek) tilt(down int) {
	r, places := k.rules, k.places()
	if nook, found := nearestBeyond(places, r.Mark, down, func(i int) bool { return r.Nooks[i].Closed() }); found && r.Waiting() {
		r.Look(nook)
		k.Sound("toy/move")
	}
}

func (k *seek) point(x, y float64, how Pointing) {
	nook, away := nearest(k.places(), games.Vec{X: x, Y: y})
	if state := k.rules.Nooks[nook].State; away > nookReach || state == play.Paired || state == play.Spent {
		return
	}
	if k.rules.Look(nook); how == Pressed {
		k.press(pet.Middle)
	}
}

// holding is a pose with what a nook holds as its subject.
func (k *seek) holding(v core.View, s skit, holds string) fox.Scene {
	scene := s.acted(v)
	scene.Subject = k.skit("twin_"+holds, 0).drawing()
	return scene
}

func (k *seek) nook(v core.View, i int) vector.Placed {
	r, n, at := k.rules, k.rules.Nooks[i], k.places()[i]
	s := k.skit(string(n.State), n.Since)
	if n.State == play.Spent || n.State == play.Moving && n.Holds == play.Runaway {
		s.pose += "_" + n.Holds
	}
	switch told, tells := r.Told(); {
	case r.Phase == play.Laying:
		s = k.skit("laid", r.Age)
	case n.State == play.Moving && !s.ended():
		from, way := k.places()[n.From], rig.Progress(float64(n.Since), 0, nookMoveBeats)
		at = from.Towards(at, rig.Ease(way))
		if i < n.From { // the other passes under it
			at.Y -= nookHop * rig.Arc(way)
		}
	case tells && told == i:
		s = k.skit("telling", n.Since)
	case n.State == play.Paired && n.Since >= pairArrives:
		return vector.Placed{}
	case n.State == play.Paired && !v.Settings.ReducedMotion:
		at = at.Towards(k.home(slices.Index(r.Found, n.Holds)), rig.Ease(rig.Progress(float64(n.Since), pairLeaves, pairArrives)))
	case n.Closed() && s.ended():
		return placedAt(k.skit("laid", play.Laying.Length()).drawing(), at)
	}
	return placedAt(k.holding(v, s, n.Holds), at)
}

func (k *seek) draw(v core.View, s *Screen) {
	r := k.rules
	s.Hint = k.hint(v, k.hintKey(), r.Helping())
	s.Overlay = []vector.Placed{{Picture: k.skit("stage_"+k.round(), 0).acted(v)}, onStage(k.acting().acted(v))}
	for i, twin := range r.Found {
		if !slices.ContainsFunc(r.Nooks, func(n play.Nook) bool { return n.Holds == twin && n.Since < pairArrives }) {
			s.Overlay = append(s.Overlay, placedAt(k.holding(v, k.skit("kept", 0), twin), k.home(i)))
		}
	}
	if r.Waiting() {
		s.Overlay = append(s.Overlay, placedAt(k.skit("mark", 0).drawing(), k.places()[r.Mark]))
	}
	for i := range r.Nooks {
		s.Overlay = append(s.Overlay, k.nook(v, i))
	}
	if told, tells := r.Told(); tells && told == r.Mark {
		s.Bob[pet.Middle] = true
	}
}

// hintKey is that of what the player is told.
func (k *seek) hintKey() string {
	r := k.rules
	_, tells := r.Told()
	switch name := r.Latest.Name; {
	case tells:
		return "tell"
	case r.Latest.Age < oddWordsBeats && !slices.Contains([]string{"", play.Turned, play.Matched, play.Differ, play.Swapped}, name):
		return name
	}
	return "round_" + k.round()
}
