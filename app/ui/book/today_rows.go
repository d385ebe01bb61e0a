package book

import (
	"slices"

	"foxling/pet"
	"foxling/pet/meadow"
)

// row is a place in Today's list. It holds one line, or all the ripe crops, or all the guests.
type row struct {
	key   rowKey
	lines []pet.Line
	taken bool // by the player, with no refusal
	gone  bool // its lines are the last that it had
}

// rowKey is what the lines that share a row, together or in turn, have in common.
type rowKey struct {
	kind pet.LineKind
	id   string
}

func keyOf(l pet.Line) rowKey {
	switch l.Kind {
	case pet.LineCrop, pet.LineSow, pet.LineGrowing:
		return rowKey{kind: pet.LineCrop}
	case pet.LineGuest, pet.LineTraces, pet.LineTrip:
		return rowKey{kind: l.Kind}
	}
	return rowKey{l.Kind, l.ID}
}

// follow brings rows up to date. None moves: one whose lines have gone stays, and new ones come last.
// A line in reserve only keeps a row that it has already.
func follow(rows []*row, lines []pet.Line) []*row {
	opening := len(rows) == 0
	for _, r := range rows {
		r.gone = true
	}
	for _, l := range lines {
		if l.Kind == pet.LineFeature && l.ID == string(meadow.Wishes) { // the thoughts speak for themselves
			continue
		}
		i := slices.IndexFunc(rows, func(r *row) bool { return r.key == keyOf(l) })
		if i < 0 && l.InReserve {
			continue
		}
		if i < 0 {
			i, rows = len(rows), append(rows, &row{key: keyOf(l)})
		}
		if r := rows[i]; r.gone {
			r.lines, r.gone, r.taken = nil, false, false
		}
		rows[i].lines = append(rows[i].lines, l)
	}
	if opening {
		bringTripForward(rows)
	}
	return rows
}

// bringTripForward gives the trip, which comes last, the last place on the first spread.
func bringTripForward(rows []*row) {
	for i := len(rows) - 1; i > 0 && rows[i].key.kind == pet.LineTrip; i-- {
		if _, spreads := layOut(rows); spreads[i] == 0 {
			return
		}
		rows[i-1], rows[i] = rows[i], rows[i-1]
	}
}

// line is the first of the row's that is not done, or else its first.
func (r *row) line() pet.Line {
	return r.lines[max(slices.IndexFunc(r.lines, func(l pet.Line) bool { return !l.Done }), 0)]
}

// done reports whether the player has done what the row offered, by the row or in another way.
func (r *row) done(deeds meadow.Done) bool { return r.taken || r.line().Tried(deeds) }

// waits reports whether the row has something to do, and not only to look at.
func (r *row) waits() bool {
	l := r.line()
	return !r.gone && (l.Acts() || l.Kind == pet.LinePostcard || l.Kind == pet.LineFurnishing || l.Kind == pet.LineRiddle || l.Kind == pet.LineEgg)
}

// The heights of a row and of one with a long text, and the room between two.
const rowHeight, tallRowHeight, rowGap = 64, 100, 6

var listBox = box{470, 96, 380, 428}

// layOut puts rows down the list's box, and on to further spreads.
func layOut(rows []*row) (boxes []box, spreads []int) {
	y, spread := listBox.y, 0
	for _, r := range rows {
		at := box{listBox.x, y, listBox.w, rowHeight}
		if r.key.kind.Long() {
			at.h = tallRowHeight
		}
		if at.y+at.h > listBox.y+listBox.h {
			at.y, spread = listBox.y, spread+1
		}
		boxes, spreads, y = append(boxes, at), append(spreads, spread), at.y+at.h+rowGap
	}
	return boxes, spreads
}
