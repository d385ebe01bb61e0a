package book

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/widgets"
	"foxling/widgets/input"
)

// page is what lasts of a page from one drawing to the next.
type page struct {
	build          func(*sheet)
	spread         int
	marked         box    // a place, as choices come and go with the view
	chosen, packed string // on the map: a place, and a thing to take there
	remark         string // the answer to the last thing done on it
	spot           int    // in the meadow: where that was
	performance
	today   todayState
	kitchen kitchenState
	den     denState
}

// sheet is a page as it is drawn now.
type sheet struct {
	*printer
	*page
	book     *Book
	view     core.View
	spreads  int
	choices  []*choice
	hotspots []fyne.CanvasObject // the choices and their shortcuts
	moving   *choice             // the one whose picture moves
	frame    int                 // of that picture
	lively   []func(frame int)   // move what is never still
	beat     func()              // if set, is called even with reduced motion
	finished bool                // the first mark is made, so any other is the player's doing
	onStage  func(fox.Scene)     // shows a frame of the performance; nil unless one is printed
	// catch, if set, has each key and button first, and reports whether it has used it.
	catch func(input.Action) bool
}

// choice is an unseen box over something printed.
type choice struct {
	*widgets.Choice
	at      box
	repeats bool            // it stays where it is, and a double click takes it twice
	once    bool            // what it does changes as it is taken, so a double press by key counts as one
	onMark  func()          // may be nil
	show    func(frame int) // moves its picture while it is marked; may be nil
}

// choose makes a tile something to click or to mark.
func (s *sheet) choose(at box, label string, take func()) *choice {
	return s.chooseWithin(at, 17, label, take)
}

// chooseRound is choose for a pill or a disc.
func (s *sheet) chooseRound(at box, label string, take func()) *choice {
	return s.chooseWithin(at, at.h/2+3, label, take)
}

func (s *sheet) chooseWithin(at box, radius float32, label string, take func()) *choice {
	c := &choice{at: at}
	c.Choice = s.book.focus.Add(s.Hotspot(label, radius, func() {
		cut := s.cutShort()
		if take(); cut && s.book.sheet == s {
			s.book.draw()
		}
		if !c.repeats {
			input.PageTurned()
		}
	}))
	c.OnMark = func() {
		if s.moving != nil && s.moving.show != nil {
			s.moving.show(0)
		}
		if s.marked, s.moving, s.frame = at, c, 0; c.onMark != nil {
			c.onMark()
		}
	}
	s.choices, s.hotspots = append(s.choices, c), append(s.hotspots, s.Put(c.Choice, at.x, at.y, at.w, at.h))
	return c
}

func (s *sheet) pill(at box, label string, fill color.NRGBA, take func()) *choice {
	s.plate(at, fill, at.h/2)
	s.bold(label, 17, widgets.Paper, box{at.x + 8, at.y, at.w - 16, at.h})
	return s.chooseRound(at, label, take)
}

func (s *sheet) opening(build func(*sheet)) func() { return func() { s.book.push(build) } }

// drawing prints a pose that fits a box, and returns what shows its other frames.
func (s *sheet) drawing(d cast.Drawing, at box, most float64) (show func(frame int)) {
	fit := fitted(d, at.w, at.h, most)
	sprite := s.picture(fit, at.midX(), at.midY())
	return func(frame int) {
		fit.picture = d.At(frame)
		sprite.SetPicture(fit)
	}
}

// standing prints a figure with its feet at x, y, as large as fits a size and at most so many times its own, and moves it at each beat.
func (s *sheet) standing(figure func(frame int) vector.Picture, x, y, width, height float32, most float64) {
	fit := fitted(figure(0), width, height, most)
	fit.y = 0
	sprite := s.picture(fit, x, y)
	s.eachBeat(func(frame int) {
		fit.picture = figure(frame)
		sprite.SetPicture(fit)
	})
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

func (s *sheet) current() *choice { return s.choices[s.book.focus.Marked()] }

// finish lays the choices over all that is printed, and marks the one in the page's marked place, or else the first.
func (s *sheet) finish() {
	s.objects = append(s.objects, s.hotspots...)
	if i := slices.IndexFunc(s.choices, func(c *choice) bool { return c.at == s.marked }); i > 0 {
		s.book.focus.Mark(i)
	} else {
		s.choices[0].OnMark() // it has the mark from the start
	}
	s.finished = true
}

// eachBeat has something move for as long as the page shows, unless motion is reduced.
func (s *sheet) eachBeat(move func(frame int)) { s.lively = append(s.lively, move) }

func (s *sheet) animate() {
	for _, move := range s.lively {
		move(s.book.beats)
	}
	if c := s.current(); c.show != nil {
		s.frame++
		c.show(s.frame)
	}
}

// scenery prints a square of the meadow as it is now, cut to a box that is no higher than it is wide.
func (s *sheet) scenery(at box, mood meadow.Mood) {
	const side = landscape.Height
	s.framed(shifted{landscape.Backdrop(s.view, mood), float64(at.w+2) / side, -side / 2, -side / 2}, at)
}
