package meadow

import "time"

// earliest is how much sooner than its turn a Ration may be taken: enough for any journey east.
const earliest = 14 * time.Hour

// A Ration allows something once for each 24 hours that are lived, whatever is done to a
// clock or a bedtime. It is the time until the next turn; one taken early puts off the next.
type Ration time.Duration

// FirstRation may be taken at once, and again no sooner than a whole day later.
const FirstRation = Ration(earliest)

// Pass follows time that was lived.
func (r *Ration) Pass(d time.Duration) { *r = max(*r-Ration(d), 0) }

// Ready reports whether it may be taken now.
func (r Ration) Ready() bool { return r <= Ration(earliest) }

// Take uses up one turn.
func (r *Ration) Take() { *r = min(*r+Ration(fullDay), Ration(2*fullDay)) }
