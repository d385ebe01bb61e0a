package meadow

import (
	"maps"
	"slices"
)

// Deed is something that a press of the player's, or their focus time, has brought about.
type Deed struct {
	Kind   DeedKind
	ID     string
	With   string
	Count  int
	Says   string // for a greeting: the key of the visitor's saying, or ""
	Fox    string // or the name of the fox that was greeted
	Acorns int    // that it earned
	First  bool   // the player had never done one of this kind and id
}

// DeedKind tells deeds apart.
type DeedKind string

// The kinds of deed, and what their fields hold.
const (
	DeedWish     DeedKind = "wish"     // ID was granted; With is its subject
	DeedThanks   DeedKind = "thanks"   // the fox gave the furnishing ID for its wishes
	DeedPlay     DeedKind = "play"     // with the thing ID
	DeedGreet    DeedKind = "greet"    // the guest ID, on the day Count, who told the recipe With, if any
	DeedTidy     DeedKind = "tidy"     // Count traces, of which ID left the newest
	DeedTrip     DeedKind = "trip"     // it set off for the new postcard ID, or for none
	DeedWear     DeedKind = "wear"     // ID was put on
	DeedSow      DeedKind = "sow"      // the crop ID
	DeedPick     DeedKind = "pick"     // Count of the crop ID
	DeedCook     DeedKind = "cook"     // the dish ID
	DeedMuddle   DeedKind = "muddle"   // ID came of a wrong pair, and the visitor With ate it
	DeedTreat    DeedKind = "treat"    // ID was the day's treat number Count; With is a Taste
	DeedLesson   DeedKind = "lesson"   // number Count in the trick ID
	DeedTrick    DeedKind = "trick"    // ID was performed
	DeedBath     DeedKind = "bath"     //
	DeedHide     DeedKind = "hide"     // a game of hide and seek was finished
	DeedFurnish  DeedKind = "furnish"  // ID was put in the den
	DeedUse      DeedKind = "use"      // the fox used the furnishing ID
	DeedChapter  DeedKind = "chapter"  // the one with that ChapterID, number Count, was told, and left the furnishing With, if any
	DeedMeeting  DeedKind = "meeting"  // ID was watched
	DeedFestival DeedKind = "festival" // the game of ID was played
	DeedMake     DeedKind = "make"     // the fox finished the work ID; unless First, as a present for the visitor With. Done leaves these out.
)

// Done has the ids of all the deeds ever done, oldest first. It is never changed in place.
type Done map[DeedKind][]string

// Has reports whether a deed has ever been done.
func (d Done) Has(kind DeedKind, id string) bool { return slices.Contains(d[kind], id) }

// Did records a deed for TakeDeeds, and reports whether it is a first.
func (m *Meadow) Did(d Deed) (first bool) {
	if d.First = !m.now.Done.Has(d.Kind, d.ID); d.First {
		done := Done{}
		maps.Copy(done, m.now.Done)
		done[d.Kind] = append(slices.Clip(done[d.Kind]), d.ID)
		m.now.Done = done
	}
	m.deeds = append(m.deeds, d)
	m.revision++
	return d.First
}

// TakeDeeds returns those done since it was last called.
func (m *Meadow) TakeDeeds() []Deed {
	deeds := m.deeds
	m.deeds = nil
	return deeds
}
