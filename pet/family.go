package pet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"foxling/pet/year"
)

var errNotAnElder = errors.New("only an elder can retire")

// Family is both foxes, the album, the coats found and the meadow. One fox is shown, and
// the methods are about that one. Use it from one goroutine at a time.
type Family struct {
	tuning Tuning
	seed   uint64
	foxes  map[Pace]*fox
	shown  *fox
	album  []Memory
	found  []Coat
	firsts firsts
	names  []string // for new foxes; nil for the English ones
	meadow *year.Meadow
	earned []Keepsake // that wait for the meadow to begin

	last     Outside      // of the latest Tick; zero before the first
	news     News         // not yet taken
	events   []Event      // likewise
	entries  []year.Entry // likewise
	best     []year.Entry // of the absence that news tells of
	revision int          // of the meadow, as last taken
}

// NewFamily resumes s. The seed is for the foxes that s lacks. Tick it once
// before anything else, so that a companion catches up.
func NewFamily(s Saved, t Tuning, seed uint64) (*Family, error) {
	if err := cmp.Or(s.Validate(), t.Validate()); err != nil {
		return nil, err
	}
	f := &Family{tuning: t, seed: seed, foxes: map[Pace]*fox{}, album: s.Album, found: s.Found, firsts: s.Firsts}
	f.meadow = year.Resume(s.Year, t.Companion.Year)
	for _, pace := range paces {
		if snapshot, ok := s.Foxes[pace]; ok {
			snapshot.Name = strings.TrimSpace(snapshot.Name)
			fox := assemble(snapshot, t)
			// A save of an early format has no coat and no cause of death.
			fox.growCoat()
			if snapshot.State == Dead && snapshot.Ending == "" {
				fox.remember(Starved)
			}
			f.adopt(fox)
			f.collect(fox)
			if snapshot.Nature == (nature{}) { // a save without natures has no firsts either
				fox.now.Nature = natureFrom(snapshot.Dice)
				f.firsts.infer(snapshot, f.album)
			}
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
	return Saved{Shown: f.shown.now.Pace, Foxes: foxes, Found: f.found, Album: f.album, Firsts: f.firsts, Year: f.meadow.Saved()}
}

// View tells how the fox is now.
func (f *Family) View() View {
	v := f.shown.View()
	v.Guide, v.BeenOut = f.firsts.guides(v, f.album), f.firsts.LetOut
	return v
}

// Show changes to the fox of a pace, at first an egg. A companion catches up to
// the latest Tick at once. An unknown pace changes nothing.
func (f *Family) Show(p Pace) {
	if !slices.Contains(paces, p) || f.shown != nil && f.shown.now.Pace == p {
		return
	}
	if f.foxes[p] == nil {
		f.adopt(newEgg(p, f.tuning, f.seed))
	}
	f.shown = f.foxes[p]
	f.jump()
	if p == Companion && !f.last.Now.IsZero() {
		f.catchUp(f.shown, f.last)
	}
}

// Press presses a button and returns what came of it, in order.
func (f *Family) Press(b Button) []Event {
	events := f.shown.Press(b)
	f.firsts.note(events)
	f.collect(f.shown)
	return events
}

// SetPaused stops or restarts the fox's time.
func (f *Family) SetPaused(paused bool) { f.keep(f.shown.SetPaused(paused)) }

// Rename changes the fox's name, or returns a sentence to show the player.
func (f *Family) Rename(typed string) error {
	err := f.shown.Rename(typed)
	f.keep(f.shown.takeEvents())
	return err
}

// StartOver replaces the fox with an egg. One that has hatched goes to the album.
func (f *Family) StartOver() { f.keep(f.shown.StartOver()) }

// Retire sends a living elder to the album and leaves an egg. It refuses any other fox.
func (f *Family) Retire() error {
	if !f.shown.fire(retire) {
		return errNotAnElder
	}
	f.keep(f.shown.takeEvents())
	return nil
}

// TakeEvents returns what has come of the methods that return no events, and of catching up.
func (f *Family) TakeEvents() []Event {
	events := f.events
	f.events = nil
	return events
}

// keep follows a change to the shown fox.
func (f *Family) keep(events []Event) {
	f.firsts.note(events)
	f.events = append(f.events, events...)
	f.collect(f.shown)
}

func (f *Family) jump() { f.events = slices.Compact(append(f.events, Event{Kind: Jumped})) }

// Album lists the foxes that were, oldest first. The caller must not change it.
func (f *Family) Album() []Memory { return f.album }

// Found lists the coats that a fox has grown, in the order of Coats. The caller must not change it.
func (f *Family) Found() []Coat { return f.found }

// collect takes over what outlasts a fox: its coat and its page.
func (f *Family) collect(fox *fox) {
	if coat := fox.now.Coat; coat != "" && !slices.Contains(f.found, coat) {
		f.found = append(slices.Clone(f.found), coat)
		slices.SortStableFunc(f.found, func(a, b Coat) int { return slices.Index(Coats, a) - slices.Index(Coats, b) })
	}
	if fox.page != nil {
		f.album, fox.page = withPage(f.album, *fox.page), nil
		f.adopt(fox)
	}
	f.award()
}

// adopt makes a fox one of the family.
func (f *Family) adopt(fox *fox) {
	f.foxes[fox.now.Pace] = fox
	fox.nameFrom(f.names)
	if fox.now.Pace == Companion {
		fox.meadow, fox.elders = f.meadow, eldersIn(f.album)
	}
}
