package toy

import (
	"math"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

// besideSpot is how far from a spot the fox stands to play there.
const besideSpot = 142

// besideDen is the X at which the fox has the door and the beds in sight.
const besideDen = 30

// offMiddle is how far from the middle of the classic meadow a scene is still whole.
const offMiddle = 15

// meadowFox acts out the fox in the toy's meadow, with the errands that package roam gives it. It outlives the screen's widgets.
type meadowFox struct {
	*actor.Actor
	wanderer *roam.Wanderer
	ball     ball
	visit    visit
	use      use
	family   family
	denward  bool // it is to show the player something by the den

	meadow    *meadow.View // nil in the classic meadow
	keepsakes keepsake.Set

	camera  float64 // how far the meadow has slid to the left
	hopLeft int     // frames
}

// visit is the fox's last walk to a guest.
type visit struct {
	spot    int
	move    fox.Move // that it plays there; "" once that is over
	arrived bool
	staying bool // it has taken up nothing else since
}

func newMeadowFox(a *actor.Actor, seed uint64) *meadowFox {
	return &meadowFox{Actor: a, wanderer: roam.NewWanderer(seed), family: family{Troupe: actor.NewTroupe(seed)}}
}

// update takes in a view that has changed.
func (f *meadowFox) update(v core.View) {
	hadMeadow := f.meadow != nil
	f.meadow, f.keepsakes, f.Calm, f.Zoom = nil, scene.Keepsakes(v.Keepsakes), v.Settings.ReducedMotion, 1
	if v.HasMeadow {
		f.meadow, f.Zoom = &v.Meadow, scene.Seen(v.Fox).SceneZoom()
	}
	if v.HasMeadow != hadMeadow {
		f.resetPlace(v.Fox)
	}
	f.frameFamily()
	f.family.update(v, v.HasMeadow == hadMeadow)
}

// beat moves on by a frame. While the fox is covered, nothing new begins. It returns a queued scene that has begun.
func (f *meadowFox) beat(calls roam.Calls, covered bool) (began fox.Move) {
	v := calls.Fox
	if v.Paused {
		return ""
	}
	if urgency := f.wanderer.Heed(calls); f.ball.Ball != actor.Thrown && f.ball.Ball != actor.Caught {
		f.WindUp(urgency, v)
	}
	f.Beat(v)
	f.followUse()
	f.ball.beat(f.Actor)
	step, _, busy := f.Doing()
	f.hopToMiddle(v.State != pet.Idle || step.Move == actor.Farewell)
	f.moveCamera(v)
	if !busy {
		f.visit.move, f.visit.arrived = "", false
	} else if f.visit.move != "" && step.Move == f.visit.move {
		f.visit.arrived = true
	}
	if (f.denward || f.family.nestward) && !busy && !covered && v.State == pet.Idle {
		goal := float64(besideDen)
		if f.family.nestward {
			goal = 0
		}
		f.denward, f.family.nestward = false, false
		f.Run(roam.Errand{Kind: roam.Stroll, Go: goal - f.X, Hurry: true}, v)
	} else if !covered {
		began = f.PlayQueued(v)
	}
	if _, _, busy = f.Doing(); !busy && !covered {
		busy = f.takeUpDuty(calls)
	}
	f.beatFamily(v, covered)
	if f.wanderer.Rested(actor.BeatTime, v, busy || covered || began != "" || f.Calm || f.family.AwaitsCompanion()) {
		f.runNextErrand(v)
	}
	return began
}

// takeUpDuty begins what the jobs or focus time ask of the fox, and reports whether they do. A classic fox first makes room for its props.
func (f *meadowFox) takeUpDuty(calls roam.Calls) bool {
	e, due := f.wanderer.Duty(calls)
	if due {
		if f.visit.staying = false; f.meadow == nil && !f.Calm && math.Abs(f.X) > offMiddle {
			e.Go, e.Hurry = -f.X, true
		}
		f.Run(e, calls.Fox)
	}
	return due
}

func (f *meadowFox) runNextErrand(v pet.View) {
	around := roam.Surroundings{X: f.X, Meadow: f.meadow, Length: furthest, Reach: actor.ReachOf(v)}
	for _, thing := range keepsake.All {
		if thing.Plaything() && f.keepsakes.Has(thing) {
			around.Playthings = append(around.Playthings, string(thing))
		}
	}
	if e := f.wanderer.Next(v, around); e.Kind == roam.Visit {
		f.goTo(e.Spot, v)
	} else {
		f.visit.staying = false
		f.Run(e, v)
	}
}

// goTo sends an idle fox to play with whoever or whatever is on a spot. A guest that is a fox comes to it instead.
func (f *meadowFox) goTo(spot int, v pet.View) {
	if v.State != pet.Idle {
		return
	}
	if guest, here := landscape.GuestOn(spot, f.meadow.Guests); !here {
		f.useThing(spot, v, false)
		return
	} else if meadow.IsFox(guest.ID) {
		f.family.Call(spot)
		return
	}
	move, side := fox.Move("greet_warm"), landscape.Approach(spot)
	goal := f.placeOf(spot) + side*besideSpot
	f.Run(roam.Approach(goal-f.X, string(move), side > 0, f.Calm), v)
	f.visit = visit{spot: spot, move: move, staying: true}
}

func (f *meadowFox) playingAt(spot int) bool { return f.visit.arrived && f.visit.spot == spot }

// indoors reports whether the fox is in its den: asleep, or out of the rain.
func (f *meadowFox) indoors(v pet.View) bool {
	step, _, busy := f.Doing()
	return step.Move == actor.Indoors || v.State == pet.Asleep && !busy && f.meadow != nil && f.meadow.Knows(meadow.Den)
}

// fromFox turns a place on the glass into one from the fox's origin.
func (f *meadowFox) fromFox(x, y float64) (float64, float64) {
	return x + f.camera - foxX - f.X, y - foxY
}
