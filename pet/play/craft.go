package play

// The phases that a Seek and a Trim share.
const (
	Choosing Phase = "choosing"
	Settling Phase = "settling" // what was just done is admired
)

// Moment is the last thing that happened in a game, for the fox to react to.
type Moment struct {
	Name  string
	Age   int // beats
	Count int // tells one from the next of the same name
}

func (m *Moment) mark(name string) { *m = Moment{Name: name, Count: m.Count + 1} }

// patience decides when the fox takes a turn in a game that would otherwise wait for ever.
type patience struct {
	spent, idle int // beats
	helped      int // turns that the fox has taken
	helpedAt    int // the beat of the last
}

func (p *patience) pass() { p.spent, p.idle = p.spent+1, p.idle+1 }

// helps reports whether the fox takes this turn: the player has wandered off, or there is only just time for the turns left.
func (p *patience) helps(turnsLeft int) bool {
	t := tuning().Patience
	if p.idle < t.Idle && p.spent < t.Limit-turnsLeft*t.Turn {
		return false
	}
	p.idle, p.helped, p.helpedAt = t.Idle-t.Again, p.helped+1, p.spent
	return true
}

// helping reports whether the fox has only just taken a turn.
func (p *patience) helping() bool { return p.helped > 0 && p.spent-p.helpedAt < Settling.Length() }

// gradeBy is the grade of so many slips, given the most that a splendid and a good game may have.
func gradeBy(slips, splendid, good int) Grade {
	switch {
	case slips <= splendid:
		return Splendid
	case slips <= good:
		return Good
	}
	return Fair
}

// nextWhere is the nearest of a ring of places that passes a test, going one way from a place, which itself comes last.
func nextWhere(from, way, count int, passes func(int) bool) int {
	for n := 1; n < count; n++ {
		if i := ((from+n*way)%count + count) % count; passes(i) {
			return i
		}
	}
	return from
}
