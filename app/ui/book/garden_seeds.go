package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// seeds offers the packets for a bed, and shows the outlines of those that are not owned.
func seeds(s *sheet, bed int) {
	y := s.view.Meadow
	s.bold(lang.Count("garden.which", bed+1), 21, widgets.Ink, box{60, 68, 360, 30})
	s.line(lang.Say("garden.seeds_last"), 17, widgets.Bark, box{480, 68, 360, 30})
	say := s.caption("", box{150, footerY, 700, 32})
	for i, crop := range meadow.Crops() {
		at := cell(i, 3, 2, 108, 204)
		if !slices.Contains(y.Seeds, crop.ID) {
			s.plate(at, mist, 14)
			s.picture(widgets.Inked(vector.Zoomed{Picture: show.Drawing(crop.ID), Zoom: 1.3}, outline), at.midX(), at.y+130)
			hint := lang.Count("garden.for_sale", crop.Price)
			say(s.choose(at, hint, func() {}), hint)
			continue
		}
		s.plate(at, mint, 14)
		s.picture(packet{crop.ID}, at.midX(), at.y+120)
		s.bold(words.Name(crop.ID), 17, widgets.Ink, box{at.x + 4, at.y + 124, at.w - 8, 24})
		s.line(lang.Count("garden.takes", crop.Days), 15, widgets.Teal, box{at.x + 4, at.y + 147, at.w - 8, 20})
		s.passage(lang.Count("garden.stock", y.Pantry[crop.ID]), 14, widgets.Bark, box{at.x + 3, at.y + 167, at.w - 6, 34})
		say(s.choose(at, words.Ware(crop.ID), func() {
			s.book.back()
			s.book.sheet.send(core.Sow{Bed: bed, Crop: crop.ID})
		}), words.About(crop.ID))
	}
}

// packet is a crop's seeds, about the middle of its bottom edge.
type packet struct{ crop string }

func (p packet) Paint(pen vector.Pen) {
	pen = pen.Zoom(1.9)
	cast.Prop.Idle("packet").Paint(pen)
	show.Drawing(p.crop).Paint(pen.Move(0, -12).Zoom(0.56))
}
