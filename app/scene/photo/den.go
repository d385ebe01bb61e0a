package photo

import (
	"foxling/app/core"
	"foxling/app/scene/room"
	"foxling/app/words"
	"foxling/widgets/text"
)

// Den is the inside of the den as it is now, with the fox as given.
func Den(v core.View, fox room.Fox) Sheet {
	label := room.Title(v.Fox.Name)
	v.Fox.Name = text.Isolate(v.Fox.Name)
	return Sheet{room.Whole(&v, fox), room.Width, room.Height, 3, room.Title(v.Fox.Name), words.Summary(v.Fox), label, nil}
}
