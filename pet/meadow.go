package pet

import (
	"slices"
	"time"

	"foxling/pet/meadow"
)

// How the family and its companion meet the year, whose own rules are in pet/year.

// Year tells how the meadow is. It is nil for the classic fox, and until a first companion has hatched.
func (f *Family) Year() *meadow.View { return f.shown.meadow.View() }

// TakeYear returns the entries of the journal since it was last called, but for those
// of an absence, and whether anything in the meadow has changed.
func (f *Family) TakeYear() (entries []meadow.Entry, changed bool) {
	f.readJournal(false)
	entries, changed = f.entries, f.meadow.Revision() != f.revision
	f.entries, f.revision = nil, f.meadow.Revision()
	return entries, changed
}

// readJournal takes over the meadow's new entries, for TakeYear and, if nobody saw them, for News.
func (f *Family) readJournal(unseen bool) {
	fresh := f.meadow.TakeEntries()
	if len(fresh) == 0 {
		return
	}
	f.entries = append(f.entries, fresh...)
	if unseen {
		f.best = meadow.Best(append(f.best, fresh...))
	}
}

// PutOut stands an owned thing on a spot of the meadow, or clears it with "".
func (f *Family) PutOut(spot int, thing string) { f.shown.meadow.PutOut(spot, thing) }

// Greet greets the guest on a spot.
func (f *Family) Greet(spot int) { f.shown.meadow.Greet(spot) }

// Tidy clears the trace on a spot.
func (f *Family) Tidy(spot int) { f.shown.meadow.Tidy(spot) }

// Buy buys one of the pedlar's wares. [year.Fault] tells why it is refused.
func (f *Family) Buy(id string) error { return f.shown.meadow.Buy(id) }

// PutOn puts an owned thing on a slot of the companion's, or takes off what is there with "".
func (f *Family) PutOn(slot, id string) { f.shown.meadow.PutOn(slot, id) }

// UseShell changes to a shell that is owned.
func (f *Family) UseShell(id string) { f.shown.meadow.UseShell(id) }

// Unread is the oldest postcard that waits for the player, while the companion is shown.
func (f *Family) Unread() (meadow.Card, bool) { return f.shown.meadow.Unread() }

// Read tells that the player has seen the postcard with that id.
func (f *Family) Read(id string) { f.meadow.Read(id) }

// PlayWith has an idle companion play with a thing that is out.
func (f *Family) PlayWith(thing string) { f.keep(f.shown.answer(playWith, thing)) }

func (f *fox) playWith(thing string) { f.meadow.PlayWith(thing, f.portrait()) }

// Earned tells which keepsakes the games have won. They are the meadow's from now, or from when it begins.
func (f *Family) Earned(won []Keepsake) {
	f.earned, f.awarded = won, false
	f.award()
}

func (f *Family) award() {
	if f.meadow.Begun() && !f.awarded {
		for _, k := range f.earned {
			f.meadow.Award(string(k))
		}
		f.awarded = true
	}
}

// Played pays the day's acorns for a game, unless they have been paid. It brings the meadow
// up to today first, as it stands still behind the classic fox.
func (f *Family) Played(game string) {
	if companion := f.foxes[Companion]; f.meadow.Begun() && companion != nil && companion != f.shown {
		f.catchUpIfCompanion(companion)
	}
	f.meadow.Played(game)
}

func eldersIn(album []Memory) (elders []meadow.Portrait) {
	for _, m := range album {
		if m.Pace == Companion && m.Ending == Retired {
			elders = append(elders, meadow.Portrait{Name: m.Name, Stage: string(Elder), Coat: string(m.Coat), Trait: string(m.Trait)})
		}
	}
	return elders
}

// lacksMeadow holds for a save from before the year in which a companion has hatched.
func (f *Family) lacksMeadow(companion *fox) bool {
	return !f.meadow.Begun() &&
		(companion.bonded() || slices.ContainsFunc(f.album, func(m Memory) bool { return m.Pace == Companion }))
}

// beginMeadow starts the year on the day that a companion was last seen. Its seed comes from
// a copy of the dice, so whoever opens that save finds the same year.
func (f *fox) beginMeadow() {
	if f.meadow == nil || f.meadow.Begun() {
		return
	}
	seen, dice := f.with.now, f.now.Dice
	if !f.now.Clock.Seen.IsZero() {
		seen = f.now.Clock.Seen.In(seen.Location())
	}
	f.meadow.Begin(f.now.Clock.nearest(seen), f.with.south, dice.roll().Uint64())
}

// nearest gives the clock the date that brings it closest to the player's, as UTC.
func (c clock) nearest(players time.Time) time.Time {
	_, east := players.Zone()
	ahead := onDial(c.Time-timeOfDay(players)+fullDay/2) - fullDay/2
	return players.UTC().Add(time.Duration(east)*time.Second + time.Duration(ahead))
}

// followPlayersDate sets the meadow's date whenever the player's clock sets the companion's.
func (f *fox) followPlayersDate(o Outside) {
	if c := f.now.Clock; !c.Apart && !f.now.Paused {
		f.meadow.SetClock(c.nearest(o.Now))
	}
	f.meadow.SetSouth(o.South)
}

func (f *fox) up() bool { return lives(f.now.State) && f.now.State != Asleep }

// about reports whether the fox is up, and not on a trip.
func (f *fox) about() bool { return f.up() && f.now.State != Travelling }

func (f *fox) around() meadow.Around {
	elders := f.elders
	if len(f.left) > 0 { // one that may yet be brought back must not meet itself
		elders = nil
	}
	return meadow.Around{
		Rain: f.up() && f.now.Weather == Rain, Alone: f.about() && (f.with.away || f.with.unseen || f.now.Place == Desktop),
		Watched: f.with.watched && f.now.State == Idle && f.now.Place != Desktop, Fox: f.portrait(), Elders: elders,
	}
}

func (f *fox) portrait() meadow.Portrait {
	wear := f.meadow.Outfit()
	return meadow.Portrait{
		Name: f.now.Name, Stage: string(f.life.stage(f.now.Nights)), Coat: string(f.now.Coat), Trait: string(f.now.Trait),
		Head: wear.Head, Face: wear.Face, Neck: wear.Neck,
	}
}

// note writes an entry about this fox in the journal.
func (f *fox) note(kind meadow.EntryKind, id string, count int) {
	f.meadow.Note(meadow.Entry{Kind: kind, ID: id, Count: count, Fox: f.portrait()})
}
