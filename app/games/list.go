// Package games lists the minigames and runs each in a window of its own.
package games

import (
	"foxling/app/games/cabinet"
	"foxling/app/games/garbage"
	"foxling/app/games/goblins"
	"foxling/app/games/ocean"
)

// Games are the minigames, in the order of the picker.
var Games = []cabinet.Game{
	ocean.Game,
	garbage.Game,
	goblins.Game,
}
