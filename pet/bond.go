package pet

import (
	"cmp"
	"slices"

	"foxling/pet/meadow"
	"foxling/pet/tune"
)

// TopBondLevel is the closest bond. A hatchling's is 1.
const TopBondLevel = 10

// What each level brings. A child has a trick fewer to learn, and goes without
// at a level that warms its greeting, so no level is empty for it either.
var (
	greetingLevels   = []int{4, 8}
	trickLevels      = []int{2, 3, 5, 6, 7, 8, 9, 10}
	childTrickLevels = []int{2, 3, 5, 6, 7, 9, 10}
)

// bond is a companion's with the player. A classic fox has the zero bond.
type bond struct {
	Points int `json:"points"`
	// Gained counts the levels above the first. It is kept, so that no tuning takes one back.
	Gained int `json:"gained"`
	// Cared and Played are the points given since the fox last woke.
	Cared  int `json:"cared,omitzero"`
	Played int `json:"played,omitzero"`
	// Inherited is the trick that it has from its parent.
	Inherited Trick `json:"inherited,omitzero"`
	// Taught counts the lessons in each trick.
	Taught      [len(tricks)]int `json:"taught,omitzero"`
	TaughtToday bool             `json:"taught_today,omitzero"`
}

func (b bond) validate() error {
	return cmp.Or(
		tune.Within("bond.points", b.Points, 0, mostNights),
		tune.Within("bond.gained", b.Gained, 0, TopBondLevel-1),
		tune.Within("bond.cared", b.Cared, 0, mostNights),
		tune.Within("bond.played", b.Played, 0, mostNights),
		tune.Within("bond.taught", slices.Min(b.Taught[:]), 0, LessonsForATrick),
		tune.Within("bond.taught", slices.Max(b.Taught[:]), 0, LessonsForATrick),
		oneOf("bond.inherited", cmp.Or(b.Inherited, Wave), tricks[:]...),
	)
}

func (b *bond) beginDay() { b.Cared, b.Played, b.TaughtToday = 0, 0, false }

func (b bond) level() int { return b.Gained + 1 }

func (b bond) greeting() int {
	warmth, _ := slices.BinarySearch(greetingLevels, b.level()+1)
	return warmth
}

// pointsFor is where a level begins. Each is further from the one before.
func (t BondTuning) pointsFor(level int) int {
	if level <= 1 {
		return 0
	}
	const steps = TopBondLevel - 2
	return t.SecondLevel + (t.TopLevel-t.SecondLevel)*(level-2)*(level-2)/(steps*steps)
}

// bonded reports whether the fox has a bond to show: it is a companion, and has hatched.
func (f *Fox) bonded() bool {
	return f.now.Pace == Companion && f.now.State != Egg && f.now.State != Hatching
}

func (f *Fox) bondByCare() {
	t := f.household.tuning.Companion.Bond
	f.growBond(t.Care, &f.now.Bond.Cared, t.CareInADay)
	if f.resident() {
		f.household.meadow.Cared()
	}
}

func (f *Fox) bondByPlay(points int) {
	f.growBond(points, &f.now.Bond.Played, f.household.tuning.Companion.Bond.PlayInADay)
}

// growBond gives as many of the points as the day still has room for.
func (f *Fox) growBond(points int, today *int, inADay int) {
	if f.now.Pace != Companion || !lives(f.now.State) {
		return
	}
	points = max(min(points, inADay-*today), 0)
	*today += points
	f.raiseBond(points)
}

func (f *Fox) raiseBond(points int) {
	b := &f.now.Bond
	b.Points = min(b.Points+points, mostNights)
	for b.level() < TopBondLevel && b.Points >= f.household.tuning.Companion.Bond.pointsFor(b.level()+1) {
		b.Gained++
		grew := Event{Kind: BondGrew, Level: b.level()}
		for _, lesson := range b.lessons() {
			if lesson.Level == b.level() {
				grew.Trick = lesson.Trick
			}
		}
		f.events = append(f.events, grew)
		f.note(meadow.EntryBond, "", b.level())
	}
}
