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
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// chapter is a ribbon and the page that it opens.
type chapter struct {
	message    string
	glyph      vector.Picture
	ribbon     uint32
	companions bool // it draws from the year, which a classic fox has not
	build      func(*sheet)
}

var chapters []chapter

// The pages lead back to the list, so it cannot be a variable's first value.
func init() {
	chapters = []chapter{
		{"book.tab.meadow", art.MeadowGlyph, 0x4A8A4C, true, wholeMeadow},
		{"book.tab.pedlar", art.PedlarGlyph, 0x4A6BB0, true, pedlar},
		{"book.tab.visitors", art.VisitorsGlyph, 0xCC6428, true, visitors},
		{"book.tab.trips", art.TripsGlyph, 0xA8782A, true, trips},
		{"book.tab.postcards", art.PostcardsGlyph, 0x3884B0, true, postcards},
		{"book.tab.wardrobe", art.WardrobeGlyph, 0xB04A8C, true, wardrobe},
		{"book.tab.journal", toy.PencilGlyph, 0x2E8C88, true, journal},
		{"book.tab.coats", toy.CoatGlyph, 0x8A5CA8, false, coats},
		{"book.tab.family", toy.HeartGlyph, 0xC9506E, false, family},
	}
}

var acorn = cast.Drawing{Kind: cast.Prop, ID: "acorn", Pose: "idle"}

// ribbonBox is where a chapter's ribbon shows above the cover.
func ribbonBox(i int) box {
	step := 756 / float32(len(chapters))
	return box{34 + step*float32(i), 4, step - 4, 50}
}

// binding draws the ribbons, the book over their ends, and the acorns.
func (s *sheet) binding() {
	for i, c := range chapters {
		at := ribbonBox(i)
		cloth := widgets.RGB(c.ribbon)
		if c.companions && !s.view.HasMeadow {
			cloth = widgets.RGB(0x5C7476)
		}
		drop, ink := float32(3), widgets.Paper
		if i == s.book.chapter {
			drop, cloth, ink = 0, widgets.Paper, widgets.RGB(c.ribbon)
		}
		s.picture(ribbon{cloth, float64(at.w)}, at.midX(), 28+drop)
		s.picture(glyph(c.glyph, ink, 0.8), at.midX(), 18+drop)
		s.bold(lang.Say(c.message), 15, ink, box{at.x + 3, 25 + drop, at.w - 6, 20})
	}
	s.picture(art.Spread, 0, 0)
	if y := s.view.Meadow; s.view.HasMeadow {
		s.plate(box{792, 9, 96, 34}, widgets.Cream, 17)
		s.picture(vector.Zoomed{Picture: acorn, Zoom: 0.68}, 811, 38).Description = lang.Count("book.acorns", y.Acorns)
		s.bold(strconv.Itoa(y.Acorns), 20, widgets.Ink, box{824, 9, 58, 34})
	}
}

// tabs come last among the choices, so that a page's own first one is marked when it opens.
func (s *sheet) tabs() {
	for i, c := range chapters {
		s.choose(ribbonBox(i), lang.Say(c.message), func() { s.book.turnTo(i) })
	}
}

func (s *sheet) turningTo(tab string) func() {
	return func() { s.book.turnTo(slices.IndexFunc(chapters, func(c chapter) bool { return c.message == tab })) }
}

var previousCorner, nextCorner = box{640, footerY, 52, 32}, box{798, footerY, 52, 32}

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
	s.pill(box{50, footerY, 90, 32}, lang.Say("common.back"), widgets.Bark, s.book.back)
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

type ribbon struct {
	cloth color.NRGBA
	width float64
}

func (r ribbon) Paint(pen vector.Pen) {
	const drawnWidth = 104
	cloth := uint32(r.cloth.R)<<16 | uint32(r.cloth.G)<<8 | uint32(r.cloth.B)
	art.Ribbon.Paint(pen.Scale(r.width/drawnWidth, 1).Dye(vector.Dyes{0xFFF8E6: cloth}))
}
