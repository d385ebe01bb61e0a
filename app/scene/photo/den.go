package photo

import (
	"foxling/app/core"
	"foxling/app/scene/room"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/widgets/text"
)

// Den is the inside of the den as it is now, with the fox as given.
func Den(v core.View, fox room.Fox) Sheet {
	titleWith := func(name string) string {
		if name == "" {
			return lang.Say("den.photo.nameless")
		}
		return lang.Say("den.photo.title", lang.With{"Name": name})
	}
	label := titleWith(v.Fox.Name)
	v.Fox.Name = text.Isolate(v.Fox.Name)
	return Sheet{room.Whole(&v, fox), room.Width, room.Height, 3, titleWith(v.Fox.Name), words.Summary(v.Fox), label}
}
