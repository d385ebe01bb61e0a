package meadow

import (
	"maps"
	"slices"
)

// MostInPantry is where the count of one crop or dish stops.
const MostInPantry = 99

// Pantry counts crops and dishes by id, and leaves out those that it has none of. It is never changed in place.
type Pantry map[string]int

func (p Pantry) with(id string, more int) Pantry {
	next := Pantry{}
	maps.Copy(next, p)
	if next[id] = min(next[id]+more, MostInPantry); next[id] <= 0 {
		delete(next, id)
	}
	if len(next) == 0 {
		return nil // as after loading
	}
	return next
}

// without is the pantry less so many of a treat. For a dish that is not there, it is less its crops.
func (p Pantry) without(treat string, count int) Pantry {
	if dish, isDish := catalogue().dishes[treat]; isDish && p[treat] == 0 {
		return p.with(dish.Of[0], -1).with(dish.Of[1], -1)
	}
	return p.with(treat, -count)
}

func (p Pantry) crops() (n int) {
	for _, c := range Crops() {
		n += p[c.ID]
	}
	return n
}

// Holds reports whether both of a pair of crops are there.
func (p Pantry) Holds(pair Pair) bool {
	return p[pair[0]] >= pair.count(pair[0]) && p[pair[1]] >= pair.count(pair[1])
}

// Treats lists what is there, crops and then dishes, in the catalogue's order.
func (p Pantry) Treats() []string {
	return slices.DeleteFunc(slices.Clone(catalogue().treats), func(id string) bool { return p[id] == 0 })
}

// Pair is two crops for the pot. Their order does not matter.
type Pair [2]string

// Is reports whether two pairs have the same crops.
func (p Pair) Is(other Pair) bool { return p == other || p == Pair{other[1], other[0]} }

func (p Pair) count(crop string) (n int) {
	for _, id := range p {
		if id == crop {
			n++
		}
	}
	return n
}

// DishOf is the dish that a pair makes, if it makes one.
func DishOf(pair Pair) (Dish, bool) {
	i := slices.IndexFunc(Dishes(), func(d Dish) bool { return d.Of.Is(pair) })
	if i < 0 {
		return Dish{}, false
	}
	return Dishes()[i], true
}

// RecipeOf is the pair that makes a dish, or the zero Pair if this build does not know it.
func RecipeOf(dish string) Pair { return catalogue().dishes[dish].Of }

// MuddleOf is what comes of a pair that makes no dish.
func MuddleOf(pair Pair) Muddle {
	place := func(crop string) int { return slices.Index(catalogue().treats, crop) }
	return Muddles()[(max(place(pair[0]), place(pair[1]), 0)*3+max(min(place(pair[0]), place(pair[1])), 0))%len(Muddles())]
}

// spare is the pantry without what today's wish for a treat needs.
func (m *Meadow) spare() Pantry { return m.now.Pantry.without(m.WishedTreat(), 1) }

// Cook turns two crops of the pantry into a dish, or else a muddle. It returns why not, or "".
func (m *Meadow) Cook(pair Pair, fox Portrait) Refusal {
	dish, isDish := DishOf(pair)
	wished := isDish && dish.ID == m.WishedTreat()
	switch {
	case !m.Knows(Kitchen), KindOf(pair[0]) != "crop", KindOf(pair[1]) != "crop", !m.now.Pantry.Holds(pair):
		return NotInPantry
	case !wished && !m.spare().Holds(pair):
		return SetAside
	}
	m.now.Pantry = m.now.Pantry.with(pair[0], -1).with(pair[1], -1)
	if isDish {
		if m.now.Pantry = m.now.Pantry.with(dish.ID, 1); m.Did(Deed{Kind: DeedCook, ID: dish.ID}) {
			m.Note(Entry{Kind: EntryDish, ID: dish.ID, Fox: fox})
		}
		return ""
	}
	if !slices.ContainsFunc(m.now.Muddled, pair.Is) {
		m.now.Muddled = append(slices.Clip(m.now.Muddled), pair)
	}
	if muddle := MuddleOf(pair); m.Did(Deed{Kind: DeedMuddle, ID: muddle.ID, With: muddle.Eater}) {
		m.Note(Entry{Kind: EntryMuddle, ID: muddle.ID, Fox: fox})
	}
	return ""
}

// Riddles lists the dishes that nobody has told of, and that the spare crops would make.
func (v *View) Riddles() (ids []string) {
	for _, d := range Dishes() {
		if v.Spare.Holds(d.Of) && !slices.Contains(v.Told, d.ID) {
			ids = append(ids, d.ID)
		}
	}
	return ids
}

// mostUncooked recipes are told before the player has tried one of them.
const mostUncooked = 2

// tellRecipe has a visitor tell of a new dish that the player's seeds can make, on some days. It returns its id, or "".
func (m *Meadow) tellRecipe(visitor string) string {
	uncooked := slices.DeleteFunc(slices.Clone(m.now.Told), func(id string) bool { return m.now.Done.Has(DeedCook, id) })
	seeds := m.seeds()
	fresh := slices.DeleteFunc(slices.Clone(Dishes()), func(d Dish) bool {
		return slices.Contains(m.now.Told, d.ID) || m.now.Done.Has(DeedCook, d.ID) || !slices.Contains(seeds, d.Of[0]) || !slices.Contains(seeds, d.Of[1])
	})
	if !m.Knows(Kitchen) || len(fresh) == 0 || len(uncooked) >= mostUncooked || !m.drawOfDay(forRecipe, 0).chance(m.tuning.RecipeChance) || m.now.Today.Recipe {
		return ""
	}
	id := fresh[m.drawOfDay(forRecipe, 1).below(len(fresh))].ID
	m.now.Told, m.now.Today.Recipe = append(slices.Clip(m.now.Told), id), true
	m.Note(Entry{Kind: EntryRecipe, ID: id, With: visitor})
	return id
}

// Taste is what a fox makes of a treat.
type Taste string

// The tastes.
const (
	Loved   Taste = "loved"
	Liked   Taste = "liked"
	Loathed Taste = "loathed"
)

// Withholds tells why a treat cannot be taken from the pantry, or is "".
func (m *Meadow) Withholds(treat string) Refusal {
	switch {
	case m.now.Pantry[treat] == 0 || !slices.Contains(catalogue().treats, treat):
		return NotInPantry
	case treat != m.WishedTreat() && m.spare()[treat] == 0:
		return SetAside
	}
	return ""
}

// TakeTreat takes one from the pantry. A dish that is not there is cooked first.
func (m *Meadow) TakeTreat(treat string, fox Portrait) {
	if m.now.Pantry[treat] == 0 {
		m.Cook(RecipeOf(treat), fox)
	}
	m.now.Pantry = m.now.Pantry.with(treat, -1)
	m.revision++
	m.Meet(Treats)
}
