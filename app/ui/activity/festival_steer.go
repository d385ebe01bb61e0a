package activity

import (
	"slices"

	"foxling/app/core"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/play"
)

const (
	steerMargin    = 60 // beyond the screen's edge, where a thing may still show
	bumpBeats      = 30 // for which a nuisance's words stand
	flourishTaught = 1  // the stretch, from 0, whose words ask for a press
)

// steer shows a play.Steer. festival_flight.go draws one that leads upwards, and festival_march.go one that leads to the right.
type steer struct {
	hauling
	rules      *play.Steer
	flourished bool
}

func newSteer(s stage) mechanic {
	rules := play.NewSteer(s.id, s.Seed)
	return &steer{hauling: newHauling(s, &rules.Haul), rules: rules}
}

func (st *steer) game() play.Game { return st.rules }

func (st *steer) beat(core.View) {
	st.listen(st.act(st.rules.Stretch, st.rules.StretchAge), st.inSight())
	if age, goesOn := st.rules.Flourishing(); goesOn {
		st.skit("flourish", age).sound(st.Toy)
	}
}

func (st *steer) press(b pet.Button) {
	if b == pet.Middle {
		st.rules.Flourish()
		st.flourished = true
	} else {
		st.rules.Step(int(b - pet.Middle))
	}
}

// tilt steers a course that leads to the right by Up and Down as well.
func (st *steer) tilt(down int) {
	if !st.rules.Upward {
		st.rules.Step(down)
	}
}

// point has the leader follow the pointer, and flourish at a press. Where the buttons are drawn, they take it.
func (st *steer) point(x, y float64, how Pointing) {
	button := pet.Middle
	switch {
	case st.rules.Upward:
		st.rules.Aim(x)
	case y > marchKeysTop:
		button = keyUnder(x)
	default:
		st.rules.Aim(y + marchWaist)
	}
	if how == Pressed {
		st.press(button)
	}
}

// onScreen is where a point of the course is.
func (st *steer) onScreen(at games.Vec) games.Vec {
	r := st.rules
	if r.Upward {
		return games.Vec{X: at.Y, Y: r.Place - (at.X - r.At.X)}
	}
	return games.Vec{X: r.Place + at.X - r.At.X, Y: at.Y}
}

func (st *steer) inSight() []play.Pickup {
	sight := games.Box{Max: games.Vec{X: Side, Y: Side}}.Inset(-steerMargin)
	return slices.DeleteFunc(slices.Clone(st.rules.Waypoints), func(p play.Pickup) bool { return !sight.Holds(st.onScreen(p.At)) })
}

// leader is the pose "leader", "flourish" or "dazed".
func (st *steer) leader() skit {
	if age, goesOn := st.rules.Flourishing(); goesOn {
		return st.skit("flourish", age)
	}
	if st.rules.Dazed > 0 {
		return st.skit("dazed", st.age)
	}
	return st.skit("leader", st.age)
}

// waypoint is the pose of one that waits or has just been met, and whether it still shows.
func (st *steer) waypoint(p play.Pickup) (s skit, shows bool) {
	if !p.Met {
		return st.skit(p.Kind, p.Age+int(p.At.X)), true // each in its own time
	}
	s = st.met(p)
	return s, p.Role == play.Nuisance || !s.ended()
}

// follower is the pose of one of the train.
func (st *steer) follower(i int) skit {
	return st.skit(st.rules.Train[i].Kind+"_follows", st.age+3*i)
}

// track is the pose of that name, laid end to end along the course, and moving at a share of its speed.
func (st *steer) track(v core.View, pose string, share float64) []vector.Placed {
	tile, by := st.skit(pose, 0).drawing(), float64(int(st.rules.At.X*share)%Side)
	switch {
	case v.Settings.ReducedMotion:
		return []vector.Placed{{Picture: tile}}
	case st.rules.Upward:
		return []vector.Placed{{Picture: tile, Y: by - Side}, {Picture: tile, Y: by}}
	}
	return []vector.Placed{{Picture: tile, X: -by}, {Picture: tile, X: Side - by}}
}

func (st *steer) draw(v core.View, s *Screen) {
	r := st.rules
	if r.Upward {
		st.drawFlight(v, s)
	} else {
		st.drawMarch(v, s)
	}
	st.announce(v, s, st.act(r.Stretch, r.StretchAge), r.Helm)
	s.Bob[pet.Middle] = !st.flourished && r.Stretch == flourishTaught && r.StretchAge < bobToTeach
	for _, p := range st.inSight() {
		if p.Met && p.Role == play.Nuisance && p.Age < bumpBeats {
			s.Hint = st.say(v, p.Kind)
		}
	}
}
