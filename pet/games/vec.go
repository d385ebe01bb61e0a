// Package games holds what the minigames' rules share: geometry, the fixed-step
// clock, dice and records.
package games

import "math"

// Vec is a point or a direction on a field, in units. Y runs down.
type Vec struct{ X, Y float64 }

// Heading returns the unit vector at an angle in radians, clockwise from +X.
func Heading(angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos, sin}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times returns v scaled by k.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Angle is the inverse of Heading.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Unit returns v's direction with length 1, or zero if v is zero.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 0 {
		return v.Times(1 / length)
	}
	return Vec{}
}

// Limit returns v, shortened if it is longer than most.
func (v Vec) Limit(most float64) Vec {
	if length := v.Len(); length > most {
		return v.Times(most / length)
	}
	return v
}

// Towards returns the point that is a share t of the way to w.
func (v Vec) Towards(w Vec, t float64) Vec { return v.Add(w.Sub(v).Times(t)) }

// Box is an upright rectangle.
type Box struct{ Min, Max Vec }

// Around returns the box of that width and height about a centre.
func Around(centre Vec, width, height float64) Box {
	half := Vec{width / 2, height / 2}
	return Box{centre.Sub(half), centre.Add(half)}
}

// Centre returns the middle of the box.
func (b Box) Centre() Vec { return b.Min.Towards(b.Max, 0.5) }

// Size returns the width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Inset returns the box with a margin taken off each side; a negative one grows it.
func (b Box) Inset(margin float64) Box {
	return Box{b.Min.Add(Vec{margin, margin}), b.Max.Sub(Vec{margin, margin})}
}

// Clamp returns the point of the box that is nearest to v.
func (b Box) Clamp(v Vec) Vec {
	return Vec{min(max(v.X, b.Min.X), b.Max.X), min(max(v.Y, b.Min.Y), b.Max.Y)}
}

// Holds reports whether v is in the box or on its edge.
func (b Box) Holds(v Vec) bool {
	return v.X >= b.Min.X && v.X <= b.Max.X && v.Y >= b.Min.Y && v.Y <= b.Max.Y
}

// Overlaps reports whether the boxes share more than an edge.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X < c.Max.X && c.Min.X < b.Max.X && b.Min.Y < c.Max.Y && c.Min.Y < b.Max.Y
}
