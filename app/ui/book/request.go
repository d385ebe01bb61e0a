package book

import (
	"strconv"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// Meet turns to what a guest has come for: its request if that is ready, or else its meeting with another.
func (b *Book) Meet(guest string) {
	b.TurnTo(Today)
	y := b.view().Meadow
	if r, _ := y.RequestOf(guest); r.Ready {
		b.push(requestOf(guest))
	} else if y.Meeting != "" {
		b.sheet.watch(pet.Line{Kind: pet.LineMeeting, ID: y.Meeting}, box{})
	}
}

// watch plays a meeting from the row in a box, unless the fox cannot be there.
func (s *sheet) watch(l pet.Line, at box) {
	if s.sendLine(core.Take(l), at); s.told.refused {
		s.book.draw()
	} else if s.book.view().Meadow.Done.Has(meadow.DeedMeeting, l.ID) {
		s.book.read(meetingTale(l.ID))
	}
}

func requestOf(visitor string) func(*sheet) { return func(s *sheet) { requestPage(s, visitor) } }

// requestPage has what a visitor says and needs. Once that is given, the page becomes its chapter.
func requestPage(s *sheet, id string) {
	r, open := s.view.Meadow.RequestOf(id)
	if !open {
		storyPage(s, id)
		return
	}
	s.portrait(r)
	s.chapterHeading(words.StoryTitle(id), chapterNumber(r.Chapter))
	s.passage(words.Ask(id, r.Chapter), 19, widgets.Ink, box{480, 146, 360, 116})
	switch at := (box{470, 272, 380, 84}); {
	case r.Earned:
		s.plate(at, widgets.Cream, 14)
		s.passage(lang.Say("request.earned"), 17, widgets.Bark, at.inset(8))
	case r.Ready:
		s.way(r.Best(), at)
	default:
		for i, w := range r.Ways {
			if i > 0 {
				s.bold(lang.Say("request.or"), 17, widgets.Bark, box{at.x, at.y - 28, at.w, 26})
			}
			s.way(w, at)
			at.y += at.h + 30
		}
	}
	if r.Ready {
		s.answer(r)
	}
	if s.told.refused {
		s.tell(box{510, footerY, 300, 32})
	}
	s.beat = s.pressAgain
}

func chapterNumber(chapter int) string {
	return lang.Count("request.chapter", chapter, lang.With{"All": strconv.Itoa(meadow.Chapters)})
}

func (s *sheet) chapterHeading(title, under string) {
	s.heading(title, rightMid, 66)
	s.bold(under, 16, widgets.Teal, box{480, 120, 360, 22})
}

// portrait prints who asks, or else the magpie with the post.
func (s *sheet) portrait(r meadow.Request) {
	s.taleBackdrop(cast.Drawing{})
	caller, name, tall := visitor(r.Visitor, "idle"), words.Name(r.Visitor), float32(230)
	if r.Ready {
		caller.Pose = "greet"
	}
	if r.ByPost {
		letter := box{taleBox.x + 110, taleBox.y + 22, 160, 150}
		s.plate(letter, widgets.Paper, 8)
		s.eachBeat(s.drawing(caller, letter.inset(12), 1.3))
		caller, name, tall = cast.Prop.Idle("magpie"), lang.Say("request.by_post"), taleGround-letter.y-letter.h-12
	}
	s.standing(func(frame int) vector.Picture { return caller.At(frame) }, leftMid, taleGround, 250, tall, 1.8)
	plate := box{taleBox.x + 30, taleBox.y + taleBox.h - 58, taleBox.w - 60, 46}
	s.plate(plate, widgets.Paper, 16)
	s.passageIn(widgets.Style{Size: 18, Ink: widgets.Ink, Bold: true}, name, box{plate.x + 8, plate.y + 1, plate.w - 16, plate.h - 2})
}

// way prints a need, its next step, and the button that takes that step or turns to its page.
func (s *sheet) way(w meadow.Way, at box) {
	const button = 92
	well := box{at.x + 4, at.y + 4, 76, at.h - 8}
	s.plate(at, widgets.Cream, 14)
	s.plate(well, mint, 11)
	s.showNeed(w.Need, well.inset(6))
	s.rowWords(words.Need(w.Need), words.Step(w, s.view.Fox.Name), widgets.Ink, box{well.x + well.w + 8, at.y, at.w - well.w - button - 24, at.h})
	at = box{at.x + at.w - button - 7, at.midY() - 16, button, 32}
	pursue := s.press(func(s *sheet) { s.send(core.Pursue(w)) })
	switch {
	case w.Step == meadow.StepNone:
		s.doneMark(at.midX(), at.midY())
	case w.Step == meadow.StepGrow, w.Step == meadow.StepRipen:
		s.pill(at, lang.Say("book.tab.garden"), widgets.Teal, s.turningTo(Garden))
	case w.Step == meadow.StepTravel:
		s.pill(at, lang.Say("book.tab.map"), widgets.Teal, func() { s.book.turnWith(Map, w.With) })
	case w.Step == meadow.StepBuy && w.AtHand(s.view.Meadow.Acorns):
		s.pill(at, lang.Say(stepVerbs[w.Step]), widgets.Berry, func() {
			s.book.speaker.Play("year/buy")
			pursue()
		}).once = true
	case w.Step == meadow.StepBuy:
		s.line(strconv.Itoa(s.view.Meadow.Acorns)+" / "+strconv.Itoa(w.Price), 17, widgets.Bark, at)
	case w.Step != meadow.StepTeach || w.With != "":
		s.pill(at, lang.Say(stepVerbs[w.Step]), widgets.Teal, pursue).once = true
	}
}

// stepVerbs has the messages for the buttons of those steps that a press takes.
var stepVerbs = map[meadow.Step]string{
	meadow.StepCook: "book.today.do.dish", meadow.StepPutOut: "request.do.put_out", meadow.StepPutOn: "book.today.do.wear",
	meadow.StepTeach: "book.today.do.lesson", meadow.StepBuy: "book.today.do.ware", meadow.StepPlay: "book.meadow.play",
}

func (s *sheet) showNeed(n meadow.Need, at box) {
	switch n.For {
	case meadow.NeedPostcard:
		s.bordered(meadow.Card{ID: n.Of, Fox: meadow.Portrait{Stage: string(s.view.Fox.Stage)}}, box{at.x, at.midY() - at.w/3, at.w, at.w*2/3 + 1}, 2)
	case meadow.NeedTrick:
		s.picture(fitted(trickPicture(scene.Seen(s.view.Fox), n.Of), at.w, at.h, 1), at.midX(), at.midY())
	case meadow.NeedStar:
		s.picture(glyph(toy.StarGlyph, widgets.Amber, 2.4), at.midX(), at.midY())
	case meadow.NeedCrop:
		s.drawing(show.Drawing(n.Of), at, 1)
	default:
		s.showWare(n.Of, at)
	}
}

func trickPicture(look fox.Look, trick string) fox.Pose {
	return fox.Pose{Look: look, Move: fox.Move(trick), Frame: fox.Move(trick).Frames() / 2}
}
