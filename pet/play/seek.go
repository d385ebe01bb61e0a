package play

import (
	"slices"

	"foxling/pet/games"
)

// The phases of a Seek, beside Choosing and Settling.
const (
	Laying    Phase = "laying"
	Showing   Phase = "showing" // every nook is open
	Shuffling Phase = "shuffling"
	Comparing Phase = "comparing" // two are open, and differ
)

// The moments of a Seek. Turning over an odd one is a moment of that one's name.
const (
	Turned  = "turned"
	Matched = "matched"
	Differ  = "differ"
	Swapped = "swapped"
	Bolted  = "bolted"
	Caught  = "caught"
)

// Runaway is the odd one that bolts when it is turned over, until nothing else is left to find.
const Runaway = "runaway"

// NookState is how a nook lies.
type NookState string

// The states of a nook.
const (
	Covered   NookState = "covered"
	Uncovered NookState = "uncovered"
	Paired    NookState = "paired"
	Spent     NookState = "spent" // it held an odd one
	Moving    NookState = "moving"
)

// Nook is something to turn over.
type Nook struct {
	Holds string
	Odd   bool // it has no twin
	State NookState
	Since int // beats in that state
	From  int // where it lay before it last moved
}

// Closed reports whether it can be turned over.
func (n Nook) Closed() bool { return n.State == Covered || n.State == Moving }

func (n Nook) wanted() bool {
	return n.State != Paired && n.State != Spent && (!n.Odd || n.Holds == Runaway)
}

func (n *Nook) become(s NookState) { n.State, n.Since = s, 0 }

type seekRound struct {
	Pairs    int
	Odd      []string
	Shuffles int
	Swaps    bool
}

type seekNumbers struct {
	Twins                []string
	Rounds               []seekRound
	Tell, Splendid, Good int
}

// Seek is a game of turning things over to find pairs.
type Seek struct {
	Clock
	Round  int // from 0
	Nooks  []Nook
	Mark   int
	Found  []string // one of each pair, in the order of finding
	Latest Moment

	numbers  seekNumbers
	dice     games.Dice
	patience patience
	twins    []string // not yet laid out
	shuffles int      // left in this round
	misses   int
	stuck    int // misses since the last pair
	finds    int // pairs and runaways
}

// NewSeek begins a festival's.
func NewSeek(id string, seed uint64) *Seek {
	var file struct{ Seek seekNumbers }
	readFestival(id, &file)
	s := &Seek{numbers: file.Seek, dice: games.NewDice(seed, 0)}
	s.twins = shuffled(s.dice, s.numbers.Twins)
	s.layOut()
	return s
}

func (s *Seek) layOut() {
	round, nooks := s.numbers.Rounds[s.Round], []Nook(nil)
	for _, twin := range slices.Repeat(s.twins[:round.Pairs], 2) {
		nooks = append(nooks, Nook{Holds: twin, State: Covered})
	}
	for _, odd := range round.Odd {
		nooks = append(nooks, Nook{Holds: odd, Odd: true, State: Covered})
	}
	s.Nooks, s.Mark, s.twins, s.shuffles = shuffled(s.dice, nooks), 0, s.twins[round.Pairs:], round.Shuffles
	s.enter(Laying)
}

func (s *Seek) where(passes func(Nook) bool) (places []int) {
	for i, n := range s.Nooks {
		if passes(n) {
			places = append(places, i)
		}
	}
	return places
}

func (s *Seek) uncovered() []int { return s.where(func(n Nook) bool { return n.State == Uncovered }) }

func (s *Seek) twinOf(i int) int {
	return nextWhere(i, 1, len(s.Nooks), func(j int) bool { return s.Nooks[j].Holds == s.Nooks[i].Holds })
}

// Waiting reports whether it is the player's turn.
func (s *Seek) Waiting() bool { return s.Phase == Choosing || s.Phase == Comparing }

// Helping reports whether the last find was the fox's, and has only just been made.
func (s *Seek) Helping() bool { return s.patience.helping() }

// Told is the twin of the one that is open, which gives itself away after a run of misses.
func (s *Seek) Told() (nook int, told bool) {
	open := s.uncovered()
	if s.Phase != Choosing || len(open) != 1 || s.stuck < s.numbers.Tell {
		return 0, false
	}
	return s.twinOf(open[0]), true
}

// Step moves the mark to the next nook that is still in play, one way or the other and round the end.
func (s *Seek) Step(way int) {
	s.Look(nextWhere(s.Mark, way, len(s.Nooks), func(i int) bool {
		return s.Nooks[i].Closed() || s.Phase == Comparing && s.Nooks[i].State == Uncovered
	}))
}

// Look marks a nook.
func (s *Seek) Look(nook int) {
	if s.Waiting() {
		s.Mark, s.patience.idle = nook, 0
	}
}

// Turn turns the marked nook over. Two that differ are first covered again.
func (s *Seek) Turn() {
	closed := s.Nooks[s.Mark].Closed()
	if s.patience.idle = 0; s.Phase == Comparing {
		s.coverUp()
	}
	if s.Phase == Choosing && closed {
		s.turn(s.Mark)
	}
}

