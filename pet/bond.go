package pet

import (
	"cmp"
	"slices"

	"foxling/pet/meadow"
	"foxling/pet/tune"
)

// Trick is something that a companion learns to do when it is asked.
type Trick string

// The tricks.
const (
	Wave     Trick = "wave"
	Paw      Trick = "paw"
	Beg      Trick = "beg"
	Spin     Trick = "spin"
	Peekaboo Trick = "peekaboo"
	Dance    Trick = "dance"
	Sing     Trick = "sing"
	Backflip Trick = "backflip"
)

// tricks are in the order in which they are learnt.
var tricks = [...]Trick{Wave, Paw, Beg, Spin, Peekaboo, Dance, Sing, Backflip}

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
}

func (b bond) validate() error {
	return cmp.Or(
		tune.Within("bond.points", b.Points, 0, mostNights),
		tune.Within("bond.gained", b.Gained, 0, TopBondLevel-1),
		tune.Within("bond.cared", b.Cared, 0, mostNights),
		tune.Within("bond.played", b.Played, 0, mostNights),
		oneOf("bond.inherited", cmp.Or(b.Inherited, Wave), tricks[:]...),
	)
}

func (b bond) level() int { return b.Gained + 1 }

func (b bond) greeting() int {
	warmth, _ := slices.BinarySearch(greetingLevels, b.level()+1)
	return warmth
}

// Lesson is a trick, and where one fox stands with it.
type Lesson struct {
	Trick Trick
	Level int // of the bond that brings it; 1 for the trick that it has from its parent
	Known bool
}

func (b bond) lessons() (all [len(tricks)]Lesson) {
	levels := trickLevels
	if b.Inherited != "" {
		levels = childTrickLevels
	}
	for i, trick := range tricks {
		level := 1
		if trick != b.Inherited {
			level, levels = levels[0], levels[1:]
		}
		all[i] = Lesson{trick, level, level <= b.level()}
	}
	return all
}

// newest is the trick that was learnt last, or the zero Lesson.
func (b bond) newest() (newest Lesson) {
	for _, lesson := range b.lessons() {
		if lesson.Known && lesson.Level > newest.Level {
			newest = lesson
		}
	}
	return newest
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
	b := &f.now.Bond
	points = max(min(points, inADay-*today), 0)
	*today += points
	b.Points = min(b.Points+points, mostNights)
	for b.level() < TopBondLevel && b.Points >= f.household.tuning.Companion.Bond.pointsFor(b.level()+1) {
		b.Gained++
		grew := Event{Kind: BondGrew, Level: b.level()}
		if lesson := b.newest(); lesson.Level == b.level() {
			grew.Trick = lesson.Trick
		}
		f.events = append(f.events, grew)
		f.note(meadow.EntryBond, "", b.level())
	}
}
