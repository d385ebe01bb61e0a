package play

import "math"

// Lanes are the places that buttons step between, in units across or down the screen.
type Lanes struct {
	First, Gap float64
	Count      int
}

func (l Lanes) at(lane int) float64 { return l.First + l.Gap*float64(lane) }

func (l Lanes) nearest(place float64) int { return int(math.Round((place - l.First) / l.Gap)) }

// Helm is where the player wants to be: a lane by the buttons, and anywhere between them by the pointer.
type Helm struct {
	Goal    float64
	Steered bool // the player has found out how
	lanes   Lanes
}

func newHelm(l Lanes) Helm { return Helm{Goal: l.at(l.Count / 2), lanes: l} }

// Step moves the goal by so many lanes.
func (h *Helm) Step(by int) { h.Aim(h.lanes.at(h.lanes.nearest(h.Goal) + by)) }

// Aim puts the goal as near to a place as the lanes go.
func (h *Helm) Aim(place float64) {
	h.Goal, h.Steered = min(max(place, h.lanes.First), h.lanes.at(h.lanes.Count-1)), true
}
