// Package pettest plays a companion for tests, as a player would who knows only what the screens tell.
package pettest

import (
	"flag"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

// Player has a household, and the world's clock.
type Player struct {
	*pet.Household
	World     pet.Outside
	AfterStep func() // if set, it is called after each thing that the player does
}

// MorningOf is when a bot's day begins.
func MorningOf(month time.Month, dayOfMonth int) time.Time {
	return time.Date(2027, month, dayOfMonth, 7, 45, 0, 0, time.UTC)
}

// Hatched has a companion that has just hatched.
func Hatched(t testing.TB, now time.Time, south bool, seed uint64) *Player {
	p := &Player{World: pet.Outside{Now: now, Bedtime: 22 * time.Hour, South: south}}
	p.Open(t, pet.Saved{Shown: pet.CompanionID}, pet.DefaultTuning(), seed)
	p.Shown().Press(pet.Middle)
	p.Watch(4 * time.Second)
	return p
}

// Open resumes a save, at the world's time.
func (p *Player) Open(t testing.TB, s pet.Saved, tuning pet.Tuning, seed uint64) {
	var err error
	if p.Household, err = pet.NewHousehold(s, tuning, seed); err != nil {
		t.Fatal(err)
	}
	p.ReturnAt(p.World.Now)
}

// Home is the meadow.
func (p *Player) Home() *meadow.Meadow {
	m, _ := p.Meadow()
	return m
}

// Sees is the meadow's view.
func (p *Player) Sees() *meadow.View { return p.Home().View() }

// Stepped calls AfterStep.
func (p *Player) Stepped() {
	if p.AfterStep != nil {
		p.AfterStep()
	}
}

// Watch lets time pass with Foxling open.
func (p *Player) Watch(d time.Duration) {
	p.World.Now = p.World.Now.Add(d)
	o := p.World
	o.Passed = d
	p.Tick(o)
	p.Stepped()
}

// ReturnAt opens Foxling after an absence.
func (p *Player) ReturnAt(now time.Time) {
	p.World.Now = now
	o := p.World
	o.Slept = true
	p.Tick(o)
	p.Stepped()
}

// Leave is an absence of some length.
func (p *Player) Leave(d time.Duration) { p.ReturnAt(p.World.Now.Add(d)) }

var seeds = flag.Int("seeds", 1, "how many seeds the bots play from each of the twelve months")

// EachStart plays from each of the twelve months, with as many seeds as -seeds asks.
func EachStart(play func(start time.Time, seed uint64)) {
	for seed := range *seeds {
		for month := time.January; month <= time.December; month++ {
			play(MorningOf(month, 1+(seed*11+int(month)*7)%28), uint64(seed*12)+uint64(month))
		}
	}
}

// Spread sorts and logs a figure of the bots, and returns its median and its greatest.
func Spread(t *testing.T, what string, all []int) (median, greatest int) {
	t.Helper()
	slices.Sort(all)
	median, greatest = all[len(all)/2], all[len(all)-1]
	t.Logf("%s: median %d, from %d to %d", what, median, all[0], greatest)
	return median, greatest
}
