// Package meadow holds the rules of the companion's meadow: its calendar, things,
// visitors, trips, wardrobe, wishes, garden, den and journal. It is handed time and a seed, and its content is in catalogues.
package meadow

import (
	"time"

	"foxling/pet/gene"
)

// Spots is how many places in the meadow take a thing. They count from the den to the pond.
const Spots = 8

// Season is one of "spring", "summer", "autumn" and "winter".
type Season string

// Light is one of "dawn", "day", "dusk" and "night".
type Light string

// Sky is the calendar at one moment.
type Sky struct {
	Season   Season
	Light    Light
	Moon     int    // eighths of its month: 0 is new and 4 is full
	Festival string // the id of the one that is on, or ""
	South    bool   // the hemisphere
}

// View is all that windows draw the meadow from. Its lists and maps must not be changed.
type View struct {
	Sky
	Date     time.Time // midnight of the companion's own day, as UTC
	Revision int       // rises with every change to any of this
	Acorns   int

	Out     [Spots]string // the id of the thing on each spot, or ""
	Untried [Spots]bool   // no fox has played with that thing yet; an EntryThing tells when one does
	Owned   []string      // those too that are out, oldest first
	Wares   []Ware        // the pedlar's, today
	Guests  []Guest       // who is here now
	Traces  []Guest       // of those who came unseen
	Friends map[string]Friend
	Journal []Entry // oldest first

	Places    []string   // those that are open, in order
	TripDays  int        // the days on which a postcard came or no new one could be had, which open them
	Postcards []Card     // the first of each, oldest first
	Wardrobe  []string   // the things to wear that are owned, oldest first
	Shells    []string   // those owned, oldest first
	Shell     string     // the one in use
	Prospects []Prospect // the new postcards that a trip could bring today, each place's in the order in which they come

	Features []Feature // that the player has met
	Newest   Feature   // the one introduced today, or ""
	Done     Done
	Wishes   []Wanted // today's

	Beds     []Bed    // none until the garden is met
	Seeds    []string // the crops that can be sown
	NextCrop string   // the one that Tend would sow first
	Pantry   Pantry
	Spare    Pantry   // without what today's wish needs
	Free     Pantry   // without what the requests need either
	Told     []string // the dishes that visitors have told of
	Muddled  []Pair   // those that were tried, and made no dish

	ForDen []string // the furnishings, walls and floors that are owned, oldest first
	Room   Room

	Making Making

	Requests  []Request // those that are open, oldest first
	Meeting   string    // the id of one that two of the guests are about to have, or ""
	Landmarks string    // the visitors whose stories have left one, with spaces between
	Festivals []string  // those that the meadow has had, whose games can be played
	Joined    []string  // those whose game has been played since they last began
}

// Card is a postcard that a fox has brought home.
type Card struct {
	ID     string    `json:"id"`
	Date   time.Time `json:"date"` // midnight, as in View
	Fox    Portrait  `json:"fox"`
	Packed string    `json:"packed,omitempty"`
}

// Outfit is the id of what is worn in each slot, or "".
type Outfit struct {
	Head string `json:"head,omitempty"`
	Face string `json:"face,omitempty"`
	Neck string `json:"neck,omitempty"`
}

// Has reports whether something is worn.
func (o Outfit) Has(id string) bool { return id == o.Head || id == o.Face || id == o.Neck }

// Ware is something that the pedlar offers. KindOf tells what it is.
type Ware struct {
	ID    string
	Price int
	Sold  bool
	PutBy bool
}

// Guest is a visitor or a fox on a spot.
type Guest struct {
	ID      string   `json:"id"` // a visitor's, or one that IsFox
	Spot    int      `json:"spot"`
	Using   string   `json:"using,omitempty"` // the thing on that spot, if it came for it
	Greeted bool     `json:"greeted,omitzero"`
	Fox     Portrait `json:"elder,omitzero"`
}

// Portrait is how a fox looked.
type Portrait struct {
	Name  string      `json:"name,omitempty"`
	Stage string      `json:"stage,omitempty"`
	Coat  string      `json:"coat,omitempty"`
	Trait string      `json:"trait,omitempty"`
	Genes gene.Genome `json:"genes,omitzero"`
	Head  string      `json:"head,omitempty"`
	Face  string      `json:"face,omitempty"`
	Neck  string      `json:"neck,omitempty"`
}

