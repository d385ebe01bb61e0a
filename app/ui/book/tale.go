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
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// A tale is a chapter or a meeting as the book plays it: its scene on the left page, and its captions in turn on the right.
type tale struct {
	title, under func() string // in the language of the moment
	parts        []talePart
	ending       func(*sheet, box) // prints what it has brought, or a choice of that; may be nil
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

// askedTale is a chapter as it is first told, after the magpie's flight if it goes by post.
func askedTale(r meadow.Request) *tale {
	t := chapterTale(r.Visitor, r.Chapter)
	if r.ByPost {
		t.parts = append([]talePart{{show.Post(r.Visitor), func() []string { return []string{lang.Say("request.posted")} }}}, t.parts...)
	}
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
		if t.ending != nil {
			t.ending(s, box{470, 406, 380, 116})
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
		if t.advance(); t.over() && t.ending != nil {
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

// taleButton has the mark while the tale plays. At the end a choice takes it, or else the way back, so that one key reads the whole page and leaves.
func (s *sheet) taleButton(t *tale, label string, take func()) {
	switch {
	case t.over() && !t.wasOver && len(s.choices) > 0:
		s.marked = s.choices[0].at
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
