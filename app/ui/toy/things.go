package toy

import (
	"math"

	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/rig"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

const leaping fox.Move = "soar"

const (
	leapFrames = 7
	leapHeight = 46
	leapOut    = 105 // how far from a thing the fox lands
)

// use is the fox's turn with the thing on a spot: a leap into its scene, the scene, and a leap out.
type use struct {
	spot    int
	show    show.Show // zero unless the fox is on its way there, or there
	asked   bool      // by the player
	entered bool
	from    float64 // the fox's X as a leap began
}

// useThing has the fox play with the thing on a spot. If the player has asked, it leaps from wherever it is. Otherwise it walks up first.
func (f *meadowFox) useThing(spot int, v pet.View, asked bool) {
	s, has := show.Of(meadow.Deed{Kind: meadow.DeedPlay, ID: f.meadow.Out[spot]}, 0)
	if !has {
		return
	}
	f.use, f.visit = use{spot: spot, show: s, asked: asked}, visit{}
	way := f.placeOf(spot) - f.X
	if f.Calm {
		f.Do(f.Step(s))
		f.followUse()
		return
	}
	walk := 0.0
	if !asked && math.Abs(way) > besideSpot {
		walk = way - math.Copysign(besideSpot, way)
	}
	f.RunThen(roam.Approach(walk, "crouch", way < 0, false), v, append([]actor.Step{{Move: leaping, Left: way < 0, Frames: leapFrames}}, f.playAndLeave()...)...)
}

// placeOf is the fox's X when it is on a spot.
func (f *meadowFox) placeOf(spot int) float64 { return meadowart.Spots[spot].X - foxX }

func (f *meadowFox) playAndLeave() []actor.Step {
	left := landscape.Approach(f.use.spot) < 0
	return []actor.Step{f.Step(f.use.show), {Move: leaping, Left: left, Frames: leapFrames}, {Move: "alight", Left: left}, {Move: "turn_back", Left: left}}
}

// using reports whether the fox is on its way into a thing, in it, or on its way out.
func (f *meadowFox) using() bool { return f.use.show != show.Show{} }

// inThing reports whether a thing's own scene is playing on its spot.
func (f *meadowFox) inThing() bool {
	step, _, _ := f.Doing()
	return step.Move == actor.Performing && f.use.entered && step.Show.Deed == f.use.show.Deed
}

// joinIn answers the player's click on a thing that the fox is using.
func (f *meadowFox) joinIn() {
	joined := f.use.show
	joined.Drawing.Pose = "joined"
	if step, frame, _ := f.Doing(); step.Show == joined && frame < joined.Frames()/2 {
		return // so that quick clicks do not hold it at its first frames
	}
	steps := f.playAndLeave()
	if f.Calm {
		steps = steps[:1]
	}
	f.Do(append([]actor.Step{{Move: actor.Performing, Show: joined, Frames: joined.Frames()}}, steps...)...)
}

// followUse moves the fox through its leaps. Anything else that it takes up ends the use, where it is.
func (f *meadowFox) followUse() {
	u := &f.use
	if !f.using() {
		return
	}
	switch step, frame, busy := f.Doing(); {
	case step.Move == leaping:
		to := f.placeOf(u.spot)
		if frame == 0 {
			u.from = f.X
		}
		if u.entered {
			to += leapOut * landscape.Approach(u.spot)
		}
		f.X = rig.Mix(u.from, to, leapShare(frame))
	case step.Move == actor.Performing && step.Show.Deed == u.show.Deed:
		f.X, u.entered = f.placeOf(u.spot), true
	case u.entered || !busy || !step.Move.Side() && step.Move != "turn":
		*u = use{}
	}
}

func leapShare(frame int) float64 { return float64(frame+1) / (leapFrames + 1) }

// placed is the fox in the meadow: on its path, in a thing, or between the two.
func (f *meadowFox) placed(v pet.View) vector.Placed {
	p := vector.Placed{Picture: f.Picture(v), X: foxX + f.X, Y: foxY - f.hopHeight()}
	switch step, frame, _ := f.Doing(); {
	case f.inThing():
		p.Y = meadowart.Spots[f.use.spot].Y
		if landscape.Approach(f.use.spot) < 0 { // or the fox, which sits to the right, would be past the meadow's end
			p.Picture = vector.Fleeting{Picture: vector.Mirrored{Picture: p.Picture, Mirror: true}}
		}
	case step.Move == leaping && f.using():
		near := leapShare(frame)
		if f.use.entered {
			near = 1 - near
		}
		x, y, zoom := f.use.show.At(scene.Seen(v), 0).Seat()
		p.X += x * near * landscape.Approach(f.use.spot)
		p.Y = rig.Mix(foxY, meadowart.Spots[f.use.spot].Y+y, near) - leapHeight*math.Sin(math.Pi*near)
		p.Picture = vector.Fleeting{Picture: vector.Zoomed{Picture: p.Picture, Zoom: rig.Mix(1, zoom/f.Zoom, near)}}
	}
	return p
}
