package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/pet"
	"foxling/pet/meadow"
)

// festivals shows those that the meadow has had. Choosing one begins its game in the toy.
func festivals(s *sheet) {
	var all []exhibit
	for _, f := range meadow.Festivals() {
		e := exhibit{picture: glyph(toy.StarGlyph, outline, 2.5), title: lang.Say("collection.unfound"), text: lang.Say("book.journal.festival_ahead")}
		if slices.Contains(s.view.Meadow.Festivals, f.ID) {
			e = exhibit{
				picture: landscape.Of(meadow.Entry{Kind: meadow.EntryFestival, ID: f.ID}, s.view.South), scene: true, found: true,
				title: lang.Say("festival." + f.ID + ".name"), text: lang.Say("festival." + f.ID + ".about"),
				untried: !s.view.Meadow.Done.Has(meadow.DeedFestival, f.ID),
				take:    s.press(func(s *sheet) { s.send(core.Begin{Kind: pet.Festive, ID: f.ID}) }),
			}
		}
		all = append(all, e)
	}
	s.collection("book.journal.found", all)
	if at := (box{150, footerY, 560, 32}); !s.tell(at) && len(s.view.Meadow.Festivals) > 0 {
		s.captionLine(lang.Say("book.journal.festival_play"), at)
	}
	s.beat = s.pressAgain
}
