package pet

// Keepsake is a thing for the meadow that a minigame's star has won.
type Keepsake string

var keepsakes = []struct {
	game   string
	byStar [3]Keepsake
}{
	{"ocean", [...]Keepsake{"float", "conch", "fishbowl"}},
	{"garbage", [...]Keepsake{"tin", "cone", "chime"}},
	{"goblins", [...]Keepsake{"ball", "sword", "banner"}},
}

// Keepsakes lists what the stars, by game id, have won, always in the same order.
func Keepsakes(stars map[string]int) []Keepsake {
	var won []Keepsake
	for _, k := range keepsakes {
		won = append(won, k.byStar[:min(max(stars[k.game], 0), len(k.byStar))]...)
	}
	return won
}
