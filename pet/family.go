package pet

import (
	"cmp"
	"errors"
	"slices"
)

var errNotAnElder = errors.New("only an elder can retire")

// Family is both foxes, the album and the coats found. One fox is shown, and
// the methods are about that one. Use it from one goroutine at a time.
type Family struct {
	tuning Tuning
	seed   uint64
	foxes  map[Pace]*fox
	shown  *fox
	album  []Memory
	found  []Coat

	last Outside // of the latest Tick; zero before the first
	news News    // not yet taken
}

// NewFamily resumes s. The seed is for the foxes that s lacks. Tick it once
// before anything else, so that a companion catches up.
func NewFamily(s Saved, t Tuning, seed uint64) (*Family, error) {
	if err := cmp.Or(s.Validate(), t.Validate()); err != nil {
		return nil, err
	}
	f := &Family{tuning: t, seed: seed, foxes: map[Pace]*fox{}, album: s.Album, found: s.Found}
	for _, pace := range paces {
		if snapshot, ok := s.Foxes[pace]; ok {
			fox := assemble(snapshot, t)
			// The first saves knew neither coats nor causes of death.
			fox.growCoat()
			if snapshot.State == Dead && snapshot.Ending == "" {
				fox.remember(Starved)
			}
			f.foxes[pace] = fox
			f.collect(fox)
		}
	}
	f.Show(cmp.Or(s.Shown, Classic))
	return f, nil
}

// Saved returns the family as it is now, at a cost that does not grow with the album.
func (f *Family) Saved() Saved {
	foxes := make(map[Pace]Snapshot, len(f.foxes))
	for pace, fox := range f.foxes {
		foxes[pace] = fox.now
	}
	return Saved{Shown: f.shown.now.Pace, Foxes: foxes, Found: f.found, Album: f.album}
}

// View tells how the fox is now.
func (f *Family) View() View { return f.shown.View() }

// Show changes to the fox of a pace, at first an egg. A companion catches up to
// the latest Tick at once. An unknown pace changes nothing.
func (f *Family) Show(p Pace) {
	if !slices.Contains(paces, p) || f.shown != nil && f.shown.now.Pace == p {
		return
	}
	if f.foxes[p] == nil {
		f.foxes[p] = newEgg(p, f.tuning, f.seed)
	}
	f.shown = f.foxes[p]
	if p == Companion && !f.last.Now.IsZero() {
		f.catchUp(f.shown, f.last)
	}
}

// Press touches the toy, presses a button and returns what came of it, in order.
func (f *Family) Press(b Button) []Event {
	f.Touch()
	events := f.shown.Press(b)
	f.collect(f.shown)
	return events
}

// Touch tells of a key, a click or the tray menu. It starts the countdown of a companion's open need.
func (f *Family) Touch() { f.shown.touch() }

// SetPaused stops or restarts the fox's time.
func (f *Family) SetPaused(paused bool) { f.shown.SetPaused(paused) }

// Rename changes the fox's name, or returns a sentence to show the player.
func (f *Family) Rename(typed string) error { return f.shown.Rename(typed) }

// StartOver replaces the fox with an egg. One that has hatched goes to the album.
func (f *Family) StartOver() {
	f.shown.StartOver()
	f.collect(f.shown)
}

// Retire sends a living elder to the album and leaves an egg. It refuses any other fox.
func (f *Family) Retire() error {
	if !f.shown.fire(retire) {
		return errNotAnElder
	}
	f.collect(f.shown)
	return nil
}

// Scored tells of a result in a minigame. A living fox keeps its best for its page in the album.
func (f *Family) Scored(game string, points int) {
	if p := f.shown.pastime(game); p != nil {
		p.Best = max(p.Best, points)
	}
}

// Album lists the foxes that were, oldest first. The caller must not change it.
func (f *Family) Album() []Memory { return f.album }

// Found lists the coats that a fox has grown, in the order of Coats. The caller must not change it.
func (f *Family) Found() []Coat { return f.found }

// collect takes over what outlasts a fox: its coat and its page.
func (f *Family) collect(fox *fox) {
	if coat := fox.now.Coat; coat != "" && !slices.Contains(f.found, coat) {
		f.found = slices.DeleteFunc(slices.Clone(Coats), func(c Coat) bool {
			return c != coat && !slices.Contains(f.found, c)
		})
	}
	if fox.page != nil {
		f.album, fox.page = withPage(f.album, *fox.page), nil
	}
}
