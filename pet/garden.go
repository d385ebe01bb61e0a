package pet

import "foxling/pet/meadow"

// The garden and the kitchen are the player's, so the fox's state is no bar to them.

// Pick picks a ripe bed.
func (f *Fox) Pick(bed int) { f.household.meadow.Pick(bed, f.Portrait()) }

// Tend picks all that is ripe, and sows every bare bed.
func (f *Fox) Tend() { f.household.meadow.Tend(f.Portrait()) }

// Cook turns two crops into a dish or a muddle, or refuses.
func (f *Fox) Cook(pair meadow.Pair) []Event {
	if why := f.household.meadow.Cook(pair, f.Portrait()); why != "" {
		f.refuse(Refusal(why))
	}
	return f.takeEvents()
}
