package book

import (
	"image/color"
	"slices"
	"strconv"

	"foxling/app/core"
	art "foxling/assets/book"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

var acorn = cast.Prop.Idle("acorn")

// ribbonBox is where the ith of n ribbons is, above the cover.
func ribbonBox(i, n int) box {
	step := min(126, 756/float32(n))
	return box{34 + step*float32(i), 4 - headroom, step - 6, 50}
}

// tabBox is the ith of n tabs in a row under a ribbon.
func tabBox(ribbon box, i, n int) box {
	const step = 124
	wide := step * float32(n)
	return box{min(max(ribbon.midX()-wide/2, 78), 826-wide) + step*float32(i), 34, step - 6, 27}
}

// binding draws the ribbons, the book over their ends, and the acorns.
func (s *sheet) binding() {
	ribbons := s.ribbons()
	for i, under := range ribbons {
		first := s.listed(under[0])
		r, at := first.ribbon, ribbonBox(i, len(ribbons))
		cloth := widgets.RGB(r.cloth)
		if first.companions && !s.view.HasMeadow {
			cloth = widgets.RGB(0x5C7476)
		}
		drop, ink := float32(3), widgets.Paper
		if r == s.listed(s.book.chapter).ribbon {
			drop, cloth, ink = 0, widgets.Paper, widgets.RGB(r.cloth)
		}
		s.picture(ribbonEnd{cloth, float64(at.w)}, at.midX(), at.y+24+drop)
		s.picture(glyph(r.glyph, ink, 0.8), at.midX(), at.y+13+drop)
		s.bold(lang.Say(r.message), 16, ink, box{at.x + 3, at.y + 20 + drop, at.w - 6, 20})
	}
	s.picture(art.Spread, 0, 0)
	if y := s.view.Meadow; s.view.HasMeadow {
		at := box{792, 9 - headroom, 96, 34}
		s.plate(at, widgets.Cream, 17)
		s.picture(vector.Zoomed{Picture: acorn, Zoom: 0.68}, 811, at.y+29).Description = lang.Count("book.acorns", y.Acorns)
		s.bold(strconv.Itoa(y.Acorns), 20, widgets.Ink, box{824, at.y, 58, at.h})
	}
}

// tabs come last among the choices, so that a page's own first one is marked when it opens.
func (s *sheet) tabs() {
	ribbons := s.ribbons()
	for i, under := range ribbons {
		at := ribbonBox(i, len(ribbons))
		s.choose(at, lang.Say(s.listed(under[0]).ribbon.message), s.turningTo(under[0]))
		if len(under) > 1 && slices.Contains(under, s.book.chapter) {
			for n, c := range under {
				s.tab(c, tabBox(at, n, len(under)))
			}
		}
	}
}

func (s *sheet) tab(to Chapter, at box) {
	c := s.listed(to)
	fill, ink := widgets.Cream, widgets.Bark
	if to == s.book.chapter {
		fill, ink = widgets.RGB(c.ribbon.cloth), widgets.Paper
	}
	s.plate(at, fill, at.h/2)
	s.picture(glyph(c.glyph, ink, 0.7), at.x+16, at.midY())
	s.bold(lang.Say(c.message), 15, ink, box{at.x + 25, at.y, at.w - 31, at.h})
	s.chooseRound(at, lang.Say(c.message), s.turningTo(to))
}

func (s *sheet) turningTo(c Chapter) func() { return func() { s.book.TurnTo(c) } }

var backButton, previousCorner, nextCorner = box{50, footerY, 90, 32}, box{640, footerY, 52, 32}, box{798, footerY, 52, 32}

// footer has the way out, and the corners that turn the spreads of a long list.
func (s *sheet) footer() {
	if s.spreads > 1 {
		corner := func(at box, by int, label string) {
			fill := widgets.Teal
			if to := s.spread + by; to < 0 || to >= s.spreads {
				fill = widgets.Sand
			}
			s.plate(at, fill, 16)
			s.picture(vector.Mirrored{Picture: art.ArrowGlyph, Mirror: by < 0}, at.midX(), at.midY())
			s.chooseRound(at, label, func() { s.book.leaf(by) }).repeats = true
		}
		corner(previousCorner, -1, lang.Say("book.previous"))
		corner(nextCorner, 1, lang.Say("book.next"))
		s.line(lang.Count("book.spread", s.spread+1, lang.With{"All": strconv.Itoa(s.spreads)}), 17, widgets.Bark, box{694, footerY, 102, 32})
	}
	s.pill(backButton, lang.Say("common.back"), widgets.Bark, func() {
		if len(s.gifts()) == 0 { // or else the press has just brought one on
			s.book.back()
		}
	})
}

func companionsOnly(s *sheet) {
	s.scenery(box{70, 120, 340, 340}, meadow.Day)
	s.picture(vector.Zoomed{Picture: fox.Portrait{Unknown: true}, Zoom: 2.2}, leftMid, 310)
	s.heading(lang.Say(chapters[s.book.chapter].message), rightMid, 200)
	s.proseTo(400, lang.Say("book.companions"), 20, widgets.Ink, rightMid, 265, 330)
	if s.view.Fox.Pace == pet.Companion {
		s.prose(lang.Say("trip.fault.egg"), 20, widgets.Berry, rightMid, 410, 330)
		return
	}
	s.pill(box{rightMid - 110, 410, 220, 42}, lang.Say("pace.companion.title"), widgets.Berry, func() {
		s.book.core.Send(core.Show(pet.Companion))
		s.book.draw()
	})
}

type ribbonEnd struct {
	cloth color.NRGBA
	width float64
}

func (r ribbonEnd) Paint(pen vector.Pen) {
	const drawnWidth = 104
	cloth := uint32(r.cloth.R)<<16 | uint32(r.cloth.G)<<8 | uint32(r.cloth.B)
	art.Ribbon.Paint(pen.Scale(r.width/drawnWidth, 1).Dye(vector.Dyes{0xFFF8E6: cloth}))
}
