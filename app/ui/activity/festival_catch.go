package activity

import (
	"math"

	"foxling/app/core"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/play"
)

const (
	catcher    = "catcher" // the fox's poses, which carry the festival's load
	stowBeats  = 3         // for a thing that is caught to reach the load
	bobToTeach = 72        // beats for which the middle button asks for its first press
)

// catch shows a play.Catch.
type catch struct {
	hauling
	rules  *play.Catch
	hopped bool
}

func newCatch(s stage) mechanic {
	rules := play.NewCatch(s.id, s.Seed)
	return &catch{hauling: newHauling(s, &rules.Haul), rules: rules}
}

func (c *catch) game() play.Game { return c.rules }

func (c *catch) beat(core.View) {
	pickups := make([]play.Pickup, len(c.rules.Fallers))
	for i, f := range c.rules.Fallers {
		pickups[i] = f.Pickup
	}
	c.listen(c.act(c.rules.Wave, c.rules.WaveAge), pickups)
}

func (c *catch) press(b pet.Button) {
	if b != pet.Middle {
		c.rules.Step(int(b - pet.Middle))
	} else if c.rules.Hop() {
		c.hopped = true
		c.Sound("haul/hop")
	}
}

// point has the fox run after the pointer, and hop at a press.
func (c *catch) point(x, _ float64, how Pointing) {
	if c.rules.Aim(x); how == Pressed {
		c.press(pet.Middle)
	}
}

func (c *catch) draw(v core.View, s *Screen) {
	r := c.rules
	s.Overlay = append(s.Overlay, vector.Placed{Picture: skit{id: catcher, pose: "shadow"}.drawing(), X: r.X, Y: r.Ground()})
	for _, f := range r.Fallers {
		if spot := c.skit(f.Kind+"_spot", f.Age); !f.Met && f.Age < f.Lead && spot.drawing().Exists() {
			s.Overlay = append(s.Overlay, vector.Placed{Picture: spot.shown(v), X: f.Aim.X, Y: r.Ground()})
		}
	}
	s.Overlay = append(s.Overlay, placedAt(c.fox(v), r.Feet()))
	for _, f := range r.Fallers {
		s.Overlay = append(s.Overlay, c.faller(v, f))
	}
	c.announce(v, s, c.act(r.Wave, r.WaveAge), r.Helm)
	s.Bob[pet.Middle] = !c.hopped && r.NeedsAHop() && r.WaveAge < bobToTeach
}

// fox carries the pose "load", or "load_guest", whose frames are how full it is.
func (c *catch) fox(v core.View) vector.Picture {
	r, pose := c.rules, skit{catcher, "wait", c.age}
	switch {
	case r.Dazed > 0:
		pose.pose = "dazed"
	case r.Hopping():
		pose.pose = "hop"
	case math.Abs(r.Way) > 2:
		pose.pose = "run"
	case c.sinceWon < gladBeats:
		pose.pose, pose.age = "glad", c.sinceWon
	}
	scene, load := pose.acted(v), c.skit("load", 0)
	if r.Hosting {
		load.pose = "load_guest"
	}
	load.age = int(math.Ceil(r.Share() * float64(load.drawing().Frames()-1)))
	scene.Subject = load.drawing()
	return vector.Mirrored{Picture: scene, Mirror: !r.Left}
}

// faller is drawn flying to the right. One that has bounced may have a pose for that.
func (c *catch) faller(v core.View, f play.Faller) vector.Placed {
	pose, at := c.skit(f.Kind, f.Age), f.At
	if f.Bounced {
		pose = c.either(f.Kind+"_bounced", f.Kind, f.Age)
	}
	if f.Met && f.Role != play.Nuisance {
		at = at.Towards(games.Vec{X: c.rules.X, Y: c.rules.Rim() + 14}, min(float64(f.Age+1)/stowBeats, 1))
	}
	if f.Met {
		pose = c.met(f.Pickup)
	}
	return placedAt(vector.Mirrored{Picture: pose.shown(v), Mirror: f.Speed.X < 0}, at)
}
