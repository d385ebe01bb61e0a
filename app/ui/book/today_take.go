package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

// activities are the features that are played in the toy. Each of the others has a chapter.
var activities = map[meadow.Feature]pet.ActivityKind{
	meadow.Treats: pet.Treating, meadow.Lessons: pet.Teaching, meadow.Bath: pet.Bathing, meadow.Hiding: pet.Hiding,
}

func (s *sheet) takeRow(r *row, at box) {
	b, l := s.book, r.line()
	switch feature := meadow.Feature(l.ID); {
	case r.gone && (r.done(s.view.Meadow.Done) || takesPart(s.view.Fox) || l.Kind == pet.LineGuest || l.Kind == pet.LineWare || l.Kind == pet.LineMeeting || ofTheFamily(l)):
	case r.gone: // for want of the fox, so the rules say why
		s.takeLine(core.Take(l), at)
	case ofTheFamily(l):
		s.takeFamilyLine(l)
	case l.Kind == pet.LineRequest:
		b.push(requestOf(l.ID))
	case l.Kind == pet.LineMeeting:
		s.watch(l, at)
	case l.Kind == pet.LineGuest:
		s.greetNext(r)
	case l.Kind == pet.LineSow && len(s.view.Meadow.Done[meadow.DeedSow]) == 0: // the first seeds are the player's to choose
		b.TurnTo(Garden)
	case l.Kind == pet.LineUse:
		b.TurnTo(Den)
		(&denPage{sheet: b.sheet, denState: &b.sheet.den}).pick(l.ID)
	case l.Acts():
		if !s.sendLine(core.Take(l), at) {
			return
		}
		if r.taken = !s.told.refused; l.Kind == pet.LineWare {
			b.speaker.Play("year/buy")
			s.told = telling{title: words.Ware(l.ID), line: lang.Say(thanksFor(l.ID, b.view().Meadow.Out))}
			if meadow.ForDen(l.ID).ID != "" { // or it would lie in the tray, unseen
				b.turnWith(Den, l.ID)
				return
			}
		}
		b.draw()
	case l.Kind == pet.LinePostcard:
		card, _ := b.core.Unread()
		r.taken = true
		b.core.Send(core.ReadCard(card.ID))
		b.open = append(b.open, &page{build: func(s *sheet) { postcard(s, card) }, marked: backButton})
		b.turn()
	case l.Kind == pet.LineFurnishing:
		b.turnWith(Den, l.ID)
	case l.Kind == pet.LineRiddle:
		b.turnWith(Kitchen, l.ID)
	case l.Kind == pet.LineGrowing:
		b.TurnTo(Garden)
	case l.Kind == pet.LineTrip:
		b.TurnTo(Map)
	case l.Kind == pet.LineFestival:
		b.TurnTo(Festivals)
	case activities[feature] != "":
		s.takeLine(core.Begin{Kind: activities[feature]}, at)
	default:
		b.TurnTo(Chapter(max(slices.IndexFunc(chapters[:], func(c chapter) bool { return c.feature == feature }), 0)))
	}
}

// greetNext greets the first of a row's guests who has not been, and after that each again in turn.
func (s *sheet) greetNext(r *row) {
	l := r.line()
	if l.Done {
		last := slices.IndexFunc(r.lines, func(l pet.Line) bool { return l.ID == s.today.caller.ID && l.Count == s.today.caller.Spot })
		l = r.lines[(last+1)%len(r.lines)]
	}
	s.today.caller = s.guestOf(l)
	s.send(core.Greet(s.today.caller.Spot))
}

func (s *sheet) guestOf(l pet.Line) meadow.Guest {
	g, _ := landscape.GuestOn(l.Count, s.view.Meadow.Guests)
	g.ID = l.ID // it may have left
	return g
}

// press returns a press on a thought or a row. One that is refused in the moments of a meal or its celebration is made again after them.
func (s *sheet) press(take func(*sheet)) func() {
	return func() {
		s.today.again = nil
		if take(s); s.told.refused && s.view.Fox.State.Brief() {
			s.today.again = take
		}
	}
}

func (s *sheet) pressAgain() {
	if take := s.today.again; take != nil && !s.view.Fox.State.Brief() {
		s.press(take)()
	}
}

func (s *sheet) refusedAt(at box) bool { return s.told.refused && s.today.taken == at }

// takeLine sends the command of the thought or row in a box.
func (s *sheet) takeLine(cmd core.Command, at box) {
	if s.sendLine(cmd, at) {
		s.book.draw()
	}
}

// sendLine is takeLine without the drawing. It reports whether the book is still open.
func (s *sheet) sendLine(cmd core.Command, at box) bool {
	s.today.taken, s.today.caller = at, meadow.Guest{}
	events := s.book.core.Send(cmd)
	open := s.hear(events)
	if _, playing := s.playing(); !playing {
		s.actOut(events)
	}
	return open
}
