package book

import (
	"slices"
	"strconv"
	"strings"

	"foxling/app/core"
	art "foxling/assets/book"
	"foxling/assets/cast"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// patter is the magpie's line of the day.
func patter(y meadow.View) string {
	if !slices.ContainsFunc(y.Wares, func(w meadow.Ware) bool { return !w.Sold }) {
		return lang.Say("book.pedlar.bare")
	}
	lines := 1
	for lang.Has("book.patter." + strconv.Itoa(lines)) {
		lines++
	}
	return lang.Say("book.patter." + strconv.Itoa(y.Date.YearDay()%lines))
}

func pedlar(s *sheet) {
	y := s.view.Meadow
	s.heading(lang.Say("book.pedlar.title"), leftMid, 70)
	s.scenery(box{58, 132, 364, 296}, meadowart.Day)
	s.picture(art.Stall, leftMid, 414)
	magpie, says := cast.Drawing{Kind: cast.Prop, ID: "magpie", Pose: "idle"}, patter(y)
	if s.remark != "" {
		says = lang.Say(s.remark)
	}
	if strings.HasPrefix(s.remark, "book.pedlar.thanks") {
		magpie.Pose = "greet"
	}
	strut := s.drawing(magpie, box{110, 218, 260, 190}, 1.7)
	s.prose(says, 19, widgets.Ink, leftMid, 444, 360)
	for i, ware := range y.Wares {
		s.ware(ware, box{470, 102 + 107*float32(i), 380, 100})
	}
	s.line(lang.Say("book.pedlar.tomorrow"), 17, widgets.Bark, box{500, 69, 320, 28})
	s.line(lang.Say("book.pedlar.earn"), 17, widgets.Bark, box{470, footerY, 380, 32})
	s.choose(box{58, 132, 364, 296}, says, func() {
		s.remark = ""
		s.book.draw()
	}).show = strut
}

func (s *sheet) ware(w meadow.Ware, at box) {
	name, about := thingName(w.ID), lang.Say("thing."+w.ID+".about")
	s.plate(at, widgets.Cream, 14)
	s.plate(box{at.x + 6, at.y + 6, 96, at.h - 12}, mint, 10)
	within, thanks := box{at.x + 12, at.y + 12, 84, at.h - 24}, "book.pedlar.thanks"
	var show func(frame int)
	if meadow.KindOf(w.ID) == "thing" {
		show = s.showThing(w.ID, within, 1)
	} else {
		f := fineryOf(w.ID)
		name, about, thanks = f.name, f.about, "book.pedlar.thanks_finery"
		s.picture(f.within(within), within.midX(), within.midY())
	}
	s.bold(name, 19, widgets.Ink, box{at.x + 112, at.y + 6, 176, 28}).Alignment = leading
	s.column(about, 15, widgets.Bark, box{at.x + 112, at.y + 35, 260, 62})
	tag, label := box{at.x + at.w - 84, at.y + 7, 77, 27}, lang.Count("book.pedlar.buy", w.Price, lang.With{"Thing": name})
	short := w.Price > s.view.Meadow.Acorns
	if w.Sold {
		label = lang.Say("book.pedlar.have", lang.With{"Thing": name})
		s.plate(tag, widgets.Berry, 13)
		s.bold(lang.Say("book.pedlar.sold"), 16, widgets.Paper, tag)
	} else {
		fill := widgets.Gold
		if short {
			fill = widgets.Sand
		}
		s.plate(tag, fill, 13)
		s.picture(vector.Zoomed{Picture: acorn, Zoom: 0.52}, tag.x+17, tag.y+23)
		s.bold(strconv.Itoa(w.Price), 18, widgets.Ink, box{tag.x + 26, tag.y, 46, tag.h})
	}
	s.choose(at, label, func() {
		s.remark = thanks
		if err := s.book.core.Do(core.Buy(w.ID)); err != nil {
			s.remark = core.Fault(err)
		} else {
			s.book.speaker.Play("year/buy")
		}
		s.book.draw()
	}).show = show
}
