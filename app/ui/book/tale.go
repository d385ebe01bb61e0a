package book

import (
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// A tale is a chapter or a meeting as the book plays it: its scene on the left page, and its captions in turn on the right.
type tale struct {
	title, under func() string // in the language of the moment
	parts        []talePart
	gifts        func(*sheet, box) // prints what it has brought; may be nil
	part, frame  int
	wasOver      bool // at the last drawing
}

type talePart struct {
	show.Show
	captions func() []string
}

var taleBox = box{50, 70, 380, 450}

// Where a tale's ground is, and how large its scene.
const taleGround, taleZoom = 420, 1.14

func chapterTale(visitor string, chapter int) *tale {
	return &tale{
		title: func() string { return words.StoryTitle(visitor) }, under: func() string { return chapterNumber(chapter) },
		parts: []talePart{{show.Chapter(visitor, chapter), func() []string { return words.Chapter(visitor, chapter) }}},
	}
}

// toldTale is a chapter as it is first told, with the magpie's flight and the gifts.
func toldTale(r meadow.Request, told meadow.Deed) *tale {
	t := chapterTale(r.Visitor, r.Chapter)
	if r.ByPost {
		t.parts = append([]talePart{{show.Post(r.Visitor), func() []string { return []string{lang.Say("request.posted")} }}}, t.parts...)
	}
	t.gifts = func(s *sheet, at box) { s.giftsOf(r, told, at) }
	return t
}

func meetingTale(id string) *tale {
	return &tale{
		title: func() string { return lang.Say("book.story.meetings") },
		under: func() string { return words.MeetingTitle(id) },
		parts: []talePart{{show.Meeting(id), func() []string { return words.Meeting(id) }}},
	}
}

// read opens a page that plays a tale.
func (b *Book) read(t *tale) { b.push(func(s *sheet) { talePage(s, t) }) }

func (t *tale) now() talePart { return t.parts[t.part] }

func (t *tale) over() bool { return t.part == len(t.parts)-1 && t.frame >= t.now().Frames()-1 }

// said counts the captions that have appeared.
func (t *tale) said() (n int) {
	for _, from := range t.now().Lines() {
		if from <= t.frame {
			n++
		}
	}
	return n
}

// advance moves on by a frame, or to the next part.
func (t *tale) advance() {
	if t.frame++; t.frame >= t.now().Frames() && t.part < len(t.parts)-1 {
		t.part, t.frame = t.part+1, 0
	}
}

// skip moves on to the next caption, or to the end.
func (t *tale) skip() {
	for part, said := t.part, t.said(); !t.over() && t.part == part && t.said() == said; {
		t.advance()
	}
}

func talePage(s *sheet, t *tale) {
	still := s.view.Settings.ReducedMotion
	for still && !t.over() {
		t.skip()
	}
	now, look := t.now(), scene.Seen(s.view.Fox)
	picture := func() vector.Picture {
		frame := now.At(look, t.frame)
		if still {
			frame = now.Still(look)
		}
		return vector.Fleeting{Picture: vector.Zoomed{Picture: frame, Zoom: taleZoom}}
	}
	s.taleBackdrop(now.Drawing)
	sprite := s.picture(picture(), leftMid, taleGround)
	s.chapterHeading(t.title(), t.under())
	captions, said := now.captions(), t.said()
	sprite.Description = lang.Sentences(captions[:min(said, len(captions))]...)
	for i, caption := range captions[:min(said, len(captions))] {
		style := widgets.Style{Size: 18, Ink: widgets.Ink, Bold: i > 0 && i == len(captions)-1}
		s.passageIn(style, caption, box{476, 148 + 84*float32(i), 368, 82})
	}
	label, take := "request.skip", t.skip
	if t.over() {
		label, take = "request.again", func() { t.part, t.frame = len(t.parts)-1, 0 }
		if t.gifts != nil {
			t.gifts(s, box{470, 406, 380, 116})
		}
	}
	s.taleButton(t, label, take)
	s.beat = func() {
		if t.over() {
			return
		}
		if cue := now.At(fox.Look{}, t.frame).Sound(); cue != "" {
			s.book.speaker.Play(score.Cue(cue))
		}
		if t.advance(); t.over() && t.gifts != nil {
			s.book.speaker.Play("year/first")
		}
		if t.over() || t.said() != said || t.now().Drawing != now.Drawing {
			s.book.draw()
		} else {
			sprite.SetPicture(picture())
		}
	}
}

var taleButtonBox = box{730, footerY, 120, 32}

// taleButton has the mark while the tale plays. At the end the way back takes it, so that one key reads the whole page and leaves.
func (s *sheet) taleButton(t *tale, label string, take func()) {
	switch {
	case t.over() && !t.wasOver:
		s.marked = backButton
	case s.marked == box{}:
		s.marked = taleButtonBox
	}
	t.wasOver = t.over()
	if !s.view.Settings.ReducedMotion {
		s.pill(taleButtonBox, lang.Say(label), widgets.Teal, func() {
			take()
			s.book.draw()
		}).once = true
	}
}

// taleBackdrop prints the clearing, in the light and the season that a scene asks for.
func (s *sheet) taleBackdrop(d cast.Drawing) {
	land := landscape.Clearing{Wide: landscape.Now(s.view).Wide}
	if d.Kind != "" {
		land = landscape.SettingOf(d, land.Season)
	}
	const side = landscape.Height
	s.framed(shifted{land, float64(taleBox.h+2) / side, -side / 2, -side / 2}, taleBox)
}

// giftsOf prints what a chapter has brought: a heart, or at the end the memento and what the story leaves.
// An old friend has had the heart and the memento already.
func (s *sheet) giftsOf(r meadow.Request, told meadow.Deed, at box) {
	id, line := r.Visitor, lang.Count("request.gift", told.Acorns)
	if r.Earned {
		line = "+" + lang.Count("book.acorns", told.Acorns)
	}
	s.plate(at, widgets.Cream, 14)
	if told.Count < meadow.Chapters {
		s.hearts(s.view.Meadow.Friends[id].Step, at.midX(), at.y+38, 36)
		s.passage(line, 17, widgets.Bark, box{at.x + 10, at.y + 66, at.w - 20, 44})
		return
	}
	gift := func(row float32, d cast.Drawing, line string) {
		well := box{at.x + 8, at.y + 4 + row*55, 60, 52}
		s.drawing(d, well, 1)
		s.passageIn(widgets.Style{Size: 15, Ink: widgets.Ink, Left: true, Tight: true}, line, box{at.x + 76, well.y, at.w - 110, well.h})
	}
	forDen := func(name string) string { return lang.Say("request.for_den", lang.With{"Thing": name}) }
	if r.Earned {
		gift(0, acorn, line)
	} else {
		gift(0, visitor(id, "memento"), lang.Say("visitor."+id+".friend3"))
		s.picture(glyph(toy.HeartGlyph, widgets.Berry, 1.1), at.x+at.w-20, at.y+20)
	}
	if told.With != "" {
		gift(1, show.Drawing(told.With), lang.Sentences(forDen(words.Name(told.With)), words.About(told.With)))
	} else {
		gift(1, cast.Landmark.Idle(id), lang.Say("story."+id+".landmark"))
	}
}
