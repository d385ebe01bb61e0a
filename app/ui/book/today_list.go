package book

import (
	"image/color"
	"slices"

	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// leastCalm is the room that the note needs which says that nothing waits.
const leastCalm = 130

// list prints Today's right page. wishing tells that a wish is still open.
func (s *sheet) list(lines []pet.Line, wishing bool) {
	t, y := &s.today, s.view.Meadow
	if !t.date.Equal(y.Date) {
		t.date, t.rows = y.Date, nil
	}
	t.rows = follow(t.rows, lines)
	calm := !slices.ContainsFunc(t.rows, (*row).waits)
	gone := func(r *row) bool { return r.gone }
	if calm && s.roomLeft() < leastCalm && slices.ContainsFunc(t.rows, gone) { // no row that could slide does any harm now
		t.rows = slices.DeleteFunc(t.rows, gone)
		if s.marked.x == listBox.x {
			s.marked = ribbonBox(0, len(s.ribbons())) // and not on a wish, which may send the fox away
		}
	}
	s.heading(dateAndSeason(y), rightMid, 38)
	boxes, spreads := layOut(t.rows)
	if len(spreads) > 0 {
		s.share(spreads[len(spreads)-1]+1, 1)
	}
	for i, r := range t.rows {
		if spreads[i] == s.spread {
			s.row(r, boxes[i])
		}
	}
	room := s.roomLeft()
	rest := box{listBox.x, listBox.y + listBox.h - room, listBox.w, room}
	if needed := float32(rowHeight + rowGap); room >= needed+leastCalm || !calm && room >= needed {
		rest.h -= s.growthAhead(box{rest.x, rest.y + room - rowHeight, rest.w, rowHeight})
	}
	if calm && room >= leastCalm {
		s.calm(rest, wishing)
	}
}

// growthAhead tells when the fox next grows, if it will, and returns the height that it has taken.
func (s *sheet) growthAhead(at box) float32 {
	v, p := s.view.Fox, s.book.core.Profile()
	if !v.Alive || p.Next == "" {
		return 0
	}
	s.plate(at, mist, 14)
	s.picture(vector.Zoomed{Picture: fox.Portrait{Look: fox.Look{Stage: string(p.Next)}, Unknown: true}, Zoom: 0.56}, at.x+36, at.midY())
	s.rowWords(words.Ahead(v, p), "", widgets.Bark, box{at.x + 74, at.y, at.w - 84, at.h})
	return at.h
}

// roomLeft is under the rows, if they fit one spread.
func (s *sheet) roomLeft() float32 {
	boxes, spreads := layOut(s.today.rows)
	if last := len(boxes) - 1; last < 0 {
		return listBox.h
	} else if spreads[last] == 0 {
		return listBox.y + listBox.h - boxes[last].y - boxes[last].h
	}
	return 0
}

// calm says that nothing waits.
func (s *sheet) calm(at box, wishing bool) {
	v, title, text := s.view.Fox, lang.Say("today.nothing"), lang.Say("book.today.rest")
	if wishing || len(s.today.rows) > 0 {
		title = lang.Say("book.today.calm")
	}
	switch v.State {
	case pet.Idle:
	case pet.Asleep:
		text = lang.Say("book.today.night")
	case pet.Hungry, pet.Pooped:
		title, text = lang.Say("notification."+string(v.State)+".title"), ""
	default:
		text = ""
	}
	if tall := min(at.h-leastCalm, 120); tall >= 50 && !v.State.Needy() {
		top := at.midY() - (tall+leastCalm)/2
		s.eachBeat(s.drawing(cast.Thing.Idle("teapot"), box{at.x, top + 14, at.w, tall - 10}, 1.2))
		at.y, at.h = top+tall, leastCalm
	}
	s.stack(at,
		s.Passage(widgets.Style{Size: 21, Ink: widgets.Teal, Bold: true}, at.w-20, 34).Set(title),
		s.Passage(widgets.Style{Size: 17, Ink: widgets.Bark}, at.w-50, 76).Set(text))
}

func (s *sheet) row(r *row, at box) {
	const well, button, widestWell = 62, 88, 160
	l, fill, ink := r.line(), widgets.Cream, widgets.Ink
	if r.gone || l.Done && l.Kind == pet.LineGuest {
		fill, ink = mist, widgets.Bark
	}
	pictures := box{at.x + 4, at.y + 4, min(well*float32(len(r.lines)), widestWell), at.h - 8}
	s.plate(at, fill, 14)
	ground := mint
	if l.Kind == pet.LineTraces { // some are too pale for that
		ground = widgets.RGB(0xA5CF7E)
	}
	s.plate(pictures, ground, 11)
	c := s.choose(at, "", s.press(func(s *sheet) { s.takeRow(r, at) }))
	for i, each := range r.lines {
		wide := pictures.w / float32(len(r.lines))
		within := box{pictures.x + wide*float32(i) + 4, pictures.y + 4, wide - 8, pictures.h - 8}
		if move := s.illustrate(each, within); each == l {
			c.show = move
		}
		if each.Kind == pet.LineGuest && each.Done && len(r.lines) > 1 {
			s.tick(box{within.x, at.y + at.h - 23, within.w + 2, 0})
		}
	}
	if !r.gone && slices.ContainsFunc(r.lines, func(l pet.Line) bool { return l.New && !l.Done }) {
		s.newTag(at.x-7, at.y-3)
	}
	title, remark := s.wordsOf(r)
	text := box{x: pictures.x + pictures.w + 8, y: at.y, h: at.h}
	text.w = at.x + at.w - button - 12 - text.x
	if s.refusedAt(at) {
		s.rowWords(s.told.title, "", widgets.Berry, text)
	} else {
		s.rowWords(title, remark, ink, text)
	}
	verb := s.verb(r, box{at.x + at.w - button - 7, at.midY() - 15, button, 30})
	c.Label, c.once = lang.Sentences(verb, title, remark), true
}

// newTag marks something that the player has never done, from its top left.
func (s *sheet) newTag(x, y float32) {
	at := box{x, y, 56, 17}
	s.plate(at, widgets.Gold, at.h/2)
	s.bold(lang.Say("book.today.new"), 12, widgets.Ink, box{at.x + 4, at.y, at.w - 8, at.h})
}

func (s *sheet) rowWords(title, remark string, ink color.NRGBA, at box) {
	room := at.h - 4
	if remark != "" {
		room = min(room/2+2, 36)
	}
	first := s.Passage(widgets.Style{Size: 16, Ink: ink, Bold: true, Left: true, Tight: true}, at.w, room).Set(title)
	s.stack(at, first, s.Passage(widgets.Style{Size: 14, Ink: widgets.Bark, Left: true, Tight: true}, at.w, at.h-3-s.heightOf(first)).Set(remark))
}

func (s *sheet) wordsOf(r *row) (title, remark string) {
	l := r.line()
	title, remark = words.Line(l, s.view.Fox)
	switch several := len(r.lines) > 1; {
	case r.gone && l.Kind == pet.LineRequest: // its step is out of date
		return title, ""
	case several && l.Kind == pet.LineGuest:
		return lang.Say("book.today.guests"), ""
	case several:
		return lang.Say("book.today.ripe"), ""
	case l.Kind == pet.LineCrop:
		return title + " " + remark, lang.Say("book.today.resow")
	}
	return title, remark
}

// verb prints what a press on a row does, or that it is done, and returns the word.
func (s *sheet) verb(r *row, at box) string {
	l := r.line()
	id, fill, ink := "book.today.do."+string(l.Kind), widgets.Teal, widgets.Paper
	switch {
	case r.gone && (r.done(s.view.Meadow.Done) || l.Kind == pet.LineTraces || s.familyDone(l)), l.Done && l.Kind == pet.LineGuest:
		s.doneMark(at.midX(), at.midY())
		return lang.Say("book.today.done")
	case r.gone:
		id, fill, ink = "book.today.do.later", mist, widgets.Bark
	case l.Kind == pet.LineUse, l.Kind == pet.LineRiddle, l.Kind == pet.LineFeature && activities[meadow.Feature(l.ID)] != "":
		id = "book.today.do.try"
	case !r.waits():
		id, fill, ink = "book.today.do.look", widgets.Paper, widgets.Teal
	case l.Kind == pet.LineWare, l.Kind == pet.LineTrip: // these cannot be undone
		fill = widgets.Berry
	case l.Kind == pet.LineRequest:
		id = "book.today.do.postcard" // its page has the buttons that act
	case l.Kind == pet.LineLure:
		id = "request.do.put_out"
	case l.Kind == pet.LineMissed:
		id = "book.today.do.festival"
	case l.Kind == pet.LineGuest:
		id = "book.meadow.greet"
	case l.Kind == pet.LineTraces:
		id = "book.meadow.tidy"
	case l.Kind == pet.LineThing, l.Kind == pet.LineHide:
		id = "book.meadow.play"
	}
	s.plate(at, fill, at.h/2)
	s.bold(lang.Say(id), 16, ink, box{at.x + 7, at.y, at.w - 14, at.h})
	return lang.Say(id)
}
