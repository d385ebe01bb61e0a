package pet

import "slices"

var foxNames = []string{
	"Acorn", "Amber", "Biscuit", "Bracken", "Bramble", "Button", "Chestnut", "Cinder",
	"Clover", "Conker", "Copper", "Crumpet", "Dandelion", "Ember", "Fennel", "Fern",
	"Fig", "Ginger", "Hazel", "Juniper", "Maple", "Marmalade", "Mittens", "Moss",
	"Nutmeg", "Paprika", "Pebble", "Pip", "Poppy", "Pumpkin", "Quince", "Rowan",
	"Russet", "Saffron", "Sorrel", "Sprout", "Tansy", "Thistle", "Toffee", "Willow",
}

var wildNames = []string{
	"Alder", "Aspen", "Barley", "Birch", "Bluebell", "Briar", "Brook", "Burdock", "Campion", "Catkin",
	"Comet", "Cricket", "Damson", "Dewdrop", "Drizzle", "Echo", "Flint", "Frost", "Gale", "Gorse",
	"Heather", "Holly", "Ivy", "Larch", "Lichen", "Linden", "Mallow", "Mistle", "Nettle", "Nimbus",
	"Puddle", "Reed", "Ripple", "Sedge", "Shale", "Sloe", "Teasel", "Tumble", "Vetch", "Yarrow",
}

// namesInUse are those that a new fox should not get, the least in the way first.
func (h *Household) namesInUse() []string {
	names, away := newestNames(h.album), h.family.Away
	for _, r := range slices.Concat(away[max(len(away)-len(foxNames), 0):], h.family.Home) {
		names = append(names, r.Name)
	}
	return names
}

// newestNames are those of the album that a new egg should not get, oldest first.
func newestNames(album []AlbumPage) (names []string) {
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

// orElse is a list of names, or another if it has fewer than two.
func orElse(names, other []string) []string {
	if names = slices.Compact(slices.Clone(names)); len(names) < 2 {
		return other
	}
	return names
}

// NameFrom has new foxes named from a list, and their friends from another, or in English from one that has
// fewer than two names. An egg that this household has laid and named takes a name from it too.
func (h *Household) NameFrom(names, wild []string) {
	names, h.wildNames = orElse(names, foxNames), orElse(wild, wildNames)
	for _, f := range h.foxes {
		if f.autoNamed && f.now.State == Egg {
			f.now.Name = counterpart(slices.Index(h.names, f.now.Name), names, h.namesInUse())
		}
	}
	h.names = names
}

// counterpart is the name at a place in a list, or another if that one is used.
func counterpart(place int, names, used []string) string {
	free := unused(names, used)
	if name := names[place%len(names)]; slices.Contains(free, name) {
		return name
	}
	return free[place%len(free)]
}
