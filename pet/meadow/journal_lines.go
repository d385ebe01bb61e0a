package meadow

import (
	"slices"
	"time"
)

// ownLineRest is how long a visitor's own line about a visit waits before it stands again.
const ownLineRest = 90 * fullDay

// Line is a line of the journal as it is read: an entry, or all of a day's ordinary visits.
type Line struct {
	Entry
	Others []string // the other visitors of that day
	Own    bool     // the entry's visitor has not had its own line for a long time, and has it here
}

// Lines is a journal as it is read, oldest first.
func Lines(journal []Entry) []Line {
	lines, visits, featured := make([]Line, 0, len(journal)), -1, map[string]time.Time{}
	for _, e := range journal {
		if !e.isVisit() || catalogue().visitors[e.ID] == nil {
			lines = append(lines, Line{Entry: e})
			continue
		}
		if visits < 0 || !lines[visits].Date.Equal(e.Date) {
			visits, lines = len(lines), append(lines, Line{Entry: e})
		}
		l := &lines[visits]
		other := e.ID
		if last, had := featured[e.ID]; !l.Own && (!had || e.Date.Sub(last) >= ownLineRest) {
			other, l.ID, l.Own, featured[e.ID] = l.ID, e.ID, true, e.Date
		}
		if other != l.ID && !slices.Contains(l.Others, other) {
			l.Others = append(l.Others, other)
		}
	}
	return lines
}
