package pet

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"foxling/pet/meadow"
	"foxling/pet/tune"
)

// mostCheckpoints bounds the save, as each holds a meadow.
const mostCheckpoints = 4

// A checkpoint is all of the game that the wall clock changes, from before an absence that may
// have been a wrong clock. It is restored if the clock goes back into that absence.
type checkpoint struct {
	Fox    Snapshot     `json:"fox"`
	Left   []Snapshot   `json:"left,omitempty"`
	Found  []Coat       `json:"coats,omitempty"`
	Meadow meadow.Saved `json:"year"`
	Family family       `json:"family,omitzero"`
	// These are set only in a Saved: so many first lines of the journal, relatives away and friends are
	// left out, as the next checkpoint, or else the game, has the same.
	SharedLines   int `json:"shared_lines,omitzero"`
	SharedAway    int `json:"shared_away,omitzero"`
	SharedFriends int `json:"shared_friends,omitzero"`

	News     News           `json:"news,omitzero"`
	Best     []meadow.Entry `json:"best,omitempty"`
	Timeline timeline       `json:"timeline,omitzero"`
	// Its companions in the album are the first Pages of those there now, and then More.
	Pages int         `json:"pages,omitzero"`
	More  []AlbumPage `json:"more,omitempty"`

	// Until is what the wall clock showed at the end of the absence, and Gap how much of that the fox lived.
	// Both are zero for a game that was replaced by an older one: it is restored if the clock comes forward to it.
	Until time.Time `json:"until,omitzero"`
	Gap   duration  `json:"gap,omitzero"`
	// DeadFor is how long the fox had been dead at the end, up to a day, if it died in the absence.
	DeadFor duration `json:"dead_for,omitzero"`
}

func (c checkpoint) validate() error {
	if c.Fox.Pace != Companion {
		return errors.New("its fox is no companion")
	}
	return cmp.Or(
		c.Fox.Validate(), validateLeft(c.Left, Companion), c.Meadow.Validate(), c.Family.validate(), c.News.validate(), c.Timeline.validate(),
		tune.Within("shared_lines", min(c.SharedLines, c.SharedAway, c.SharedFriends), 0, mostNights),
		tune.Within("pages", c.Pages, 0, mostNights), tune.Within("gap", c.Gap, 0, math.MaxInt64), tune.Within("dead_for", c.DeadFor, 0, fullDay),
	)
}

// abridged returns checkpoints as they are saved before a game, without the long lists that they share with it.
func abridged(checkpoints []checkpoint, game Saved) []checkpoint {
	short, next := slices.Clone(checkpoints), checkpoint{Meadow: game.Meadow, Family: game.Family}
	for i := len(short) - 1; i >= 0; i-- {
		c := &short[i]
		c.SharedLines, c.SharedAway = abridge(&c.Meadow.Journal, next.Meadow.Journal), abridge(&c.Family.Away, next.Family.Away)
		c.SharedFriends, next = abridge(&c.Family.Friends, next.Family.Friends), checkpoints[i]
	}
	return short
}

// abridge leaves out the start that a list shares with another, and returns its length.
func abridge[T comparable](list *[]T, next []T) (shared int) {
	for shared < min(len(*list), len(next)) && (*list)[shared] == next[shared] {
		shared++
	}
	*list = append([]T(nil), (*list)[shared:]...)
	return shared
}

// unabridged undoes abridged.
func unabridged(game Saved) []checkpoint {
	checkpoints, next := slices.Clone(game.Checkpoints), checkpoint{Meadow: game.Meadow, Family: game.Family}
	for i := len(checkpoints) - 1; i >= 0; i-- {
		c := &checkpoints[i]
		unabridge(&c.Meadow.Journal, &c.SharedLines, next.Meadow.Journal)
		unabridge(&c.Family.Away, &c.SharedAway, next.Family.Away)
		unabridge(&c.Family.Friends, &c.SharedFriends, next.Family.Friends)
		next = *c
	}
	return checkpoints
}

func unabridge[T any](list *[]T, shared *int, next []T) {
	*list, *shared = slices.Concat(next[:min(*shared, len(next))], *list), 0
}

// lived is the wall time up to which its fox has lived, whatever the clock showed.
func (c checkpoint) lived() time.Time {
	return c.Fox.Clock.Seen.Add(time.Duration(c.Timeline.behind()))
}

// since is the steady time that restoring it would undo. It is negative for a replaced game that has had more.
func (c checkpoint) since(now timeline) time.Duration {
	return time.Duration(now.Steady - c.Timeline.Steady)
}

// wanted reports whether restoring it could still mend more than it undoes.
func (c checkpoint) wanted(t timeline, state State) bool {
	if c.Until.IsZero() {
		return c.since(t) < 0
	}
	return c.since(t) <= time.Duration(max(c.Gap, fullDay)) || c.DeadFor > 0 && state == Dead
}

// fits reports whether the wall clock has come back to it, in a step from seen to now.
func (c checkpoint) fits(t timeline, seen, now time.Time) bool {
	if c.Until.IsZero() {
		return !now.Before(c.lived().Add(-time.Duration(slack)))
	}
	within := func(from, until time.Time) bool {
		setBack := duration(until.Add(c.since(t)).Sub(now))
		return !now.Before(from) && setBack > cmp.Or(c.DeadFor, fullDay+slack) && (now.Before(until) || c.DeadFor > 0)
	}
	const overshoot = 10 // the clock may go back further than it leapt, by one part in so many
	from, lived := c.Fox.Clock.Seen, c.lived()
	return within(from.Add(-c.Until.Sub(from)/overshoot), c.Until) ||
		now.Sub(seen) > longAbsence && within(lived.Add(-longAbsence), lived.Add(time.Duration(c.Gap))) // from a clock that was far behind
}

