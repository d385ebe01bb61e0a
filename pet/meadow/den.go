package meadow

import (
	"slices"
	"strings"
)

// MostPlaced is how many things the den holds at once.
const MostPlaced = 60

// Room is the den as it is furnished. Its list is never changed in place. In a View it has
// only what this build knows, each once and on its own surface, in the order of painting.
type Room struct {
	Wall   string      `json:"wall,omitempty"`
	Floor  string      `json:"floor,omitempty"`
	Placed []Placement `json:"placed,omitempty"`
}

// Find tells where something stands or hangs.
func (r Room) Find(id string) (Placement, bool) {
	if i := slices.IndexFunc(r.Placed, func(p Placement) bool { return p.ID == id }); i >= 0 {
		return r.Placed[i], true
	}
	return Placement{}, false
}

// Has reports whether something is in the den, or is its wall or floor.
func (r Room) Has(id string) bool {
	_, placed := r.Find(id)
	return placed || id != "" && (id == r.Wall || id == r.Floor)
}

// Takes reports whether there is room for something. There always is for a wall or a floor, and for what is only moved.
func (r Room) Takes(id string) bool {
	return len(r.Placed) < MostPlaced || SurfaceOf(id) == "" || r.Has(id)
}

// Without is the room with something put away.
func (r Room) Without(id string) Room {
	r.Placed = slices.DeleteFunc(slices.Clone(r.Placed), func(p Placement) bool { return p.ID == id })
	return r
}

// With is the room with something put in it or moved, in front of all that is as deep.
// A wall or a floor takes the place of the one before.
func (r Room) With(p Placement) Room {
	switch KindOf(p.ID) {
	case "wall":
		r.Wall = p.ID
	case "floor":
		r.Floor = p.ID
	default:
		r = r.Without(p.ID)
		r.Placed = append(r.Placed, p.Within())
		slices.SortStableFunc(r.Placed, byDepth)
	}
	return r
}

// In the den, the id of a postcard, or of a visitor for its memento, follows one of these.
const (
	FramedPostcard = "postcard:"
	ShelvedMemento = "memento:"
)

// ForDen is the catalogue's entry for a furnishing, a wall or a floor. It is zero for any other id.
func ForDen(id string) Furnishing { return catalogue().forDen[id] }

// Hangings lists the ids, in the den, of the postcards and the mementos that the player has.
func (v *View) Hangings() (ids []string) {
	for _, card := range v.Postcards {
		ids = append(ids, FramedPostcard+card.ID)
	}
	return append(ids, v.Mementos()...)
}

// Mementos lists the ids, in the den, of those that the player has.
func (v *View) Mementos() (ids []string) {
	for _, visitor := range catalogue().visitorIDs {
		if v.Friends[visitor].Step == Chapters {
			ids = append(ids, ShelvedMemento+visitor)
		}
	}
	return ids
}

// NewForDen reports whether something has never been in the den.
func (v *View) NewForDen(id string) bool {
	return !ForDen(id).Start && !v.Done.Has(DeedFurnish, id) && !v.Room.Has(id)
}

// hasForDen reports whether a furnishing, a wall, a floor or a hanging is owned.
func (m *Meadow) hasForDen(id string) bool {
	if card, framed := strings.CutPrefix(id, FramedPostcard); framed {
		return slices.ContainsFunc(m.now.Postcards, func(c Card) bool { return c.ID == card && !c.unknown() })
	}
	if visitor, shelved := strings.CutPrefix(id, ShelvedMemento); shelved {
		return catalogue().visitors[visitor] != nil && m.now.Friends[visitor].Step == Chapters
	}
	f, known := catalogue().forDen[id]
	return known && (f.Start || slices.Contains(m.now.ForDen, id))
}

// forDen lists the furnishings, walls and floors that are owned, oldest first.
func (m *Meadow) forDen() (ids []string) {
	for _, f := range slices.Concat(Furnishings(), Walls(), Floors()) {
		if f.Start {
			ids = append(ids, f.ID)
		}
	}
	return append(ids, keep(m.now.ForDen, m.hasForDen)...)
}

// room is the den as a View has it. It is empty until the den is met.
func (m *Meadow) room() (r Room) {
	if !m.Knows(Den) {
		return r
	}
	covering := func(id string, all []Furnishing) string {
		if KindOf(id) == KindOf(all[0].ID) {
			return id
		}
		return all[0].ID
	}
	r.Wall, r.Floor = covering(m.now.Room.Wall, Walls()), covering(m.now.Room.Floor, Floors())
	for _, p := range m.now.Room.Placed {
		if len(r.Placed) < MostPlaced && SurfaceOf(p.ID) != "" && m.hasForDen(p.ID) && !r.Has(p.ID) {
			r.Placed = append(r.Placed, p.Within())
		}
	}
	slices.SortStableFunc(r.Placed, byDepth)
	return r
}

// starters leave the middle of the floor to the fox.
var starters = []Placement{{ID: "round_window", X: 300, Y: 104}, {ID: "toadstool_lamp", X: 538, Y: 246}, {ID: "nest_bed", X: 440, Y: 280}}

// openDen puts in what is owned from the start.
func (m *Meadow) openDen() {
	m.now.Room = Room{Wall: Walls()[0].ID, Floor: Floors()[0].ID, Placed: starters}
}

// Furnish puts something that is owned in the den, if there is room, or moves it there. Moving it is no deed.
func (m *Meadow) Furnish(p Placement) {
	before := m.room()
	if !m.Knows(Den) || !m.hasForDen(p.ID) || !before.Takes(p.ID) {
		return
	}
	m.now.Room = m.now.Room.With(p)
	if m.revision++; !before.Has(p.ID) {
		m.Did(Deed{Kind: DeedFurnish, ID: p.ID})
	}
}

// PutAway takes something out of the den. It is still owned. A wall or a floor can only be replaced.
func (m *Meadow) PutAway(id string) {
	if _, placed := m.room().Find(id); placed {
		m.now.Room = m.now.Room.Without(id)
		m.revision++
	}
}

// CanUse reports whether a furnishing is in the den, and is one that the fox uses.
func (m *Meadow) CanUse(id string) bool { return ForDen(id).Use != "" && m.View().Room.Has(id) }
