package meadow

import "slices"

// The den's size in units, from its top left, and where its floor meets its wall.
const RoomWidth, RoomHeight, FloorTop = 620, 372, 215

// Room is the den as it is furnished. Its list is never changed in place.
type Room struct {
	Wall   string      `json:"wall,omitempty"`
	Floor  string      `json:"floor,omitempty"`
	Placed []Placement `json:"placed,omitempty"`
}

// Placement is where something is in the den.
type Placement struct {
	ID string `json:"id"`
	X  int    `json:"x"`
	Y  int    `json:"y"`
}

// Has reports whether something is in the den, or is its wall or floor.
func (r Room) Has(id string) bool {
	return id == r.Wall || id == r.Floor || slices.ContainsFunc(r.Placed, func(p Placement) bool { return p.ID == id })
}

// hasForDen reports whether a furnishing, a wall or a floor is owned.
func (m *Meadow) hasForDen(id string) bool {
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

// openDen puts in what is owned from the start.
func (m *Meadow) openDen() {
	m.now.Room = Room{Wall: Walls()[0].ID, Floor: Floors()[0].ID}
}

// Furnish puts something that is owned in the den, or moves it there. A wall or a floor takes the place of the one before.
func (m *Meadow) Furnish(p Placement) {
	if !m.Knows(Den) || !m.hasForDen(p.ID) {
		return
	}
	switch r := &m.now.Room; KindOf(p.ID) {
	case "wall":
		r.Wall = p.ID
	case "floor":
		r.Floor = p.ID
	default:
		r.Placed = append(slices.DeleteFunc(slices.Clone(r.Placed), func(old Placement) bool { return old.ID == p.ID }), p)
	}
	m.Did(Deed{Kind: DeedFurnish, ID: p.ID})
}

// CanUse reports whether a furnishing is in the den, and is one that the fox uses.
func (m *Meadow) CanUse(id string) bool {
	return catalogue().forDen[id].Use != "" && m.now.Room.Has(id)
}
