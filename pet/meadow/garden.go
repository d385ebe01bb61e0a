package meadow

import (
	"cmp"
	"slices"
	"time"
)

// How many beds a garden has.
const (
	FirstBeds = 3
	MostBeds  = 6
)

// Growth is how far a crop has come. All but Bare and Sown are poses of its drawing.
type Growth string

// The growths, in order.
const (
	Bare    Growth = ""
	Sown    Growth = "sown"
	Sprout  Growth = "sprout"
	Leafy   Growth = "leafy"
	Budding Growth = "budding"
	Ripe    Growth = "ripe"
)

// toSprout is how many slots a seed lies unseen, unless it is watered.
const toSprout = uint64(time.Hour / slot)

// Bed is one of the garden's, as it is now.
type Bed struct {
	Crop    string // "" if it is Bare
	Growth  Growth
	Watered bool // by rain, since it was sown
	Days    int  // mornings until it is ripe
	Yield   int  // how many it will give
	CanSow  bool // it is bare, or was sown today
}

// bed is a Bed as it is saved. Its growth follows from the day, so it needs no steps.
type bed struct {
	Crop    string `json:"crop,omitempty"`
	Day     int    `json:"day,omitzero"` // of its sowing, as Slot is
	Slot    uint64 `json:"slot,omitzero"`
	Watered bool   `json:"watered,omitzero"`
}

// bed shows a crop that this build does not know as bare.
func (m *Meadow) bed(i int) Bed {
	b := m.now.Beds[i]
	crop, known := catalogue().crops[b.Crop]
	if !known {
		return Bed{CanSow: true}
	}
	shown := Bed{Crop: b.Crop, Watered: b.Watered, Growth: Sown, Yield: m.tuning.Yield, CanSow: b.Day == m.now.Days}
	days, passed := crop.Days, m.now.Days-b.Day
	if b.Watered {
		days, shown.Yield = max(days-1, 1), m.tuning.WateredYield
	}
	switch shown.Days = max(days-passed, 0); {
	case shown.Days == 0:
		shown.Growth = Ripe
	case passed > 0 && shown.Days == 1:
		shown.Growth = Budding
	case passed > 0, b.Watered && m.now.Slots-b.Slot >= toSprout:
		shown.Growth = Leafy
	case b.Watered, m.now.Slots-b.Slot >= toSprout:
		shown.Growth = Sprout
	}
	return shown
}

func (m *Meadow) bedCount() int {
	switch {
	case !m.Knows(Garden):
		return 0
	case m.firsts[occasion{kind: EntryBeds}]:
		return MostBeds
	}
	return FirstBeds
}

func (m *Meadow) beds() (beds []Bed) {
	for i := range m.bedCount() {
		beds = append(beds, m.bed(i))
	}
	return beds
}

// water follows rain, which reaches every crop that is still growing.
func (m *Meadow) water() {
	for i, b := range m.now.Beds {
		if b.Crop != "" && !b.Watered && m.bed(i).Days > 0 {
			m.now.Beds[i].Watered = true
			m.revision++
		}
	}
}

// followSprouts tells the view of the one growth that does not come with a new day.
func (m *Meadow) followSprouts() {
	for _, b := range m.now.Beds {
		if b.Crop != "" && m.now.Slots-b.Slot == toSprout {
			m.revision++
		}
	}
}

// seeds lists the crops that can be sown, in the catalogue's order.
func (m *Meadow) seeds() (ids []string) {
	for _, c := range Crops() {
		if c.Price == 0 || slices.Contains(m.now.Seeds, c.ID) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// Sow sows an owned seed in a bed that takes one. Seeds are never used up.
func (m *Meadow) Sow(i int, crop string) {
	if i >= 0 && i < m.bedCount() && m.bed(i).CanSow && slices.Contains(m.seeds(), crop) {
		m.now.Beds[i] = bed{Crop: crop, Day: m.now.Days, Slot: m.now.Slots}
		m.Did(Deed{Kind: DeedSow, ID: crop})
	}
}

// Pick puts a ripe bed's crop in the pantry. Enough harvests bring more beds.
func (m *Meadow) Pick(i int, fox Portrait) {
	if i < 0 || i >= m.bedCount() || m.bed(i).Growth != Ripe {
		return
	}
	b := m.bed(i)
	m.now.Beds[i], m.now.Pantry = bed{}, m.now.Pantry.with(b.Crop, b.Yield)
	if m.Did(Deed{Kind: DeedPick, ID: b.Crop, Count: b.Yield}) {
		m.Note(Entry{Kind: EntryCrop, ID: b.Crop, Fox: fox})
	}
	if countUp(&m.now.Harvests, 1); m.now.Harvests >= m.tuning.MoreBedsAfter && m.bedCount() < MostBeds {
		m.Note(Entry{Kind: EntryBeds, Fox: fox})
	}
}

// Tend picks all that is ripe, and sows the NextCrop in every bare bed.
func (m *Meadow) Tend(fox Portrait) {
	for i := range m.bedCount() {
		m.Pick(i, fox)
	}
	for i := range m.bedCount() {
		if m.bed(i).Growth == Bare {
			m.Sow(i, m.nextCrop())
		}
	}
}

// inBeds is how many of a crop the beds will give, and the days until the first of them is ripe.
func (m *Meadow) inBeds(crop string) (count, days int) {
	for _, b := range m.beds() {
		if b.Crop == crop {
			if count == 0 || b.Days < days {
				days = b.Days
			}
			count += b.Yield
		}
	}
	return count, days
}

// nextCrop is the most useful to sow: one that a request lacks, one that was never picked, one that a told recipe lacks, or else the scarcest.
func (m *Meadow) nextCrop() string {
	wanting, spare := m.wanting(), m.spare()
	supply := func(crop string) int {
		coming, _ := m.inBeds(crop)
		n := m.now.Pantry[crop] + coming
		if slices.ContainsFunc(wanting, func(w Way) bool { return spare[crop]+coming < w.crops(crop) }) {
			return -3
		}
		if n == 0 && !m.now.Done.Has(DeedPick, crop) {
			return -2
		}
		for _, id := range m.now.Told {
			if !m.now.Done.Has(DeedCook, id) && n < RecipeOf(id).count(crop) {
				return -1
			}
		}
		return n
	}
	seeds := m.seeds()
	slices.Reverse(seeds) // of equals, the newest
	return slices.MinFunc(seeds, func(a, b string) int { return cmp.Compare(supply(a), supply(b)) })
}
