package coretest

import (
	"time"

	"foxling/app/core"
	"foxling/pet"
)

// Keep plays a companion for so many days, with one visit a day that does all that Today offers but trips.
// It ends a day after the last, with the fox idle, no notice queued and that day's list untouched.
func (r *Rig) Keep(days int) *Rig {
	for range days {
		r.attend()
		for _, l := range r.Todo() {
			if !l.InReserve {
				r.do(l)
			}
		}
		r.sleepToNoon()
	}
	r.attend()
	return r
}

func (r *Rig) sleepToNoon() { r.Sleep(24*time.Hour - r.Now.Sub(noon)%(24*time.Hour)) }

// attend closes every notice, meets any need, and stays a moment.
func (r *Rig) attend() {
	for range 3 {
		r.Sleep(0)
		if n := r.View().Notice; n != nil {
			r.Send(core.DismissNotice{Notice: n})
		}
		for r.Fox().State.Needy() {
			r.Send(core.Press(r.Fox().NextPress()))
		}
		r.Wait(2 * core.SleepGap)
	}
}

func (r *Rig) do(l pet.Line) {
	if l.Kind == pet.LineFurnishing {
		meadow := r.View().Meadow
		r.Send(core.Furnish(meadow.PlaceFor(l.ID)))
	} else if l.Kind != pet.LineTrip {
		r.Send(core.Take(l))
		r.Send(core.Finish{})
		r.Send(core.CallHome{}) // from a trip that it wished for
	}
}
