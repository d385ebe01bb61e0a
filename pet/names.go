package pet

import "slices"

var foxNames = []string{
	"Acorn", "Amber", "Biscuit", "Bracken", "Bramble", "Button", "Chestnut", "Cinder",
	"Clover", "Conker", "Copper", "Crumpet", "Dandelion", "Ember", "Fennel", "Fern",
	"Fig", "Ginger", "Hazel", "Juniper", "Maple", "Marmalade", "Mittens", "Moss",
	"Nutmeg", "Paprika", "Pebble", "Pip", "Poppy", "Pumpkin", "Quince", "Rowan",
	"Russet", "Saffron", "Sorrel", "Sprout", "Tansy", "Thistle", "Toffee", "Willow",
}

// newestNames are those of the album that a new egg should not get, oldest first.
func newestNames(album []Memory) (names []string) {
	for _, m := range album[max(len(album)-len(foxNames), 0):] {
		names = append(names, m.Name)
	}
	return names
}

// unused are those of two or more names that were not used, or else the one used longest ago.
func unused(names, used []string) []string {
	for ; ; used = used[1:] {
		if free := slices.DeleteFunc(slices.Clone(names), func(n string) bool { return slices.Contains(used, n) }); len(free) > 0 {
			return free
		}
	}
}

func (d *dice) name(names, used []string) string {
	free := unused(names, used)
	return free[d.roll().IntN(len(free))]
}

// NameFrom has new foxes named from a list, or in English if it has fewer than two names. An egg
// that this family has laid and named takes a name from it too.
func (f *Family) NameFrom(names []string) {
	f.names = names
	for _, fox := range f.foxes {
		fox.nameFrom(names)
	}
}

func (f *fox) nameFrom(names []string) {
	if names = slices.Compact(slices.Clone(names)); len(names) < 2 {
		names = foxNames
	}
	if f.dealt && f.now.State == Egg {
		place, free := slices.Index(f.names, f.now.Name), unused(names, f.usedNames)
		if f.now.Name = names[place%len(names)]; !slices.Contains(free, f.now.Name) {
			f.now.Name = free[place%len(free)]
		}
	}
	f.names = names
}
