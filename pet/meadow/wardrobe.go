package meadow

import (
	"math"
	"slices"
)

// has reports whether a thing to wear or a shell has been bought or given.
func (m *Meadow) has(id string) bool { return slices.Contains(m.now.Finery, id) }

// receive takes in a thing to wear or a shell. The fox is the one that brought it, if any.
func (m *Meadow) receive(id string, fox Portrait) {
	m.now.Finery = append(m.now.Finery, id)
	m.Note(Entry{Kind: EntryGift, ID: id, Fox: fox})
}

// bringGift may bring one from a place that is open, by choice the one just visited. The later
// ones wait for more and more days without a first, so that they last the year. One that a request needs comes with any trip.
func (m *Meadow) bringGift(place string, fox Portrait) {
	for _, w := range m.wanting() {
		if w.For == NeedWear && w.Step == StepTravel {
			m.receive(w.Of, fox)
			return
		}
	}
	var gift Wear
	given := 0
	for _, w := range catalogue().finery {
		switch {
		case w.Price > 0, IsWork(w.ID):
		case m.has(w.ID):
			given++
		case gift.From != place && w.From == place, gift.ID == "" && m.Hours(w.From) > 0:
			gift = w
		}
	}
	wait := int(math.Ceil(float64(given*given) * m.tuning.GiftPatience))
	if gift.ID != "" && m.now.Days-m.now.LastFirst >= wait && m.draw(forGift, 0).chance(m.tuning.GiftChance) {
		m.receive(gift.ID, fox)
	}
}

// PutOn puts an owned thing on its own slot, or clears a slot with "".
func (m *Meadow) PutOn(slot, id string) {
	if id != "" && (!m.has(id) || catalogue().slots[id] != slot) {
		return
	}
	o := &m.now.Outfit
	if worn := map[string]*string{"head": &o.Head, "face": &o.Face, "neck": &o.Neck}[slot]; worn != nil && *worn != id {
		*worn = id
		if m.revision++; id != "" {
			m.Did(Deed{Kind: DeedWear, ID: id})
		}
	}
}

// SlotOf is where something is worn, or "".
func SlotOf(id string) string { return catalogue().slots[id] }

// Outfit is what the companion wears, without what this build does not know.
func (m *Meadow) Outfit() Outfit {
	fitting := func(slot, id string) string {
		if catalogue().slots[id] != slot {
			return ""
		}
		return id
	}
	o := m.now.Outfit
	return Outfit{fitting("head", o.Head), fitting("face", o.Face), fitting("neck", o.Neck)}
}

// UseShell changes to a shell that is owned.
func (m *Meadow) UseShell(id string) {
	if id != m.View().Shell && slices.Contains(m.View().Shells, id) {
		m.now.Shell = id
		m.revision++
	}
}

func (m *Meadow) showWardrobe(v *View) {
	v.Shell = catalogue().Shells[0].ID
	v.Shells = []string{v.Shell}
	for _, id := range m.now.Finery {
		switch KindOf(id) {
		case "wear":
			v.Wardrobe = append(v.Wardrobe, id)
		case "shell":
			v.Shells = append(v.Shells, id)
		}
	}
	if slices.Contains(v.Shells, m.now.Shell) {
		v.Shell = m.now.Shell
	}
}

// Dress puts on a whole outfit, as another fox had it.
func (m *Meadow) Dress(o Outfit) {
	m.now.Outfit = o
	m.revision++
}
