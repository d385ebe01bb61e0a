package stage

import (
	"math"
	"slices"

	"foxling/widgets/input"
)

// Input is what the player did since it was last taken.
type Input struct {
	Pointer  Point // where it was last seen
	Pointing bool  // it moved or clicked after the last direction key
	Moved    bool
	Clicked  bool
	Steer    Point          // by the direction keys or the stick: −1, 0 or 1 on each axis
	Stick    Point          // by a gamepad: of length 0 to 1, zero in the dead zone and with no pad
	Pad      bool           // a gamepad pressed one of the keys
	Pressed  []input.Action // those that went down, even if they are up again
}

// Has reports whether any of these keys went down.
func (in Input) Has(keys ...input.Action) bool {
	return slices.ContainsFunc(in.Pressed, func(k input.Action) bool { return slices.Contains(keys, k) })
}

// Arrow is the first direction key that went down, or input.None.
func (in Input) Arrow() input.Action {
	for _, arrow := range []input.Action{input.Up, input.Left, input.Down, input.Right} {
		if in.Has(arrow) {
			return arrow
		}
	}
	return input.None
}

// controls gathers input between steps.
type controls struct {
	next Input
	held map[int]input.Action // by scancode, as two keys may mean one direction
}

func (c *controls) press(scancode int, key input.Action) {
	c.held[scancode] = key
	c.next.Pressed = append(c.next.Pressed, key)
	dx, dy := key.Arrow()
	c.next.Pointing = c.next.Pointing && dx == 0 && dy == 0
}

func (c *controls) point(at Point) {
	if at != c.next.Pointer {
		c.next.Pointer, c.next.Moved, c.next.Pointing = at, true, true
	}
}

func (c *controls) tilt(to Point) {
	c.next.Stick = to
	c.next.Pointing = c.next.Pointing && to == Point{}
}

// eightWays is the nearest that the direction keys could come to a stick.
func eightWays(stick Point) Point {
	const eighth = math.Pi / 4
	y, x := math.Sincos(math.Round(math.Atan2(stick.Y, stick.X)/eighth) * eighth)
	return Point{math.Round(x), math.Round(y)}
}

func (c *controls) take() Input {
	in := c.next
	c.next = Input{Pointer: in.Pointer, Pointing: in.Pointing, Stick: in.Stick}
	down := map[input.Action]float64{}
	for _, key := range c.held {
		down[key] = 1
	}
	for _, key := range in.Pressed {
		down[key] = 1
	}
	in.Steer = Point{down[input.Right] - down[input.Left], down[input.Down] - down[input.Up]}
	if in.Stick != (Point{}) {
		in.Steer = eightWays(in.Stick)
	}
	in.Pointing = in.Pointing && in.Steer == Point{}
	return in
}
