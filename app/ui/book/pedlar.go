package book

import (
	"slices"
	"strconv"
	"strings"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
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
	magpie, says := cast.Prop.Idle("magpie"), patter(y)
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

// showWare prints whatever the pedlar may sell. It returns what moves the picture, or nil.
func (s *sheet) showWare(id string, at box) func(frame int) {
	switch meadow.KindOf(id) {
	case "thing":
		return s.showThing(id, at, 1)
	case "wear", "shell":
		s.picture(fineryOf(id).within(at), at.midX(), at.midY())
		return nil
	case "crop":
		s.picture(fitted(packet{id}, at.w, at.h, 1), at.midX(), at.midY())
		return nil
	}
	return s.drawing(show.Drawing(id), at, 1)
}

// thanksFor is the id of what the magpie says of a sale, which tells where the ware has gone.
func thanksFor(id string, out [meadow.Spots]string) string {
	switch meadow.KindOf(id) {
	case "thing":
		if !slices.Contains(out[:], id) {
			return "book.pedlar.thanks_no_room"
		}
		return "book.pedlar.thanks"
	case "wear", "shell":
		return "book.pedlar.thanks_finery"
	case "crop":
		return "book.pedlar.thanks_seeds"
	}
	return "book.pedlar.thanks_den"
}

func (s *sheet) ware(w meadow.Ware, at box) {
	kind, name := meadow.KindOf(w.ID), words.Ware(w.ID)
	about, lacking := words.About(w.ID), w.Price-s.view.Meadow.Acorns
	if kind == "shell" {
		about = fineryOf(w.ID).about
	}
	s.plate(at, widgets.Cream, 14)
	s.plate(box{at.x + 5, at.y + 5, 104, at.h - 10}, mint, 10)
	move := s.showWare(w.ID, box{at.x + 14, at.y + 10, 86, at.h - 41})
	s.passageIn(widgets.Style{Size: 13, Ink: widgets.Ink, Tight: true}, lang.Say("book.pedlar.for."+kind), box{at.x + 9, at.y + at.h - 31, 96, 26})
	s.passageIn(widgets.Style{Size: 18, Ink: widgets.Ink, Bold: true, Left: true, Tight: true}, name, box{at.x + 117, at.y + 3, 174, 31})
	s.priceTag(w, box{at.x + at.w - 84, at.y + 6, 77, 26})
	text := box{at.x + 117, at.y + 35, 256, 62}
	label, take := lang.Count("book.pedlar.buy", w.Price, lang.With{"Thing": name}), func() { s.buy(w.ID) }
	switch {
	case w.Sold:
		label = lang.Say("book.pedlar.have", lang.With{"Thing": name})
	case lacking > 0:
		text.h = 40
		label, take = s.putBy(w, lacking, box{text.x, at.y + 75, text.w, 21})+": "+name, func() { s.keep(w) }
	case w.PutBy:
		text.h = 40
		s.putBy(w, 0, box{text.x, at.y + 75, text.w, 21})
	}
	s.passageIn(widgets.Style{Size: 15, Ink: widgets.Bark, Left: true, Tight: true}, about, text)
	c := s.choose(at, label, take)
	c.show, c.once = move, lacking > 0
}

func (s *sheet) priceTag(w meadow.Ware, at box) {
	if w.Sold {
		s.plate(at, widgets.Berry, 13)
		s.bold(lang.Say("book.pedlar.sold"), 16, widgets.Paper, at)
		return
	}
	fill := widgets.Gold
	if w.Price > s.view.Meadow.Acorns {
		fill = widgets.Sand
	}
	s.plate(at, fill, 13)
	s.picture(vector.Zoomed{Picture: acorn, Zoom: 0.52}, at.x+17, at.y+23)
	s.bold(strconv.Itoa(w.Price), 18, widgets.Ink, box{at.x + 26, at.y, 46, at.h})
}

// putBy prints how many acorns are lacking and whether the ware is put by, and returns the words for the latter.
func (s *sheet) putBy(w meadow.Ware, lacking int, at box) string {
	tag, label, fill, ink := box{at.x + at.w - 116, at.y, 116, at.h}, lang.Say("book.pedlar.put_by"), widgets.Paper, widgets.Teal
	if w.PutBy {
		label, fill, ink = lang.Say("book.pedlar.is_put_by"), widgets.Teal, widgets.Paper
	}
	if lacking > 0 {
		s.bold(lang.Count("book.pedlar.lacking", lacking), 14, widgets.Berry, box{at.x, at.y, at.w - tag.w - 4, at.h}).Alignment = leading
	}
	s.plate(tag, fill, tag.h/2)
	s.bold(label, 14, ink, box{tag.x + 5, tag.y, tag.w - 10, tag.h})
	return label
}

func (s *sheet) buy(id string) {
	if err := s.book.core.Do(core.Buy(id)); err != nil {
		s.remark = core.Fault(err)
	} else {
		s.remark = thanksFor(id, s.book.view().Meadow.Out)
		s.book.speaker.Play("year/buy")
	}
	s.book.draw()
}

// keep has a ware put by, or put back if it is so already.
func (s *sheet) keep(w meadow.Ware) {
	if s.remark = "book.pedlar.kept"; w.PutBy {
		s.remark, w.ID = "book.pedlar.unkept", ""
	}
	s.book.speaker.Play("year/place")
	s.send(core.PutBy(w.ID))
}
