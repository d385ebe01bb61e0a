package meadow

import (
	"hash/fnv"
	"math/rand/v2"
)

// purpose keeps the draws of one slot apart. Add new ones at the end, so that saved meadows keep their luck.
type purpose uint64

const (
	forVisit purpose = iota + 1
	forStay
	forSpot
	forElder
	forWhichElder
	forWelcome
	forPlay
	forPlaything
	forFind
	forWare
	forOuting
	forOutingHour
	forOutingPlace
	forNewCard
	forOldCard
	forGift
	forWish
	forWishCount
	forSubject
	forRecipe
	forMud
	forPresent
	forMeeting
)

// roll is a random number.
type roll uint64

// share is from 0 up to 1.
func (r roll) share() float64 { return float64(r>>11) / (1 << 53) }

func (r roll) chance(p float64) bool { return r.share() < p }

func (r roll) below(n int) int { return int(uint64(r) % uint64(n)) }

// draw depends only on the seed, the slot and what is asked, never on the draws before it.
func (m *Meadow) draw(p purpose, about uint64) roll { return m.drawAt(m.now.Slots, p, about) }

// drawOfDay gives the same all day.
func (m *Meadow) drawOfDay(p purpose, about uint64) roll {
	return m.drawAt(uint64(m.now.Days), p, about)
}

func (m *Meadow) drawAt(when uint64, p purpose, about uint64) roll {
	ofTime := rand.NewPCG(m.now.Seed, when<<8|uint64(p)).Uint64()
	return roll(rand.NewPCG(about, ofTime).Uint64())
}

// keyOf is what a draw is about. It goes by id, so a new entry in a catalogue leaves the others' luck alone.
func keyOf(id string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(id))
	return hash.Sum64()
}
