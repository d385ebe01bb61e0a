package book

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/assets/cast"
	"foxling/widgets"
)

// page is what lasts of a page from one drawing to the next.
type page struct {
	lay            func(*sheet)
	spread         int
	marked         box    // a place, as choices come and go with the view
	chosen, packed string // on the map: a place, and a thing to take there
	remark         string // the answer to the last thing done on it
}

// sheet is a page as it is drawn now.
type sheet struct {
	*press
	*page
	book    *Book
	view    core.View
	spreads int
	choices []*choice
	ring    *canvas.Rectangle
	frame   int // since the mark came to where it is
}

// choose makes a box something to click or to mark.
func (s *sheet) choose(at box, label string, take func()) *choice {
	c := &choice{at: at, label: label, take: take, sheet: s}
	c.ExtendBaseWidget(c)
	s.choices = append(s.choices, c)
	s.put(c, at)
	return c
}

func (s *sheet) pill(at box, label string, fill color.NRGBA, take func()) *choice {
	s.plate(at, fill, at.h/2)
	s.bold(label, 17, widgets.Paper, box{at.x + 6, at.y, at.w - 12, at.h})
	c := s.choose(at, label, take)
	c.round = true
	return c
}

func (s *sheet) opening(lay func(*sheet)) func() { return func() { s.book.push(lay) } }

// drawing prints a pose that fits a box, and returns what shows its other frames.
func (s *sheet) drawing(d cast.Drawing, at box, most float64) (show func(frame int)) {
	fit := fitted(d, at.w, at.h, most)
	sprite := s.picture(fit, at.midX(), at.midY())
	return func(frame int) {
		fit.picture = d.At(frame)
		sprite.SetPicture(fit)
	}
}

// share returns the bounds of this spread's part of a list of n.
func (s *sheet) share(n, each int) (from, to int) {
	s.spreads = max((n+each-1)/each, 1)
	s.spread = min(s.spread, s.spreads-1)
	return s.spread * each, min(n, (s.spread+1)*each)
}

// cell is the ith box of a grid that fills the left page and then the right.
func cell(i, columns, rows int, top, tall float32) box {
	const room, gap = 380, 8
	x, step := float32(leftMid-room/2), float32(room+gap)/float32(columns)
	if i >= columns*rows {
		x, i = rightMid-room/2, i-columns*rows
	}
	return box{x + step*float32(i%columns), top + (tall+gap)*float32(i/columns), step - gap, tall}
}

func (s *sheet) current() *choice {
	return s.choices[max(slices.IndexFunc(s.choices, func(c *choice) bool { return c.at == s.marked }), 0)]
}

func (s *sheet) showMark() {
	s.ring = &canvas.Rectangle{StrokeColor: widgets.Amber, StrokeWidth: max(4*s.Zoom, 2.5)}
	s.put(s.ring, box{})
	s.ringRound(s.current())
}

func (s *sheet) ringRound(c *choice) {
	s.marked, s.frame = c.at, 0
	s.Put(s.ring, c.at.x-3, c.at.y-3, c.at.w+6, c.at.h+6)
	if s.ring.CornerRadius = 17 * s.Zoom; c.round {
		s.ring.CornerRadius = canvas.RadiusMaximum
	}
	s.ring.Refresh()
	if c.onMark != nil {
		c.onMark()
	}
}

func (s *sheet) mark(c *choice) {
	if before := s.current(); c.at != before.at {
		if before.show != nil {
			before.show(0)
		}
		s.ringRound(c)
	}
}

// move marks the nearest choice in a direction, and prefers one that is in line.
func (s *sheet) move(dx, dy float32) {
	from, least := s.current().at, float32(math.MaxFloat32)
	var nearest *choice
	for _, c := range s.choices {
		x, y := c.at.midX()-from.midX(), c.at.midY()-from.midY()
		gapX, gapY := max(x, -x)-(c.at.w+from.w)/2, max(y, -y)-(c.at.h+from.h)/2
		ahead, aside, off := gapX, gapY, max(y, -y)
		if dy != 0 {
			ahead, aside, off = gapY, gapX, max(x, -x)
		}
		cost := ahead + off/100
		if aside >= 0 && dy != 0 {
			cost += 1 + aside/4
		} else if aside >= 0 {
			cost += width + aside // along a row to its end first
		}
		if x*dx+y*dy > 0 && ahead >= 0 && cost < least {
			nearest, least = c, cost
		}
	}
	if nearest != nil {
		s.mark(nearest)
		s.book.speaker.Play("toy/move")
	}
}

func (s *sheet) animate() {
	if c := s.current(); c.show != nil {
		s.frame++
		c.show(s.frame)
	}
}

// caption prints a line for choices to speak in, and returns what gives one its words.
func (s *sheet) caption(usual string, at box) func(c *choice, words string) {
	const size = 17
	s.plate(at, widgets.Cream, at.h/2)
	at.x, at.w = at.x+10, at.w-20
	holder := container.NewCenter()
	say := func(words string) {
		holder.Objects = []fyne.CanvasObject{s.Within(words, size, at.w, at.h+4, widgets.Ink)}
		holder.Refresh()
	}
	say(usual)
	s.put(holder, at)
	return func(c *choice, words string) { c.onMark = func() { say(words) } }
}

// alias is a second place where the pointer finds a choice.
func (s *sheet) alias(at box, c *choice) {
	other := &choice{at: c.at, label: c.label, take: c.take, onMark: c.onMark, sheet: s}
	other.ExtendBaseWidget(other)
	s.put(other, at)
}