// Friend is what has passed with a visitor that has come at least once.
type Friend struct {
	Visits int `json:"visits"`
	Step   int `json:"step"` // of friendship, 0 to 3; the last brings its memento
	// Told counts the chapters of its story so far. It is less than Step only for a friendship from before there were stories.
	Told   int `json:"told,omitzero"`
	ToldOn int `json:"told_on,omitzero"` // the day of the last
	Said   int `json:"said,omitzero"`    // its place among its sayings
	// Warmth counts the days since the last chapter on which it came, and those on which it was greeted.
	Warmth int `json:"warmth"`
	// Came and Greeted are the last of the meadow's days with either.
	Came    int `json:"came"`
	Greeted int `json:"greeted,omitzero"`
}

// Entry is a line of the journal.
type Entry struct {
	Date  time.Time `json:"date"` // midnight, as in View
	Kind  EntryKind `json:"kind"`
	ID    string    `json:"id,omitempty"`
	With  string    `json:"with,omitempty"`
	Count int       `json:"count,omitzero"`
	First bool      `json:"first,omitzero"`
	Fox   Portrait  `json:"fox,omitzero"` // for those about a fox
}

// EntryKind tells entries apart. A later Foxling may have written one that is not listed here.
type EntryKind string

// The kinds of entry. Unless it says otherwise, an entry's ID is that of what its kind names.
const (
	EntryVisitor   EntryKind = "visitor"
	EntryRequest   EntryKind = "request" // the visitor ID asked for what its chapter Count needs
	EntrySeason    EntryKind = "season"
	EntryFestival  EntryKind = "festival"
	EntryThing     EntryKind = "thing"    // it was first played with
	EntryKeepsake  EntryKind = "keepsake" // a minigame's keepsake, or a festival's souvenir
	EntryElder     EntryKind = "elder"    // Fox dropped by
	EntryHatch     EntryKind = "hatch"
	EntryGrowth    EntryKind = "growth" // ID is the stage
	EntryBond      EntryKind = "bond"   // Count is the level
	EntryMonth     EntryKind = "month"  // Count is the age
	EntryFind      EntryKind = "find"   // of Count acorns
	EntryPostcard  EntryKind = "postcard"
	EntryPlace     EntryKind = "place"     // it has opened
	EntryGift      EntryKind = "gift"      // a thing to wear or a shell; with no Fox, it was bought
	EntryWork      EntryKind = "work"      // it was finished; unless First, as a present for the visitor With
	EntryFestivity EntryKind = "festivity" // the game of the festival ID was played

	// Of the family and its friends. Fox is who it is about.
	EntryFriendFox EntryKind = "friend_fox" // ID is MetWild, MetByCard or CameAgain
	EntryEgg       EntryKind = "egg"        // with the friend who is called With
	EntryKit       EntryKind = "kit"        // it hatched
	EntryCompanion EntryKind = "companion"  // it became that
	EntryMove      EntryKind = "move"       // to the place ID, or back home for ""
	EntryLetter    EntryKind = "letter"     // from the place ID; Count is its number
	EntryRelative  EntryKind = "relative"   // it dropped by

	// These follow the player's own deeds, and all but a taste only the first time.
	EntryWish    EntryKind = "wish"   // With is its subject
	EntryThanks  EntryKind = "thanks" // the fox gave a furnishing
	EntryCrop    EntryKind = "crop"   // it was picked
	EntryBeds    EntryKind = "beds"   // the garden has more
	EntryRecipe  EntryKind = "recipe" // the visitor With told of a dish
	EntryDish    EntryKind = "dish"
	EntryMuddle  EntryKind = "muddle"
	EntryTaste   EntryKind = "taste"  // of a treat; With is the Taste
	EntryTrick   EntryKind = "trick"  // it was learnt
	EntryStory   EntryKind = "story"  // the visitor ID's chapter Count was told, and left the furnishing With, if any
	EntryFriend  EntryKind = "friend" // ID is a visitor, and Count its step of friendship
	EntryMeeting EntryKind = "meeting"
)

// FollowsDeed reports whether such an entry tells of what the player has just done.
func (k EntryKind) FollowsDeed() bool {
	switch k {
	case EntryWish, EntryThanks, EntryCrop, EntryBeds, EntryRecipe, EntryDish, EntryMuddle, EntryTaste, EntryTrick, EntryWork,
		EntryStory, EntryFriend, EntryMeeting, EntryFestivity, EntryEgg, EntryKit, EntryCompanion, EntryMove:
		return true
	}
	return false
}
