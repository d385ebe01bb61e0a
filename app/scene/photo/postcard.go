package photo

import (
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet/meadow"
	"foxling/widgets/text"
)

// Postcard is a card with its line, and who sent it from where.
func Postcard(c meadow.Card) Sheet {
	c.Fox.Name = text.Isolate(c.Fox.Name)
	line, sender := words.Postcard(c)
	return Sheet{
		landscape.Postcard{ID: c.ID, Fox: scene.PastLook(c.Fox)}, landscape.CardWidth, landscape.CardHeight, 3,
		line, sender, lang.Say("photo.postcard.file", lang.With{"Place": words.Place(meadow.PlaceOf(c.ID))}), nil,
	}
}
