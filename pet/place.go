package pet

import "context"

// Place is where the fox is. Its needs, its day and its chart are the same in the toy and on the desktop.
type Place string

// The places. Only a living companion is ever out of the toy.
const (
	Toy     Place = "toy"
	Desktop Place = "desktop"
	Trip    Place = "trip" // while it is Travelling
)

// LetOut puts a living companion on the desktop. An egg or a grave refuses, with a reason.
func (f *Fox) LetOut() []Event { return f.answer(letOut) }

// OfTheDesktop reports whether the desktop is the fox's place, or will be again after its trip.
func (v View) OfTheDesktop() bool { return v.Place == Desktop || v.Trip.Desktop }

// GoHome brings the fox back into the toy.
func (f *Fox) GoHome() []Event { return f.answer(goHome) }

func (f *Fox) goOut() {
	f.now.Place, f.household.firsts.LetOut = Desktop, true
	f.tell(WentOut)
}

func (f *Fox) goIn() {
	f.now.Place = ""
	f.tell(WentIn)
}

func (f *Fox) living(context.Context, ...any) bool   { return lives(f.now.State) }
func (f *Fox) inTheToy(context.Context, ...any) bool { return f.now.Place != Desktop }
func (f *Fox) out(context.Context, ...any) bool      { return f.now.Place == Desktop }
