package pet

import (
	"context"
	"slices"

	"foxling/pet/gene"
)

// mostLeft is how many foxes of one pace can wait to be brought back.
const mostLeft = 3

// StartOver replaces the fox, in any state, with an unpaused egg of another name. One that has hatched goes to the album.
func (f *Fox) StartOver() []Event { return f.leave(newFox) }

// Retire sends a living elder to the album and leaves an egg. Nothing comes of it for any other fox.
func (f *Fox) Retire() []Event { return f.leave(retire) }

// Left lists the foxes that left this one's place by StartOver or Retire, oldest first. They
// can be brought back until a fox has slept a night in it.
func (f *Fox) Left() (left []AlbumPage) {
	for _, s := range f.left {
		left = append(left, f.pageOf(s, LeftHome))
	}
	return left
}

// BringBack returns one of Left as it was, and takes its page out of the album. A living
// fox that has its place leaves in turn, unless it View.Stays. An index out of range changes nothing.
func (f *Fox) BringBack(i int) []Event {
	if f.fire(bringBack, i) {
		if h := f.household; f.resident() && h.ticked {
			h.syncClock(h.last)
		}
		f.tell(Jumped)
	}
	return f.takeEvents()
}

// pageIn is the index of the page that a fox got on leaving, or -1. A page from before there were genes has none.
func pageIn(album []AlbumPage, s Snapshot) int {
	for i, m := range slices.Backward(album) {
		sameGenes := m.Genes == s.Genes || m.Genes == gene.Genome{}
		if sameGenes && m.Name == s.Name && m.Pace == s.Pace && m.Nights == s.Nights && (m.Ending == Retired || m.Ending == LeftHome) {
			return i
		}
	}
	return -1
}

// leave fires a trigger that replaces the fox with an egg.
func (f *Fox) leave(how trigger) []Event {
	if before := f.snapshot(); f.fire(how) {
		f.awaitReturn(before)
	}
	return f.takeEvents()
}

// awaitReturn adds a living fox to those that left. With too many, the first of the youngest is gone for good.
func (f *Fox) awaitReturn(s Snapshot) {
	if !lives(s.State) {
		return
	}
	if f.left = append(slices.Clone(f.left), s); len(f.left) > mostLeft {
		youngest := slices.Index(f.left, slices.MinFunc(f.left, func(a, b Snapshot) int { return a.Nights - b.Nights }))
		f.left = slices.Delete(f.left, youngest, youngest+1)
	}
}

// staysAtHome reports whether the fox would be a relative again if another were brought back.
func (f *Fox) staysAtHome() bool {
	return f.now.WasRelative && lives(f.now.State) && f.household.family.headcount() < MostAtHome
}

// comeBack lets no time pass for the fox while it was gone. The clock shows the time at which it left, until it is synced.
func (f *Fox) comeBack(i int) {
	back, replaced := f.left[i], f.snapshot()
	f.left = slices.Delete(slices.Clone(f.left), i, i+1)
	if page := pageIn(f.household.album, back); page >= 0 {
		f.household.setAlbum(slices.Delete(slices.Clone(f.household.album), page, page+1))
	}
	if h := f.household; f.staysAtHome() {
		h.family.Home = with(h.family.Home, f.asRelative())
		h.familyChanged()
	} else {
		f.leaveHome(replaced.State)
		f.awaitReturn(replaced)
	}
	back.Clock.Seen, back.Clock.Strict = replaced.Clock.Seen, replaced.Clock.Strict
	f.restore(back)
	if f.fadeWishes(!f.up()); f.resident() && f.up() && lives(replaced.State) { // the wishes were that one's
		f.wish()
	}
	f.tell(CameBack)
}

func (f *Fox) justLeft(_ context.Context, with ...any) bool {
	i := with[0].(int)
	return i >= 0 && i < len(f.left)
}
