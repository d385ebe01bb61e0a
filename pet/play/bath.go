package play

import "foxling/pet/games"

// The phases of a bath. Those without a length wait for a press.
const (
	Coaxing   Phase = "coaxing"
	Refusing  Phase = "refusing"
	Plunging  Phase = "plunging"
	Scrubbing Phase = "scrubbing"
	Admiring  Phase = "admiring" // the last of the foam's shapes
	Lathered  Phase = "lathered"
	Rinsing   Phase = "rinsing"
	Dripping  Phase = "dripping"
	Shaking   Phase = "shaking"
)

// Patches is how many places on the fox can be muddy.
const Patches = 7

// Bath is one, from the coaxing to the shake.
type Bath struct {
	Clock
	Excuse string // the last that it made, or ""
	Foam   string // its shape, or "" before it has one
	Lodger string // who settles in the fur at the end
	Sponge int    // the patch that a button scrubs

	mud            [Patches]int // the rubs that each still needs
	cleaned        int
	stroked        float64
	excuses, foams []string // those to come
}

// NewBath begins one.
func NewBath(seed uint64) *Bath {
	t, dice := tuning().Bath, games.NewDice(seed, 0)
	b := &Bath{Clock: Clock{Phase: Coaxing}, excuses: shuffled(dice, t.Excuses)[:t.Coaxes], foams: shuffled(dice, t.Foams)}
	b.Lodger = t.Lodgers[dice.IntN(len(t.Lodgers))]
	for _, b.Sponge = range dice.Perm(Patches)[:t.Muddy] {
		b.mud[b.Sponge] = t.Rubs
	}
	return b
}

// Mud is the share of a patch that is left, from 0 to 1.
func (b *Bath) Mud(patch int) float64 { return float64(b.mud[patch]) / float64(tuning().Bath.Rubs) }

// Relenting reports whether it has run out of excuses.
func (b *Bath) Relenting() bool { return len(b.excuses) == 0 }

// Press does what the bath is waiting for. While there is mud, that is one rub with the sponge.
func (b *Bath) Press() {
	switch b.close(); {
	case b.Phase == Coaxing && b.Relenting():
		b.enter(Plunging)
	case b.Phase == Coaxing:
		b.Excuse, b.excuses = b.excuses[0], b.excuses[1:]
		b.enter(Refusing)
	case b.Phase == Scrubbing:
		b.Rub(b.Sponge)
	case b.Phase == Lathered:
		b.enter(Rinsing)
	case b.Phase == Dripping:
		b.enter(Shaking)
	}
}

// Stroke moves the pointer so far over a patch, and reports whether that completed a rub.
func (b *Bath) Stroke(patch int, distance float64) bool {
	if b.stroked += distance; b.stroked < tuning().Bath.Stroke {
		return false
	}
	b.stroked = 0
	return b.Rub(patch)
}

// Rub scrubs a patch once, and reports whether it had mud. The sponge moves on from one that is clean.
func (b *Bath) Rub(patch int) bool {
	if b.Phase != Scrubbing || b.mud[patch] == 0 {
		return false
	}
	b.Sponge = patch
	if b.mud[patch]--; b.mud[patch] > 0 {
		return true
	}
	t := tuning().Bath
	if b.cleaned++; b.cleaned%t.PatchesToAFoam == 0 {
		b.Foam, b.foams = b.foams[0], b.foams[1:]
	}
	if b.cleaned == t.Muddy {
		b.enter(Admiring)
		return true
	}
	for b.mud[b.Sponge] == 0 {
		b.Sponge = (b.Sponge + 1) % Patches
	}
	return true
}

var afterInBath = map[Phase]Phase{
	Refusing: Coaxing, Plunging: Scrubbing, Admiring: Lathered, Rinsing: Dripping, Shaking: Closing, Closing: Over,
}

// Done reports whether the fox has been rinsed, after which no mud is left.
func (b *Bath) Done() bool {
	return b.Phase == Rinsing || b.Phase == Dripping || b.Phase == Shaking || b.Played()
}

// Beat passes one.
func (b *Bath) Beat() {
	if b.tick() {
		b.enter(afterInBath[b.Phase])
	}
}
