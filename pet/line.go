package pet

import (
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// Line is something on today's list for the companion.
type Line struct {
	Kind  LineKind
	ID    string
	With  string
	Count int
	Fox   gene.Genome // of a line about one
	Way   meadow.Way  // of a request: the quickest, which has no need if the friendship is that far already
	Waits bool        // a request's next step is not one that a press can take now
	Done  bool        // nothing is left to do about it
	New   bool        // the player has never done it
	// InReserve marks a suggestion that can be taken, but that the list has no room for yet.
	InReserve bool
}

// LineKind tells lines apart.
type LineKind string

// The kinds of line, in the order in which they are listed, and what their fields hold.
const (
	LineWish       LineKind = "wish"       // With is its subject
	LineFeature    LineKind = "feature"    // ID was introduced today, and has not been tried
	LineFestival   LineKind = "festival"   // ID is on; Done once its game is played
	LineNest       LineKind = "nest"       // the fox called With has an egg; Done until it can be hatched
	LineFriendFox  LineKind = "friend_fox" // Fox, called With, is a new friend from the place ID, or from a card for ""
	LineEgg        LineKind = "egg"        // there could be a first one
	LineLetter     LineKind = "letter"     // Fox, called With, has written letter Count from the place ID
	LineRequest    LineKind = "request"    // the visitor ID asks, for its chapter Count. One that is neither new nor ready comes after the lesson.
	LineMeeting    LineKind = "meeting"    // ID can be watched
	LinePostcard   LineKind = "postcard"   // ID has not been read
	LineCrop       LineKind = "crop"       // Count of ID are ripe; there is a line for each crop
	LineSow        LineKind = "sow"        // nothing is ripe, Count beds are bare, and ID would be sown first
	LineGrowing    LineKind = "growing"    // every bed is growing, and ID is ripe in Count days; Done once all are watered
	LineGuest      LineKind = "guest"      // ID is on the spot Count; Done once it is greeted
	LineTraces     LineKind = "traces"     // Count lie about, of which ID left the newest
	LineBath       LineKind = "bath"       // it is muddy
	LineLesson     LineKind = "lesson"     // number Count in the trick ID
	LineThing      LineKind = "thing"      // the player has never played with ID
	LineLure       LineKind = "lure"       // the thing ID would bring a stranger, and is not out
	LineFurnishing LineKind = "furnishing" // ID, which may be a memento, has never been in the den
	LineDish       LineKind = "dish"       // ID has been told of and never cooked, and its crops are there
	LineRiddle     LineKind = "riddle"     // nobody has told of the dish ID, and its crops are there
	LineWear       LineKind = "wear"       // ID has never been worn
	LineTreat      LineKind = "treat"      // it has never tasted ID
	LineUse        LineKind = "use"        // the furnishing ID is in the den, and has never been used
	LineHide       LineKind = "hide"       // they have never played hide and seek
	LineMissed     LineKind = "missed"     // the festival ID is over, and its game has never been played
	LineWare       LineKind = "ware"       // ID is for sale at Count, and there are acorns enough
	LineTrip       LineKind = "trip"       // to the place ID, with the thing With or "", for a New postcard or else a friend; Done while the fox is on any
)

// Long reports whether such a line has a sentence or two to read.
func (k LineKind) Long() bool { return k == LineFeature || k == LineRiddle || k == LineFestival }

// firstDeeds show that a feature has been tried.
var firstDeeds = map[meadow.Feature]meadow.DeedKind{
	meadow.Wishes: meadow.DeedWish, meadow.Garden: meadow.DeedSow, meadow.Treats: meadow.DeedTreat, meadow.Lessons: meadow.DeedLesson, meadow.Trips: meadow.DeedTrip,
	meadow.Den: meadow.DeedFurnish, meadow.Kitchen: meadow.DeedCook, meadow.Bath: meadow.DeedBath, meadow.Hiding: meadow.DeedHide,
}

// suggestedDeeds are what each kind of suggestion leads to.
var suggestedDeeds = map[LineKind]meadow.DeedKind{
	LineThing: meadow.DeedPlay, LineFurnishing: meadow.DeedFurnish, LineDish: meadow.DeedCook, LineRiddle: meadow.DeedCook,
	LineWear: meadow.DeedWear, LineTreat: meadow.DeedTreat, LineUse: meadow.DeedUse, LineHide: meadow.DeedHide,
	LineMissed: meadow.DeedFestival, LineMeeting: meadow.DeedMeeting,
}

// Tried reports whether a feature, a request or a suggestion has been done, in whatever way. It is false for any other line.
func (l Line) Tried(done meadow.Done) bool {
	if l.Kind == LineFeature {
		return len(done[firstDeeds[meadow.Feature(l.ID)]]) > 0
	}
	if l.Kind == LineRequest {
		return done.Has(meadow.DeedChapter, meadow.ChapterID(l.ID, l.Count))
	}
	return done.Has(suggestedDeeds[l.Kind], l.ID)
}

// Acts reports whether Take does anything with the line. A window has a page for each of the others.
func (l Line) Acts() bool {
	return !l.Done && !l.Waits && !slices.Contains([]LineKind{LineFeature, LinePostcard, LineGrowing, LineFurnishing, LineRiddle, LineEgg}, l.Kind)
}

// Take does what a line of Today offers.
func (f *Fox) Take(l Line) []Event {
	if !l.Acts() {
		return nil
	}
	switch m := f.household.meadow; l.Kind {
	case LineWish:
		return f.Grant(l.ID)
	case LineNest:
		return f.Change(Change{Kind: HatchKit})
	case LineFriendFox:
		f.household.noticeFriend()
	case LineLetter:
		f.household.readLetter()
	case LineCrop, LineSow:
		f.Tend()
	case LineGuest:
		return f.Greet(l.Count)
	case LineTraces:
		m.Tidy()
	case LineBath, LineLesson, LineHide:
		return f.Begin(Activity{ActivityKind(l.Kind), l.ID})
	case LineFestival, LineMissed:
		return f.Begin(Activity{Festive, l.ID})
	case LineRequest:
		return f.takeRequest(l)
	case LineMeeting:
		return f.answer(watch)
	case LineDish:
		return f.Cook(meadow.RecipeOf(l.ID))
	case LineTreat:
		return f.GiveTreat(l.ID)
	case LineThing:
		return f.PlayWith(l.ID)
	case LineLure:
		m.Exhibit(l.ID)
	case LineWear:
		return f.PutOn(meadow.SlotOf(l.ID), l.ID)
	case LineUse:
		return f.Use(l.ID)
	case LineWare:
		m.Buy(l.ID)
	case LineTrip:
		return f.SendAway(l.ID, l.With)
	}
	return nil
}
