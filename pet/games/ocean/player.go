package ocean

import (
	"math"

	"foxling/pet/games"
)

// never is the SinceMeal of a fish that has not eaten.
const never = 3600

// Player is the fox as a fish.
type Player struct {
	Pos, Vel  games.Vec // Vel is without the current
	Size      float64   // its radius, as drawn and as it collides
	Dash      float64   // speed as a share of top speed
	SinceMeal float64   // seconds
	Flight    float64   // 0 when swimming, else how far through the pounce, up to 1
	From      games.Vec // where the last pounce took off
	Aim       games.Vec // where a pounce would land, or will
	Ready     float64   // the pounce's recharge, from 0 to 1
	Dazed     bool      // by a knock or a sting: it can neither steer nor pounce
}

type player struct {
	Player
	full        float64   // the size that it is growing to
	facing      games.Vec // the way that it last swam
	aloft       float64   // seconds of flight left
	recharge    float64   // seconds until the next pounce
	wish        float64   // seconds for which a press of the pounce is still kept
	daze        float64   // seconds
	shaken      float64   // seconds until it can be knocked or stung again
	takeOffSize float64   // zero when swimming
	eaten       bool
}

// Player returns the player as it is now.
func (g *Game) Player() Player {
	p, t := g.player.Player, &g.tuning.Pounce
	p.Dash = min(p.Vel.Len()/g.topSpeed(), 1)
	p.Dazed = g.player.daze > 0
	switch {
	case !g.CanPounce():
	case g.player.aloft > 0:
		p.Flight = 1 - g.player.aloft/t.Flight
	case g.player.recharge > 0:
		p.Ready = 1 - g.player.recharge/t.Recharge
	default:
		p.Ready = 1
	}
	return p
}

func (g *Game) topSpeed() float64 {
	t := &g.tuning
	return t.Player.Speed * math.Pow(t.Size.Start/g.player.Size, t.Player.Slowing)
}

// room is where the player's centre may be.
func (g *Game) room() games.Box { return g.field.Inset(g.player.Size) }

// movePlayer swims or flies for one step, and reports a landing.
func (g *Game) movePlayer(in Input) (landed bool) {
	p := &g.player
	p.SinceMeal += games.Step
	p.wish, p.daze, p.shaken = games.CountDown(p.wish), games.CountDown(p.daze), games.CountDown(p.shaken)
	if in.Pounce {
		p.wish = g.tuning.Pounce.Early + games.Step
	}
	if p.aloft > 0 {
		return g.fly()
	}
	in = in.tamed(g.field)
	p.recharge = games.CountDown(p.recharge)
	if p.daze > 0 {
		g.swim(Input{})
		g.aim(in)
		return false
	}
	if p.wish > 0 && p.recharge == 0 && g.CanPounce() {
		g.aim(in)
		g.takeOff()
		return g.fly()
	}
	g.swim(in)
	g.aim(in)
	return false
}

// tamed brings the pointer near the field and the keys into their range, where a tilted stick
// takes their place. NaN counts as nothing.
func (in Input) tamed(field games.Box) Input {
	if math.IsNaN(in.Pointer.X) || math.IsNaN(in.Pointer.Y) {
		in.HasPointer = false
	}
	if math.IsNaN(in.Keys.X) || math.IsNaN(in.Keys.Y) {
		in.Keys = games.Vec{}
	}
	in.Pointer = field.Clamp(in.Pointer)
	in.Keys = games.Around(games.Vec{}, 2, 2).Clamp(in.Keys).Unit()
	if in.Stick.Len() > 0 {
		in.Keys = games.Around(games.Vec{}, 2, 2).Clamp(in.Stick).Limit(1)
	}
	return in
}

func (g *Game) swim(in Input) {
	p, t := &g.player, &g.tuning.Player
	top, room := g.topSpeed(), g.room()

	// Steering the point where it would coast to a halt, rather than the fish
	// itself, brings it to the pointer or an edge at speed but never past it.
	halt := p.Pos.Add(p.Vel.Times(t.Ease))
	want := in.Keys.Times(top)
	if in.HasPointer {
		want = room.Clamp(in.Pointer).Sub(halt).Times(1 / t.Arrive).Limit(top)
	}
	want = g.shyOfEdges(want, halt).Limit(top)

	way := want.Unit()
	along := way.Times(p.Vel.Dot(way))
	skid, grip := p.Vel.Sub(along), t.Grip
	if way == (games.Vec{}) {
		grip = t.Ease
	}
	p.Vel = along.Towards(want, easing(t.Ease)).Add(skid.Times(1 - easing(grip)))

	drift := g.allowed(p.Pos).Clamp(g.current())
	p.Pos = room.Clamp(p.Pos.Add(p.Vel.Add(drift).Times(games.Step)))
	if p.Vel.Len() > top/10 {
		p.facing = p.Vel.Unit()
	}
}

// allowed returns the velocities at a point that leave time to stop short of every edge.
func (g *Game) allowed(at games.Vec) games.Box {
	room, rate := g.room(), 1/g.tuning.Player.Edge
	return games.Box{Min: room.Min.Sub(at).Times(rate), Max: room.Max.Sub(at).Times(rate)}
}

// shyOfEdges slows a wanted velocity near an edge, and turns some of the speed that is lost along it.
func (g *Game) shyOfEdges(want, halt games.Vec) games.Vec {
	allowed := g.allowed(halt)
	kept := allowed.Clamp(want)
	lost, vel := want.Sub(kept), g.player.Vel
	side := want.Add(vel).Add(g.field.Centre().Sub(g.player.Pos).Unit()) // as it swims, or else to open water
	veer := games.Vec{
		X: math.Copysign(min(math.Abs(lost.Y), math.Abs(vel.Y)), side.X),
		Y: math.Copysign(min(math.Abs(lost.X), math.Abs(vel.X)), side.Y),
	}
	return allowed.Clamp(kept.Add(veer.Times(g.tuning.Player.Veer)))
}
