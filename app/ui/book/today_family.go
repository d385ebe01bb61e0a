package book

import (
	"foxling/app/core"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets"
)

// ofTheFamily reports whether a line of Today opens one of the family's pages.
func ofTheFamily(l pet.Line) bool {
	return l.Kind == pet.LineNest || l.Kind == pet.LineFriendFox || l.Kind == pet.LineEgg || l.Kind == pet.LineLetter
}

// forAFriend reports whether a line offers a trip that would bring a friend, and no new postcard.
func forAFriend(l pet.Line) bool { return l.Kind == pet.LineTrip && !l.New && !l.Done }

// familyDone reports whether such a line, once it has gone, was done. Only an egg's may go for another reason.
func (s *sheet) familyDone(l pet.Line) bool {
	return ofTheFamily(l) && (l.Kind != pet.LineEgg || s.view.Family.Nest != pet.Nest{})
}

// takeFamilyLine opens its page. A friend and a letter count as seen from then on.
func (s *sheet) takeFamilyLine(l pet.Line) {
	switch b, letters := s.book, s.view.Family.Letters; {
	case l.Kind == pet.LineNest:
		b.push(nest())
	case l.Kind == pet.LineEgg:
		s.planEgg(gene.Genome{}, gene.Genome{})()
	case l.Kind == pet.LineFriendFox:
		b.core.Send(core.Take(l))
		b.push(foxOf(l.Fox))
	case len(letters) > 0:
		b.core.Send(core.Take(l))
		b.open = append(b.open, &page{build: letterOf(letters[0]), marked: backButton})
		b.turn()
	}
}

// illustrateFamily is illustrate for such a line.
func (s *sheet) illustrateFamily(l pet.Line, at box) func(frame int) {
	f := eggIn(pet.Nest{Ready: !l.Done})
	switch l.Kind {
	case pet.LineLetter:
		f = looping(cast.Prop.Idle("letter"))
	case pet.LineFriendFox:
		f = atEase(s.find(l.Fox).Portrait)
	}
	fit := fitted(f(0), at.w, at.h, 1)
	sprite := s.picture(fit, at.midX(), at.midY())
	return func(frame int) {
		fit.picture = f(frame)
		sprite.SetPicture(fit)
	}
}

// illustrateTripForAFriend has the outline of a fox before the place.
func (s *sheet) illustrateTripForAFriend(place string, at box) func(frame int) {
	move := s.showWare(place, box{at.x, at.y, at.w - 10, at.h - 6})
	unknown := fox.Portrait{Look: fox.Look{Stage: string(pet.Grown)}, Unknown: true}
	s.picture(widgets.Inked(fitted(unknown, 32, 32, 1), widgets.Bark), at.x+at.w-13, at.y+at.h-14)
	return move
}
