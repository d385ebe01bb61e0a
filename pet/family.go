package pet

import (
	"cmp"
	"slices"
	"strings"

	"foxling/pet/meadow"
)

// Family is both foxes, the album, the coats found and the meadow. One fox is shown, and
// the methods are about that one. Use it from one goroutine at a time.
type Family struct {
	tuning  Tuning
	seed    uint64
	foxes   map[Pace]*fox
	shown   *fox
	album   []Memory
	found   []Coat
	firsts  firsts
	names   []string // for new foxes; nil for the English ones
	meadow  *meadow.Meadow
	earned  []Keepsake
	awarded bool // the meadow has all that are earned

	timeline    timeline
	checkpoints []checkpoint // oldest first; never changed in place
	replaced    *Saved       // the game that a checkpoint took the place of, until it is taken

	last     Outside        // of the latest Tick; zero before the first
	news     News           // not yet read
	best     []meadow.Entry // of the absence that news tells of
	events   []Event        // not yet taken
	entries  []meadow.Entry // likewise
	revision int            // of the meadow, as last taken
}

// NewFamily resumes s. The seed is for the foxes that s lacks. Tick it once
// before anything else, so that a companion catches up.
func NewFamily(s Saved, t Tuning, seed uint64) (*Family, error) {
	if err := cmp.Or(s.Validate(), t.Validate()); err != nil {
		return nil, err
	}
	f := &Family{tuning: t, seed: seed, foxes: map[Pace]*fox{}, album: s.Album, found: s.Found, firsts: s.Firsts}
	f.news, f.best, f.timeline, f.checkpoints = s.News, s.Best, s.Timeline, unabridged(s.Checkpoints, s.Year.Journal)
	f.meadow = meadow.Resume(s.Year, t.Companion.Year)
	for _, pace := range paces {
		if snapshot, ok := s.Foxes[pace]; ok {
			snapshot.Name = strings.TrimSpace(snapshot.Name)
			fox := assemble(snapshot, t)
			fox.left = slices.DeleteFunc(slices.Clone(s.Left), func(left Snapshot) bool { return left.Pace != pace })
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
	var left []Snapshot
	for _, pace := range paces {
		if fox := f.foxes[pace]; fox != nil {
			foxes[pace], left = fox.now, append(left, fox.left...)
		}
	}
	meadow := f.meadow.Saved()
	return Saved{
		Shown: f.shown.now.Pace, Foxes: foxes, Left: left, Found: f.found, Album: f.album, Firsts: f.firsts, Year: meadow,
		News: f.news, Best: f.best, Timeline: f.timeline, Checkpoints: abridged(f.checkpoints, meadow.Journal),
	}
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
	next := f.foxOf(p)
	if f.shown != nil {
		next.game, f.shown.game = f.shown.game, ""
	}
	f.shown = next
	f.jump()
	f.catchUpIfCompanion(f.shown)
}

// SetGame tells which minigame is open, by its id; "" is none. Meanwhile the fox that is shown
// takes no press, classic time stops, and a companion's countdown is held.
func (f *Family) SetGame(id string) { f.shown.game = id }

// foxOf lays an egg for a pace that has no fox.
func (f *Family) foxOf(p Pace) *fox {
	if f.foxes[p] == nil {
		f.adopt(newEgg(p, f.tuning, f.seed))
	}
	return f.foxes[p]
}

// Press presses a button and returns what came of it, in order.
func (f *Family) Press(b Button) []Event { return f.press(f.shown, b) }

// PressUnshown presses buttons in turn for the fox of a known pace that is not shown, and
// leaves it so. It returns what came of them, and how that fox is afterwards.
func (f *Family) PressUnshown(p Pace, buttons []Button) (events []Event, after View) {
	fox := f.foxOf(p)
	f.catchUpIfCompanion(fox)
	for _, b := range buttons {
		events = append(events, f.press(fox, b)...)
	}
	return events, fox.View()
}

func (f *Family) press(fox *fox, b Button) []Event {
	events := fox.Press(b)
	f.firsts.note(events)
	f.collect(fox)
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

// KeepName tells that the player was asked for the fox's name, and left it as it is.
func (f *Family) KeepName() { f.shown.now.Unnamed = false }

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
	f.findCoat(fox.now.Coat)
	if fox.page != nil {
		f.album, fox.page = withPage(f.album, *fox.page), nil
		f.shareAlbum()
	}
	f.award()
}

func (f *Family) findCoat(coat Coat) {
	if coat != "" && !slices.Contains(f.found, coat) {
		f.found = append(slices.Clone(f.found), coat)
		slices.SortStableFunc(f.found, func(a, b Coat) int { return slices.Index(Coats, a) - slices.Index(Coats, b) })
	}
}

// adopt makes a fox one of the family.
func (f *Family) adopt(fox *fox) {
	f.foxes[fox.now.Pace] = fox
	if fox.now.Pace == Companion {
		fox.meadow = f.meadow
	}
	f.shareAlbum()
	fox.nameFrom(f.names)
}

// shareAlbum tells each fox what it needs of the album, after a change to that.
func (f *Family) shareAlbum() {
	for pace, fox := range f.foxes {
		if fox.usedNames = newestNames(f.album); pace == Companion {
			fox.elders = eldersIn(f.album)
		}
	}
}
