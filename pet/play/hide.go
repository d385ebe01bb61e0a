package play

import (
	"slices"

	"foxling/pet/games"
)

// The phases of hide and seek.
const (
	Leaving  Phase = "leaving" // the fox runs off
	Counting Phase = "counting"
	Seeking  Phase = "seeking"
	Finding  Phase = "finding"
)

// Rounds is how often the fox hides in a game.
const Rounds = 3

// Cover is something to hide in, behind or as.
type Cover string

// Thing is the cover that is one of the player's things.
const Thing Cover = "thing"

// Site is a place to look in.
type Site struct {
	Cover    Cover
	Decoy    bool // it rustles until it is searched
	Searched bool
	Since    int // the beats since it was last searched
}

// Hint is how much the player is told of where the fox is.
type Hint int

// The hints, in the order in which they come.
const (
	NoHint    Hint = iota
	Warmth         // how far it is from the marked site
	Direction      // which way it is
	Giveaway       // which site it is in
)

// Hide is a game of hide and seek.
type Hide struct {
	Clock
	Round   int    // from 0
	Sites   []Site // from left to right; laid out anew while the player counts
	Hideout int
	Mark    int    // the site that the player is looking at
	Thing   string // the id of what the cover Thing is, or "" if nothing is out

	dice   games.Dice
	things []string
	sought int // beats, with those that wrong guesses add
}

// NewHide begins a game in a meadow that has those things out.
func NewHide(seed uint64, things []string) *Hide {
	return &Hide{Clock: Clock{Phase: Leaving}, Mark: len(tuning().Hide.Sites) / 2, dice: games.NewDice(seed, 0), things: things}
}

// shuffled leaves out the cover Thing if there is none.
func (h *Hide) shuffled(covers []Cover) []Cover {
	return slices.DeleteFunc(shuffled(h.dice, covers), func(c Cover) bool { return c == Thing && h.Thing == "" })
}

func shuffled[T any](dice games.Dice, all []T) []T {
	all = slices.Clone(all)
	dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// layOut hides the fox anywhere but where the player is looking.
func (h *Hide) layOut() {
	t := tuning().Hide
	if len(h.things) > 0 {
		h.Thing = h.things[h.dice.IntN(len(h.things))]
	}
	round, order := t.Rounds[h.Round], h.dice.Perm(len(t.Sites))
	cover := h.shuffled(round.Covers)[0]
	if h.Hideout = slices.Index(t.Sites, cover); h.Hideout < 0 {
		h.Hideout = order[slices.IndexFunc(order, func(i int) bool { return t.Sites[i] == "" && i != h.Mark })]
	}
	props := slices.DeleteFunc(h.shuffled(t.Props), func(c Cover) bool { return c == cover })
	h.Sites, h.sought = make([]Site, len(t.Sites)), 0
	h.Sites[h.Hideout].Cover = cover
	for n, i := range slices.DeleteFunc(order, func(i int) bool { return i == h.Hideout }) {
		if h.Sites[i] = (Site{Cover: t.Sites[i], Decoy: n < round.Decoys}); t.Sites[i] == "" {
			h.Sites[i].Cover = props[n]
		}
	}
}

// Hint is the warmest that has been earned by waiting or by guessing.
func (h *Hide) Hint() Hint { return min(Hint(h.sought/tuning().Hide.Hint), Giveaway) }

// Tell is for how many beats the fox has been giving itself away, or 0 while it keeps still.
// It keeps still no longer once there are hints.
func (h *Hide) Tell() int {
	t := tuning().Hide
	pause := t.Rounds[h.Round].Pause
	if h.Hint() >= Direction {
		pause = 0
	}
	return max(h.Age%(pause+t.Tell)-pause, 0)
}

// Rustle is how many beats ago a site began to rustle, and whether it is one that does.
func (h *Hide) Rustle(site int) (age int, rustles bool) {
	every := tuning().Hide.Rustle
	return (h.Age + site*every/3) % every, h.Phase == Seeking && h.Sites[site].Decoy && !h.Sites[site].Searched
}

// Look marks a site, or the nearest that there is.
func (h *Hide) Look(site int) {
	if h.Phase == Seeking {
		h.Mark = min(max(site, 0), len(h.Sites)-1)
	}
}

// Search looks into the marked site.
func (h *Hide) Search() {
	switch h.close(); {
	case h.Phase != Seeking:
	case h.Mark == h.Hideout:
		h.enter(Finding)
	default:
		h.Sites[h.Mark].Searched, h.Sites[h.Mark].Since = true, 0
		h.sought += tuning().Hide.Hint
	}
}

// Done reports whether the fox has been found for the last time. All that follows is only watched.
func (h *Hide) Done() bool { return h.Phase == Finding && h.Round == Rounds-1 || h.Played() }

// Beat passes one.
func (h *Hide) Beat() {
	for i := range h.Sites {
		h.Sites[i].Since++
	}
	if h.Phase == Seeking {
		h.sought++
	}
	if h.Phase == Counting && h.Age == Counting.Length()/2 {
		h.layOut()
	}
	if !h.tick() {
		return
	}
	switch {
	case h.Phase == Closing:
		h.enter(Over)
	case h.Phase == Counting:
		h.enter(Seeking)
	case h.Done():
		h.enter(Closing)
	case h.Phase == Finding:
		h.Round++
		fallthrough
	default:
		h.enter(Counting)
	}
}
