package roam

import (
	"math"
	"slices"
)

// round is a part of a meeting, which repertoire.toml explains.
type round struct{ Go, Seeker, Sought string }

// meeting is two foxes at play. Each round begins once both are done with the last.
type meeting struct {
	seeker, sought *Rover
	rounds         []round // those to come
	legs           int     // that the seeker may yet take, to reach the other
	left           bool    // the sought is to the left of the seeker
	seconds        float64 // until it is given up
}

// part is a fox's in a meeting.
type part struct {
	meeting *meeting // nil unless it is in one
	cue     Errand   // that it has been given, and has not begun
	waiting bool     // for the next round
	hailed  bool     // since the last Heed, which is to end its errand
}

// sociable reports whether a fox may be asked to play.
func (r *Rover) sociable() bool {
	return r.mode == roaming && r.meeting == nil && r.Standing() && len(r.plans) == 0 && !r.engaged && !r.wary && !r.Hidden() &&
		!slices.Contains([]Kind{Jump, Vanish, Mount, Balloon, Use, Play}, r.pending.Kind)
}

// meetings are those that the fox could begin now: with one of the others, and a young one's with its parent.
func (r *Rover) meetings(s Situation) (all []choice) {
	free := slices.DeleteFunc(slices.Clone(s.Everyone), func(other *Rover) bool {
		return other == r || !other.sociable() || other.Monitor() != r.Monitor()
	})
	if len(free) == 0 || r.wary {
		return nil
	}
	with := func(name string, other *Rover) choice {
		return choice{name, func(Situation) (Errand, bool) {
			m := &meeting{seeker: r, sought: other, rounds: repertoire().Meetings[name], legs: tuning().Company.Legs, seconds: tuning().Company.LongestMeeting}
			r.part, other.part = part{meeting: m}, part{meeting: m, hailed: true}
			return r.meet()
		}}
	}
	other := free[r.dice.IntN(len(free))]
	all = []choice{with("greet", other), with("chase", other)}
	if slices.Contains(free, s.Parent) {
		all = append(all, with("follow", s.Parent))
	}
	return all
}

// heedMeeting counts some seconds. It ends a meeting from which either fox is called, carried or taken away.
func (r *Rover) heedMeeting(dt float64, s Situation) (u Urgency) {
	m := r.meeting
	if m == nil {
		return CarryOn
	}
	if r.hailed {
		r.hailed, u = false, AtOnce
	}
	if r == m.seeker {
		m.seconds -= dt
	}
	present := slices.Contains(s.Everyone, m.seeker) && slices.Contains(s.Everyone, m.sought)
	if !present || m.seconds <= 0 || r.mode != roaming || r.wary || len(r.plans) > 0 || r.footing == Carried || s.Engaged || s.Stay {
		r.endMeeting()
	}
	return u
}

func (r *Rover) endMeeting() {
	if m := r.meeting; m != nil {
		m.seeker.part, m.sought.part = part{}, part{}
	}
}

// meet is the next errand of a fox in a meeting, unless it must wait for the other.
func (r *Rover) meet() (Errand, bool) {
	m := r.meeting
	if r.waiting = r.cue.Kind == ""; m.seeker.waiting && m.sought.waiting {
		if !m.deal() {
			r.endMeeting()
			return Errand{}, false
		}
		m.seeker.waiting, m.sought.waiting = m.seeker.cue.Kind == "", m.sought.cue.Kind == ""
	}
	e := r.cue
	r.cue = Errand{}
	return e, e.Kind != ""
}

// deal gives out the seeker's way to the other, and then each round. It reports false when the meeting is over.
func (m *meeting) deal() bool {
	a, b, gap := m.seeker, m.sought, tuning().Company.Meet*m.seeker.Unit
	if m.legs > 0 {
		// It comes from the side that leaves the other room to run, if there is ground there.
		if m.left = b.Inwards(); !b.ground().holds(b.x - sign(m.left)*gap) {
			return false
		}
		if e, goes := a.towards(b.ground().at(b.x - sign(m.left)*gap)); goes {
			a.cue = e
			m.legs--
			return m.legs > 0
		}
		m.legs = 0
	}
	if len(m.rounds) == 0 || !a.standsOn(b.ground()) {
		return false
	}
	now := m.rounds[0]
	if m.rounds = m.rounds[1:]; now.Go != "" {
		m.dealRun(now.Go)
		return true
	}
	if now.Seeker != "" {
		a.cue = Errand{Kind: Habit, Move: now.Seeker, Left: m.left}
	}
	if now.Sought != "" {
		b.cue = Errand{Kind: Habit, Move: now.Sought, Left: !m.left}
	}
	return true
}

// dealRun sends both the same way, as far as the one in front has room.
func (m *meeting) dealRun(how string) {
	front, left, speed := m.sought, m.left, tuning().TrotSpeed
	if how != "trot" {
		speed = tuning().RunSpeed / 2
	}
	if how == "run_back" {
		front, left = m.seeker, !left
	}
	way := math.Copysign(min(speed*tuning().LongestErrand, front.room(left)), sign(left))
	m.seeker.cue = Errand{Kind: Stroll, Go: way, Hurry: true, Dash: how != "trot"}
	m.sought.cue = m.seeker.cue
}
