package pet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"foxling/pet/meadow"
)

// FoxID names a fox's place in the household. The egg that follows a fox has the same id.
type FoxID string

// The ids of the foxes that the player cares for.
const (
	ClassicID   FoxID = "classic"
	CompanionID FoxID = "companion"
)

// FoxID is that of the fox that the player keeps at this pace.
func (p Pace) FoxID() FoxID { return FoxID(p) }

// Household is the foxes, and what they share or leave behind: the clock, the meadow, the family, the album
// and the coats found. One fox is shown. Use it and its foxes from one goroutine at a time.
type Household struct {
	tuning Tuning
	seed   uint64

	foxes map[FoxID]*Fox
	shown *Fox
	// residents are the foxes that live in the meadow, by the clock. The companion is the first.
	residents []*Fox

	clock       clock
	timeline    timeline
	checkpoints []checkpoint // oldest first; never changed in place
	replaced    *Saved       // the game that a checkpoint took the place of, until it is taken
	last        Outside      // of the latest Tick
	ticked      bool
	game        string // the id of the open minigame, or ""

	meadow     *meadow.Meadow
	hemisphere string
	earned     []Keepsake

	album  []AlbumPage
	elders []meadow.Portrait // those of the album that may drop by
	found  []Coat
	firsts firsts
	names  []string // for new foxes

	family         family
	familyView     *Family // nil until it is asked for
	familyRevision int
	wildNames      []string

	news    News           // not yet read
	best    []meadow.Entry // of the absence that news tells of
	entries []meadow.Entry // not yet taken
}

// NewHousehold resumes s. The seed is for the foxes that s lacks. Tick it once
// before anything else, so that a companion catches up.
func NewHousehold(s Saved, t Tuning, seed uint64) (*Household, error) {
	if err := cmp.Or(s.Validate(), t.Validate()); err != nil {
		return nil, err
	}
	h := &Household{
		tuning: t, seed: seed, foxes: map[FoxID]*Fox{}, found: s.Found, firsts: s.Firsts, names: foxNames,
		family: s.Family.clone(), wildNames: wildNames,
		timeline: s.Timeline, checkpoints: unabridged(s), news: s.News, best: s.Best,
		meadow: meadow.Resume(s.Meadow, t.Companion.Meadow), hemisphere: s.Hemisphere,
	}
	h.setAlbum(s.Album)
	for _, pace := range paces {
		if snapshot, ok := s.Foxes[pace.FoxID()]; ok {
			snapshot.Name = strings.TrimSpace(snapshot.Name)
			f := h.adopt(pace.FoxID(), snapshot)
			f.left = slices.DeleteFunc(slices.Clone(s.Left), func(left Snapshot) bool { return left.Pace != pace })
			f.growCoat() // under this tuning it may be grown sooner
		}
	}
	h.migrate(s.Format)
	h.tellFeats()
	h.shown = h.Fox(cmp.Or(s.Shown, ClassicID))
	return h, nil
}

// adopt resumes a fox exactly where s was taken. Waits that are under way
// keep their length, and later ones follow the household's tuning.
func (h *Household) adopt(id FoxID, s Snapshot) *Fox {
	f := &Fox{id: id, household: h, life: &h.tuning.Life}
	f.chart = newChart(f)
	f.restore(s)
	if h.foxes[id] = f; f.resident() {
		f.life, h.residents = &h.tuning.Companion.Life, append(h.residents, f)
	}
	return f
}

// companion is nil until that fox is first asked for.
func (h *Household) companion() *Fox { return h.foxes[CompanionID] }

// Saved returns the household as it is now, at a cost that does not grow with the album.
func (h *Household) Saved() Saved {
	s := Saved{
		Format: Format, Shown: h.shown.id, Foxes: make(map[FoxID]Snapshot, len(h.foxes)), Found: h.found, Album: h.album, Firsts: h.firsts,
		Meadow: h.meadow.Saved(), Hemisphere: h.hemisphere, News: h.news, Best: h.best, Timeline: h.timeline, Family: h.family.clone(),
	}
	for _, id := range slices.Sorted(maps.Keys(h.foxes)) {
		s.Foxes[id], s.Left = h.foxes[id].snapshot(), append(s.Left, h.foxes[id].left...)
	}
	s.Checkpoints = abridged(h.checkpoints, s)
	return s
}

// Shown is the fox that the toy shows.
func (h *Household) Shown() *Fox { return h.shown }

// Fox returns the fox with an id, at first an egg, as of the latest Tick. An unknown id means the one that is shown.
func (h *Household) Fox(id FoxID) *Fox {
	f := h.foxes[id]
	switch pace := Pace(id); {
	case f == nil && !slices.Contains(paces, pace):
		return h.shown
	case f == nil:
		f = h.layEgg(pace)
	}
	if f.resident() && h.ticked && !h.shown.resident() { // the clock stands still behind the classic fox
		h.catchUp()
	}
	return f
}

// layEgg adds the first fox of a pace. The same seed, presses and time give the same life.
func (h *Household) layEgg(pace Pace) *Fox {
	seed := h.seed
	if pace == Companion {
		seed = ^seed // so that the two are not twins
	}
	f := h.adopt(pace.FoxID(), Snapshot{Pace: pace, State: Egg, Dice: newDice(seed)})
	f.StartOver()
	return f
}

// Show changes to the fox with an id, and returns Jumped unless that is shown already.
func (h *Household) Show(id FoxID) []Event {
	f := h.Fox(id)
	if f == h.shown {
		return nil
	}
	h.shown = f
	h.dropSlightNews()
	return []Event{{Kind: Jumped}}
}

// SetGame tells which minigame is open, by its id; "" is none. Meanwhile the fox that is shown
// takes no press, classic time stops, and a companion's countdown is held.
func (h *Household) SetGame(id string) { h.game = id }

// Album lists the foxes that were, oldest first. The caller must not change it.
func (h *Household) Album() []AlbumPage { return h.album }

// Found lists the coats that a fox has grown, in the order of Coats. The caller must not change it.
func (h *Household) Found() []Coat { return h.found }
