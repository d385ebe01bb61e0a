package pet

import (
	"context"
	"errors"
	"slices"
)

// mostLeft is how many foxes of one pace can wait to be brought back.
const mostLeft = 3

var errNotAnElder = errors.New("only an elder can retire")

// StartOver replaces the fox with an egg. One that has hatched goes to the album.
func (f *Family) StartOver() { f.keep(f.shown.StartOver()) }

// Retire sends a living elder to the album and leaves an egg. It refuses any other fox.
func (f *Family) Retire() error {
	if !f.shown.leave(retire) {
		return errNotAnElder
	}
	f.keep(f.shown.takeEvents())
	return nil
}

// Left lists the foxes of this pace that left by StartOver or Retire, oldest first. They
// can be brought back until a fox of the pace has slept a night.
func (f *Family) Left() (left []Memory) {
	for _, s := range f.shown.left {
		left = append(left, f.shown.pageOf(s, LeftHome))
	}
	return left
}

// BringBack returns one of Left as it was, and takes its page out of the album. A living
// fox that has its place leaves in turn. An index out of range changes nothing.
func (f *Family) BringBack(i int) {
	fox := f.shown
	if !fox.fire(bringBack, i) {
		return
	}
	if page := pageIn(f.album, fox.now); page >= 0 {
		f.album = slices.Delete(slices.Clone(f.album), page, page+1)
	}
	if fox.now.Pace == Companion && !f.last.Now.IsZero() {
		fox.see(f.last)
	}
	f.keep(fox.takeEvents())
	f.shareAlbum()
	f.jump()
}

// pageIn is the index of the page that a fox got on leaving, or -1.
func pageIn(album []Memory, s Snapshot) int {
	for i, m := range slices.Backward(album) {
		if m.Name == s.Name && m.Pace == s.Pace && m.Nights == s.Nights && (m.Ending == Retired || m.Ending == LeftHome) {
			return i
		}
	}
	return -1
}

// leave fires a trigger that replaces the fox with an egg, and reports whether the chart permitted it.
func (f *fox) leave(how trigger) bool {
	before := f.now
	permitted := f.fire(how)
	if permitted {
		f.awaitReturn(before)
	}
	return permitted
}

// awaitReturn adds a living fox to those that left. With too many, the first of the youngest is gone for good.
func (f *fox) awaitReturn(s Snapshot) {
	if !lives(s.State) {
		return
	}
	if f.left = append(slices.Clone(f.left), s); len(f.left) > mostLeft {
		youngest := slices.Index(f.left, slices.MinFunc(f.left, func(a, b Snapshot) int { return a.Nights - b.Nights }))
		f.left = slices.Delete(f.left, youngest, youngest+1)
	}
}

// comeBack lets no time pass for the fox while it was gone.
func (f *fox) comeBack(i int) {
	back, replaced := f.left[i], f.now
	f.left = slices.Delete(slices.Clone(f.left), i, i+1)
	f.leaveHome(replaced.State)
	f.awaitReturn(replaced)
	back.Clock.Seen, back.Clock.Strict = replaced.Clock.Seen, replaced.Clock.Strict
	f.now, f.dealt = back, false
	f.tell(CameBack)
}

func (f *fox) justLeft(_ context.Context, with ...any) bool {
	i := with[0].(int)
	return i >= 0 && i < len(f.left)
}
