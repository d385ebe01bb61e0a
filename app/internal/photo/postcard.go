package photo

import (
	"foxling/app/internal/landscape"
	"foxling/app/internal/portray"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet/year"
	"foxling/widgets/lettering"
)

// Postcard is a card with its line, and who sent it from where.
func Postcard(c year.Card) Sheet {
	c.Fox.Name = lettering.Isolate(c.Fox.Name)
	line, sender := words.Postcard(c)
	return Sheet{
		landscape.Postcard{ID: c.ID, Fox: portray.Then(c.Fox)}, landscape.CardWidth, landscape.CardHeight, 3,
		line, sender, lang.Say("photo.postcard.file", lang.With{"Place": words.Place(year.PlaceOf(c.ID))}),
	}
}
