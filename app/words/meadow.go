package words

import (
	"cmp"
	"strconv"
	"time"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Date is a day and its month, such as "3 May".
func Date(day time.Time) string {
	return lang.Count("book.date."+strconv.Itoa(int(day.Month())), day.Day())
}

// Postcard is what the fox wrote on a card, and how it signed it.
func Postcard(c meadow.Card) (line, sender string) {
	return lang.Say("postcard." + c.ID + ".line"), lang.Say("postcard.sender", lang.With{
		"Name": c.Fox.Name, "Place": Place(meadow.PlaceOf(c.ID)), "Date": Date(c.Date), "Year": strconv.Itoa(c.Date.Year()),
	})
}

// Away tells where a travelling fox is, and when it will be back.
func Away(v pet.View) (where, when string) {
	return lang.Say("away.where", lang.With{"Place": destination(v)}), lang.Say("away.when", lang.With{"Time": backAt(v)})
}

func backAt(v pet.View) string { return lang.Clock(v.Trip.BackAt) }

// Guest is a guest's own name.
func Guest(g meadow.Guest) string { return cmp.Or(g.Fox.Name, Name(g.ID)) }