// checkpoint takes one of the game as it is, with no absence yet.
func (h *Household) checkpoint() checkpoint {
	fox := h.companion()
	c := checkpoint{Fox: fox.snapshot(), Left: fox.left, Found: h.found, Meadow: h.meadow.Saved(), Family: h.family.clone(), News: h.news, Best: h.best, Timeline: h.timeline}
	for i := range h.album {
		if h.album[i].Pace == Companion {
			c.Pages++
		}
	}
	return c
}

// keepCheckpoint follows the absence that c was taken before. It keeps c if that was long or deadly, and reports whether.
func (h *Household) keepCheckpoint(c checkpoint, gap duration) bool {
	fox := h.companion()
	if fox.now.State == Dead && c.Fox.State != Dead {
		c.DeadFor = max(fox.deadFor, slack)
	} else if gap <= duration(longAbsence) {
		return false
	}
	c.Until, c.Gap = h.clock.Seen, gap
	h.addCheckpoint(c)
	return true
}

// addCheckpoint makes room by dropping the one that is nearest to the one before it, which can stand in for it.
func (h *Household) addCheckpoint(c checkpoint) {
	all := append(slices.Clone(h.checkpoints), c)
	if len(all) > mostCheckpoints {
		step := func(i int) time.Duration { return all[i].lived().Sub(all[i-1].lived()).Abs() }
		nearest := 1
		for i := 2; i < len(all)-1; i++ {
			if step(i) < step(nearest) {
				nearest = i
			}
		}
		if before, dropped := &all[nearest-1], all[nearest]; !before.Until.IsZero() && dropped.Until.After(before.Until) {
			before.Until, before.Gap, before.DeadFor = dropped.Until, before.Gap.plus(dropped.Gap), 0
		}
		all = slices.Delete(all, nearest, nearest+1)
	}
	h.checkpoints = all
}

func (h *Household) dropOldCheckpoints() {
	state := h.companion().now.State
	if old := func(c checkpoint) bool { return !c.wanted(h.timeline, state) }; slices.ContainsFunc(h.checkpoints, old) {
		h.checkpoints = slices.DeleteFunc(slices.Clone(h.checkpoints), old)
	}
}

// restoreCheckpoint puts the newest checkpoint that the wall clock fits in the place of the game, and reports whether there was one.
func (h *Household) restoreCheckpoint(now time.Time) bool {
	h.dropOldCheckpoints()
	seen := h.clock.Seen
	fitting := func(from int) int {
		for from >= 0 && !h.checkpoints[from].fits(h.timeline, seen, now) {
			from--
		}
		return from
	}
	i := fitting(len(h.checkpoints) - 1)
	if i < 0 {
		return false
	}
	replaced, outgoing := h.Saved(), h.checkpoint()
	replaced.Checkpoints, replaced.Timeline.Absent = nil, 0 // so that it stays as it is, if the player goes back to it
	h.replaced = &replaced
	for ; i >= 0; i = fitting(i - 1) {
		outgoing.Pages = min(outgoing.Pages, h.checkpoints[i].Pages)
		h.restore(h.checkpoints[i])
		h.checkpoints = h.checkpoints[:i:i]
	}
	outgoing.More = slices.DeleteFunc(slices.Clone(replaced.Album), func(m AlbumPage) bool { return m.Pace != Companion })[outgoing.Pages:]

	// This reading of the clock may be the wrong one.
	if lead := outgoing.lived().Sub(now); lead < 0 {
		outgoing.Until, outgoing.Gap = now.UTC(), duration(lead.Abs())
		h.addCheckpoint(outgoing)
	} else if more := -outgoing.since(h.timeline); more > 0 && more < lead && outgoing.Fox.State != Dead {
		h.addCheckpoint(outgoing)
	}
	return true
}

// restore leaves the classic fox, its pages and its coats as they are.
func (h *Household) restore(c checkpoint) {
	fox := h.companion()
	fox.restore(c.Fox)
	fox.left = c.Left
	h.found, h.news, h.best, h.timeline = c.Found, c.News, c.Best, c.Timeline
	h.meadow.Replace(c.Meadow)
	h.family = c.Family.clone()
	h.familyChanged()
	var album []AlbumPage
	for _, page := range h.album {
		if page.Pace != Companion {
			album = append(album, page)
			h.findCoat(page.Coat)
		} else if c.Pages--; c.Pages >= 0 {
			album = append(album, page)
		}
	}
	h.setAlbum(slices.Concat(album, c.More))
	if classic := h.foxes[ClassicID]; classic != nil {
		h.findCoat(classic.now.Coat)
	}
	h.award()
}

// TakeReplaced answers once after a change of the wall clock has restored a checkpoint, with the game from before that.
func (h *Household) TakeReplaced() (Saved, bool) {
	replaced := h.replaced
	if h.replaced = nil; replaced == nil {
		return Saved{}, false
	}
	return *replaced, true
}
