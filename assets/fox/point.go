package fox

import (
	"fmt"
	"math"
)

type point struct{ x, y float64 }

// sides are the left and the right, as factors of x.
var sides = [2]float64{-1, 1}

// UnmarshalTOML reads [x, y].
func (p *point) UnmarshalTOML(pair any) error {
	_, err := fmt.Sscanf(fmt.Sprint(pair), "[%g %g]", &p.x, &p.y)
	return err
}

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) towards(q point, t float64) point { return point{mix(p.x, q.x, t), mix(p.y, q.y, t)} }

func (p point) add(q point) point { return p.plus(q.x, q.y) }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// turned is the point rotated clockwise about the origin.
func (p point) turned(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// heading is the direction from one point to another, in degrees clockwise from rightwards.
func heading(from, to point) float64 { return math.Atan2(to.y-from.y, to.x-from.x) * 180 / math.Pi }