func (s *Seek) turn(i int) {
	n, open := &s.Nooks[i], s.uncovered()
	switch {
	case n.Holds == Runaway && len(s.where(Nook.wanted)) > 1:
		others := slices.DeleteFunc(s.where(func(n Nook) bool { return n.State != Uncovered }), func(j int) bool { return j == i })
		s.swap(i, others[s.dice.IntN(len(others))])
		s.Latest.mark(Bolted)
	case n.Holds == Runaway:
		n.become(Spent)
		s.finds++
		s.Latest.mark(Caught)
	case n.Odd:
		n.become(Spent)
		s.Latest.mark(n.Holds)
	case len(open) == 0:
		n.become(Uncovered)
		s.Latest.mark(Turned)
	case s.Nooks[open[0]].Holds == n.Holds:
		n.become(Paired)
		s.Nooks[open[0]].become(Paired)
		s.Found, s.finds, s.stuck = append(s.Found, n.Holds), s.finds+1, 0
		s.Latest.mark(Matched)
	default:
		n.become(Uncovered)
		s.misses, s.stuck = s.misses+1, s.stuck+1
		s.Latest.mark(Differ)
		s.enter(Comparing)
		return
	}
	s.moveOn()
}

// moveOn takes the mark off a nook that is done with, or ends a round in which nothing is left to find.
func (s *Seek) moveOn() {
	if slices.ContainsFunc(s.Nooks, Nook.wanted) {
		if !s.Nooks[s.Mark].Closed() {
			s.Mark = nextWhere(s.Mark, 1, len(s.Nooks), func(i int) bool { return s.Nooks[i].Closed() })
		}
		return
	}
	for _, i := range s.where(Nook.Closed) {
		s.Nooks[i].become(Spent)
	}
	s.enter(Settling)
}

func (s *Seek) swap(i, j int) {
	s.Nooks[i], s.Nooks[j] = s.Nooks[j], s.Nooks[i]
	s.Nooks[i].From, s.Nooks[j].From = j, i
	for _, k := range [...]int{i, j} {
		if s.Nooks[k].State != Paired && s.Nooks[k].State != Spent {
			s.Nooks[k].become(Moving)
		}
	}
}

func (s *Seek) coverUp() {
	open := s.uncovered()
	if s.Phase == Comparing && s.numbers.Rounds[s.Round].Swaps {
		s.swap(open[0], open[1])
		s.Latest.mark(Swapped)
	}
	for _, i := range s.uncovered() {
		s.Nooks[i].become(Covered)
	}
	s.enter(Choosing)
}

// help finds the twin of the one that is open, or else any pair, or else the runaway.
func (s *Seek) help() {
	pairs := s.where(func(n Nook) bool { return n.wanted() && !n.Odd })
	first := slices.Concat(s.uncovered(), pairs, s.where(Nook.wanted))[0]
	if s.Nooks[first].Closed() {
		s.turn(first)
	}
	if !s.Nooks[first].Odd {
		s.turn(s.twinOf(first))
	}
}

func (s *Seek) allFinds() (count int) {
	for _, round := range s.numbers.Rounds {
		if count += round.Pairs; slices.Contains(round.Odd, Runaway) {
			count++
		}
	}
	return count
}

// Beat implements Game.
func (s *Seek) Beat() {
	s.Latest.Age++
	s.patience.pass()
	for i := range s.Nooks {
		s.Nooks[i].Since++
	}
	if s.Waiting() && s.patience.helps(s.allFinds()-s.finds) {
		if s.Phase == Comparing {
			s.coverUp()
		}
		s.help()
	}
	if s.tick() {
		s.endPhase()
	}
}

func (s *Seek) endPhase() {
	s.patience.idle = 0
	switch {
	case s.Phase == Settling && s.Round == len(s.numbers.Rounds)-1:
		s.enter(Over)
	case s.Phase == Settling:
		s.Round++
		s.layOut()
	case s.Phase == Laying && s.shuffles > 0:
		for i := range s.Nooks {
			s.Nooks[i].become(Uncovered)
		}
		s.enter(Showing)
	case s.Phase == Showing:
		s.coverUp()
		s.enter(Shuffling)
	case s.Phase == Shuffling && s.shuffles > 0:
		pair := s.dice.Perm(len(s.Nooks))
		s.swap(pair[0], pair[1])
		s.shuffles--
		s.Latest.mark(Swapped)
		s.enter(Shuffling)
	default:
		s.coverUp()
	}
}

// Progress implements Game.
func (s *Seek) Progress() float64 {
	if s.Phase == Over {
		return 1
	}
	return float64(s.finds) / float64(s.allFinds()+1)
}

// Grade implements Game. A find that the fox made counts as two misses.
func (s *Seek) Grade() Grade {
	return gradeBy(s.misses+2*s.patience.helped, s.numbers.Splendid, s.numbers.Good)
}
