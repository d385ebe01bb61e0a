// Package arcade lists the minigames and runs each in a window of its own.
package arcade

import (
	"foxling/app/arcade/cabinet"
	"foxling/app/arcade/garbageboy"
	"foxling/app/arcade/goblinfight"
	"foxling/app/arcade/oceandream"
)

// Games are the minigames, in the order of the picker.
var Games = []cabinet.Game{
	oceandream.Game,
	garbageboy.Game,
	goblinfight.Game,
}
