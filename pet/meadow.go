package pet

import (
	"slices"

	"foxling/pet/meadow"
)

// Meadow returns the meadow, for the player to look at and work in. It reports
// false while the classic fox is shown, and until a first companion has hatched.
func (h *Household) Meadow() (*meadow.Meadow, bool) {
	return h.meadow, h.shown.resident() && h.meadow.Begun()
}

// Hemisphere is the guess, "north" or "south", that holds while the player has not chosen.
// It is made once, by inSouth, and kept for good.
func (h *Household) Hemisphere(inSouth func() bool) string {
	if h.hemisphere == "" {
		h.hemisphere = map[bool]string{false: "north", true: "south"}[inSouth()]
	}
	return h.hemisphere
}

// TakeJournal returns the entries of the journal since it was last called, but for those
// of an absence, and a revision of the meadow and the family, whichever fox is shown.
func (h *Household) TakeJournal() (entries []meadow.Entry, revision int) {
	h.readJournal()
	entries, h.entries = h.entries, nil
	return entries, h.meadow.Revision() + h.familyRevision
}

// TakeDeeds returns what the player has brought about since it was last called.
func (h *Household) TakeDeeds() []meadow.Deed { return h.meadow.TakeDeeds() }

// readJournal keeps the meadow's new entries for TakeJournal, and returns them.
func (h *Household) readJournal() []meadow.Entry {
	fresh := h.meadow.TakeEntries()
	h.entries = append(h.entries, fresh...)
	return fresh
}

// Earned tells which keepsakes the games have won. They are the meadow's from now, or from when it begins.
func (h *Household) Earned(won []Keepsake) {
	h.earned = won
	h.tellFeats()
	h.award()
}

func (h *Household) award() {
	for _, k := range h.earned {
		h.meadow.Award(string(k))
	}
}

// Played pays the day's acorns for a game, unless they have been paid, and grants the shown fox's wish for it.
func (h *Household) Played(game string) []Event {
	if h.meadow.Begun() && h.companion() != nil {
		h.Fox(CompanionID) // brings the meadow up to today
	}
	h.meadow.Played(game)
	return h.shown.Played(game)
}

// beginMeadow starts the meadow on the day that the clock was last read. Its seed comes from
// a copy of the companion's dice, so whoever opens that save finds the same meadow.
func (h *Household) beginMeadow() {
	seen, dice := h.last.Now, h.companion().now.Dice
	if !h.clock.Seen.IsZero() {
		seen = h.clock.Seen.In(seen.Location())
	}
	h.meadow.Begin(h.clock.nearest(seen), h.last.South, dice.roll().Uint64())
}

// PlayWith has an idle companion play with a thing that is owned.
func (f *Fox) PlayWith(thing string) []Event { return f.answer(playWith, thing) }

func (f *Fox) playWith(thing string) {
	if m := f.household.meadow; thing != "" && m.CanPack(thing) && !f.please(meadow.Wanted{For: meadow.WantThing, Subject: thing}) {
		m.Did(meadow.Deed{Kind: meadow.DeedPlay, ID: thing})
		m.PlayWith(thing, f.Portrait())
		f.bondByPlay(f.household.tuning.Companion.Bond.Thing)
	}
}

// Greet greets the guest on a spot of a resident's meadow.
func (f *Fox) Greet(spot int) []Event {
	if f.resident() {
		f.offer(meadow.WantFriend, f.household.meadow.Greet(spot))
	}
	return f.takeEvents()
}

// PutOn puts an owned thing on a resident's "head", "face" or "neck". An id of "" takes off what is there.
func (f *Fox) PutOn(slot, id string) []Event {
	if m := f.household.meadow; f.resident() {
		if m.PutOn(slot, id); m.Outfit().Has(id) {
			f.offer(meadow.WantWear, id)
		}
	}
	return f.takeEvents()
}

// heed tells the meadow that the player is with a resident.
func (f *Fox) heed() {
	if f.resident() {
		f.household.meadow.Come()
	}
}

// up reports whether the fox lives and is awake.
func (f *Fox) up() bool { return lives(f.now.State) && f.now.State != Asleep }

// around tells the meadow of its companion.
func (f *Fox) around() meadow.Around {
	inMeadow := f.now.Place != Desktop
	a := meadow.Around{
		Rain:    f.up() && f.now.Weather == Rain,
		Alone:   f.up() && f.now.State != Travelling && (f.player.away || f.player.unseen || !inMeadow),
		Watched: f.now.State == Idle && f.player.watched && inMeadow,
		Present: lives(f.now.State) && !f.player.away,
		Fox:     f.Portrait(),
	}
	if len(f.left) == 0 { // one that may yet be brought back must not meet itself
		a.Elders = f.household.elders
	}
	return a
}

// Portrait is how a resident looks now.
func (f *Fox) Portrait() meadow.Portrait {
	return f.life.portraitOf(&f.now.self, f.household.meadow.Outfit())
}

// note writes an entry about a resident in the journal.
func (f *Fox) note(kind meadow.EntryKind, id string, count int) {
	if f.resident() {
		f.household.meadow.Note(meadow.Entry{Kind: kind, ID: id, Count: count, Fox: f.Portrait()})
	}
}

// Keepsake is a thing for the meadow that a minigame's star has won.
type Keepsake string

var keepsakes = []struct {
	game   string
	byStar [3]Keepsake
}{
	{"ocean", [...]Keepsake{"float", "conch", "fishbowl"}},
	{"garbage", [...]Keepsake{"tin", "cone", "chime"}},
	{"goblins", [...]Keepsake{"ball", "sword", "banner"}},
}

// starred lists the games whose first star has been won.
func (h *Household) starred() (games [3]string) {
	for i, k := range keepsakes {
		if slices.Contains(h.earned, k.byStar[0]) {
			games[i] = k.game
		}
	}
	return games
}

// Keepsakes lists what the stars, by game id, have won, always in the same order.
func Keepsakes(stars map[string]int) []Keepsake {
	var won []Keepsake
	for _, k := range keepsakes {
		won = append(won, k.byStar[:min(max(stars[k.game], 0), len(k.byStar))]...)
	}
	return won
}
