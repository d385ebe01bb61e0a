// Package games lists the minigames and runs each in a window of its own.
package games

import (
	"slices"

	"foxling/app/games/cabinet"
	"foxling/app/games/garbage"
	"foxling/app/games/goblins"
	"foxling/app/games/ocean"
	"foxling/app/tuning"
)

// Games are the minigames, in the order of the picker.
var Games = []cabinet.Game{
	ocean.Game,
	garbage.Game,
	goblins.Game,
}

// Tables returns each game's tuning table, whose name is the game's id.
func Tables() []tuning.Table {
	tables := make([]tuning.Table, len(Games))
	for i, g := range Games {
		tables[i] = g.Tuning
	}
	return tables
}

// Find returns the game with that id.
func Find(id string) (cabinet.Game, bool) {
	i := slices.IndexFunc(Games, func(g cabinet.Game) bool { return g.Tuning.Name() == id })
	if i < 0 {
		return cabinet.Game{}, false
	}
	return Games[i], true
}
