package meadow

import "slices"

// clearing is the spot in the middle of the meadow.
const clearing = 3

// fillingOrder spreads new things about, and leaves the clearing to the fox for longest.
var fillingOrder = [Spots]int{2, 5, 1, 6, 4, 0, 7, clearing}

func (m *Meadow) owns(thing string) bool { return slices.Contains(m.now.Owned, thing) }

// Award gives a keepsake or a souvenir, unless it is owned already.
func (m *Meadow) Award(thing string) {
	if m.Begun() && isThing(thing) && !m.owns(thing) {
		m.own(thing)
		m.Note(Entry{Kind: EntryKeepsake, ID: thing})
	}
}

// own takes in a new thing, and puts it out if a spot is free.
func (m *Meadow) own(thing string) {
	m.now.Owned = append(m.now.Owned, thing)
	m.revision++
	if i := slices.IndexFunc(fillingOrder[:], func(spot int) bool { return m.now.Out[spot] == "" }); i >= 0 {
		m.PutOut(fillingOrder[i], thing)
	}
}

// PutOut stands an owned thing on a spot, or clears it with "". What stood there is put away, and
// a guest that was using that goes home. A thing that is out already moves, and its guest with it.
func (m *Meadow) PutOut(spot int, thing string) {
	if spot < 0 || spot >= Spots || m.now.Out[spot] == thing || thing != "" && !m.owns(thing) {
		return
	}
	m.now.Guests = slices.DeleteFunc(m.now.Guests, func(g stay) bool { return g.Spot == spot && g.Using != "" })
	if from := slices.Index(m.now.Out[:], thing); thing != "" && from >= 0 {
		m.now.Out[from] = ""
		if user := on(m.now.Guests, from); user >= 0 && m.now.Guests[user].Using != "" {
			if other := on(m.now.Guests, spot); other >= 0 {
				m.now.Guests[other].Spot = from
			}
			m.now.Guests[user].Spot = spot
		}
	}
	m.now.Out[spot] = thing
	m.setLures()
	m.revision++
}

// PlayWith notes the first time that a fox plays with a thing that is owned.
func (m *Meadow) PlayWith(thing string, fox Portrait) {
	if m.owns(thing) && m.isUntried(thing) {
		m.Note(Entry{Kind: EntryThing, ID: thing, Fox: fox})
	}
}

func (m *Meadow) isUntried(thing string) bool {
	return thing != "" && !m.firsts[occasion{kind: EntryThing, id: thing}] && isThing(thing)
}

// untried marks the spots whose thing no fox has played with.
func (m *Meadow) untried() (spots [Spots]bool) {
	for spot, thing := range m.now.Out {
		spots[spot] = m.isUntried(thing)
	}
	return spots
}

// Lures lists the owned things that would bring a stranger in this season, and are not out.
func (v *View) Lures() []string {
	return keep(v.Owned, func(thing string) bool { return v.luresStranger(thing) && !slices.Contains(v.Out[:], thing) })
}

func (v *View) luresStranger(thing string) bool {
	return slices.ContainsFunc(Visitors(), func(who Visitor) bool {
		return who.Thing == thing && v.Friends[who.ID].Visits == 0 && allows(who.Seasons, v.Season)
	})
}

// Exhibit puts out an owned thing: on a bare spot, or else in place of the one that will be missed least.
func (m *Meadow) Exhibit(thing string) {
	y := m.View()
	worth := func(spot int) int {
		switch out := m.now.Out[spot]; {
		case out == "":
			return 0
		case y.Needs(out):
			return 5
		case y.luresStranger(out):
			return 4
		case on(m.now.Guests, spot) >= 0:
			return 3
		case slices.ContainsFunc(Visitors(), func(v Visitor) bool { return v.Thing == out && m.inSeason(v.ID) }):
			return 2
		}
		return 1
	}
	if !slices.Contains(m.now.Out[:], thing) {
		m.PutOut(slices.MinFunc(fillingOrder[:], func(a, b int) int { return worth(a) - worth(b) }), thing)
	}
}
