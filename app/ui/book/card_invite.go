package book

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"foxling/app/card"
	"foxling/app/scene"
	"foxling/app/scene/photo"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/name"
	"foxling/widgets"
	"foxling/widgets/input"
)

// invitation is what lasts of the page where a code is typed.
type invitation struct {
	code, name field
	submitted  string // the code as it was at the last Enter
	refusal    pet.Refusal
	refused    gene.Code
}

// inviting makes that page.
func inviting() func(*sheet) {
	return (&invitation{code: field{eager: !lang.WordedForPad()}}).print
}

func (i *invitation) print(s *sheet) {
	code, err := gene.ParseMessage(i.code.text)
	slip, slipped := errors.AsType[gene.Slip](err)
	if i.code.overflow {
		slip, slipped = gene.Slip{Kind: gene.NoCode}, true
	}
	s.heading(lang.Say("card.invite.title"), rightMid, 72)
	s.passage(lang.Say("card.invite.ask"), 17, widgets.Ink, box{rightMid - 186, 126, 372, 44})
	s.field(box{rightMid - 190, 174, 380, fieldHeight}, &i.code, lang.Say("card.invite.label"), func() {
		if i.submitted, i.code.eager, i.name.eager = i.code.text, slipped, !slipped; slipped {
			i.code.keepCaret = true
			s.book.speaker.Play("toy/refuse")
		}
		s.book.draw()
	})
	advice, ink := lang.Say("card.invite.right"), widgets.Teal
	switch {
	case !slipped && code == i.refused:
		advice, ink = words.Refusal(i.refusal), widgets.Berry
	case !slipped:
	case slip.Kind == gene.Empty, slip.Kind == gene.TooShort && i.submitted != i.code.text:
		advice, ink = lang.Say("card.invite.progress", lang.With{"Typed": strconv.Itoa(slip.At), "All": strconv.Itoa(gene.CodeLength)}), widgets.Bark
	default:
		advice, ink = card.SlipWords(slip), widgets.Berry
	}
	s.passage(advice, 16, ink, box{rightMid - 190, 224, 262, 68})
	s.pill(box{rightMid + 80, 240, 110, 36}, lang.Say("card.invite.paste"), widgets.Bark, func() { i.code.paste(s.book) })
	if slipped {
		s.unknownFox()
		return
	}
	called := "?"
	if at := slices.IndexFunc(s.view.Family.Friends, func(f pet.Friend) bool { return f.Genes == code.Genes }); at >= 0 {
		called = s.view.Family.Friends[at].Name
	}
	given, _ := name.Clean(i.name.text)
	s.foxCard(photo.FoxCard{Code: code}) // with its name laid over it, or each letter would have it painted again
	s.bold(cmp.Or(given, called), 19, widgets.Paper, box{leftMid - 114, foxCardBox.y + 238, 228, 30})
	s.passage(lang.Say("card.invite.name"), 17, widgets.Ink, box{rightMid - 186, 304, 372, 66})
	i.name.optional = true
	send := s.nameField(box{rightMid - 150, 376, 300, fieldHeight}, &i.name, func(called string) { i.send(s.book, pet.Invitation{Code: code, Name: called}) })
	s.pill(box{rightMid - 110, 472, 220, 44}, lang.Say("card.invite.send"), widgets.Berry, send)
}

func (i *invitation) send(b *Book, to pet.Invitation) {
	guest, why := b.core.Invite(to)
	if why != "" {
		i.refused, i.refusal = to.Code, why
		b.speaker.Play("toy/refuse")
		b.draw()
		return
	}
	b.open = b.open[:len(b.open)-1]
	b.secondPress = input.DoublePressBeats
	b.ShowAnswers([]card.Answer{card.Came(guest)})
}

// ShowAnswers tells what came of some cards, one at a time, over whatever page is open.
func (b *Book) ShowAnswers(answers []card.Answer) {
	b.answers = append(b.answers, answers...)
	b.speaker.Play(answers[0].Cue())
	b.draw()
}

// showAnswer lays the first over the page, and leaves no choice but to close it.
func (s *sheet) showAnswer() {
	const mid, wide = width / 2, 440
	a := s.book.answers[0]
	s.page = &page{}
	s.veil()
	top, words := float32(150), box{mid - wide/2, 244, wide, 104}
	if a.Guest.Name != "" {
		top, words = 20, box{mid - wide/2, 420, wide, 58}
	}
	s.plate(box{mid - wide/2 - 24, top, wide + 48, words.y + words.h + 68 - top}, widgets.Paper, 20)
	s.heading(a.Title(), mid, top+14)
	if a.Guest.Name == "" {
		s.line(a.File, 15, widgets.Bark, box{words.x, words.y - 26, wide, 24})
	} else {
		s.scenery(box{mid - 190, 90, 380, 284}, meadowart.Day)
		s.picture(vector.Zoomed{Picture: fox.Portrait{Look: scene.PastLook(a.Guest)}, Zoom: 2.6}, mid, 232)
		s.bold(a.Guest.Name, 24, widgets.Teal, box{words.x, 384, wide, 34})
	}
	s.passage(a.Text, 18, widgets.Ink, words)
	next := func() {
		s.book.answers = s.book.answers[1:]
		s.book.draw()
	}
	s.pill(box{mid - 70, words.y + words.h + 12, 140, 38}, lang.Say("card.answer.close"), widgets.Teal, next)
	s.catch = func(action input.Action) bool {
		if action == input.Back {
			next()
		}
		return !action.Takes() && action != input.Book
	}
}
