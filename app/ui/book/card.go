package book

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/app/card"
	"foxling/app/scene/photo"
	cardart "foxling/assets/card"
	"foxling/assets/fox"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

const cardHeight, cardWidth = 450, cardHeight * float32(cardart.Width) / cardart.Height

var foxCardBox = box{leftMid - cardWidth/2, 72, cardWidth, cardHeight}

// companionsCard is the chapter: the companion's own card, and the way to invite a friend.
func companionsCard(s *sheet) {
	if companion, alive := s.book.core.Companion(); alive {
		s.cardToSend(companion.Portrait, 84)
	} else {
		s.unknownFox()
		s.heading(lang.Say("card.page.title"), rightMid, 150)
		s.proseTo(370, card.WhyNone(s.view.Fox), 18, widgets.Ink, rightMid, 220, 340)
	}
	s.plate(box{rightMid - 186, 392, 372, 150}, mist, 20)
	s.passage(lang.Say("card.page.got_one"), 17, widgets.Ink, box{rightMid - 172, 400, 344, 80})
	s.pill(box{rightMid - 120, 486, 240, 42}, lang.Say("card.invite.title"), widgets.Berry, func() { s.book.push(inviting()) })
}

// cardOf is the page with the card of one of the family.
func cardOf(p meadow.Portrait) func(*sheet) { return func(s *sheet) { s.cardToSend(p, 150) } }

// cardToSend prints a card on the left, and on the right, from top down, its code and what can be done with it.
func (s *sheet) cardToSend(p meadow.Portrait, top float32) {
	c := photo.CardOf(p)
	s.foxCard(c)
	s.heading(lang.Say("card.page.title"), rightMid, top)
	s.passage(lang.Say("card.page.about", lang.With{"Name": p.Name}), 17, widgets.Ink, box{rightMid - 180, top + 58, 360, 92})
	s.plate(box{rightMid - 186, top + 158, 372, 44}, widgets.Cream, 14)
	s.bold(c.Code.String(), 19, widgets.Ink, box{rightMid - 180, top + 158, 360, 44})
	s.pill(box{rightMid - 186, top + 216, 180, 42}, lang.Say("card.page.save"), widgets.Teal, func() { s.book.save(c.Sheet()) })
	s.pill(box{rightMid + 6, top + 216, 180, 42}, lang.Say("card.page.copy"), widgets.Teal, func() {
		fyne.CurrentApp().Clipboard().SetContent(c.Code.String())
		s.remark = "card.page.copied"
		s.book.speaker.Play("toy/press")
		s.book.draw()
	})
	if s.remark != "" {
		s.line(lang.Say(s.remark), 15, widgets.Bark, box{rightMid - 186, top + 266, 372, 24})
	}
}

func (s *sheet) unknownFox() {
	s.scenery(box{70, 120, 340, 340}, meadowart.Day)
	s.picture(vector.Zoomed{Picture: fox.Portrait{Unknown: true}, Zoom: 2.2}, leftMid, 310)
}

// cardPrint is the last card that the book has painted. A card has words in it, so no sprite can show it.
type cardPrint struct {
	of       photo.FoxCard
	scale    float32
	language *lang.Language
	image    *canvas.Image
}

// foxCard prints one on the left page.
func (s *sheet) foxCard(c photo.FoxCard) {
	last, scale := &s.book.cardPrint, s.Zoom*s.Scale()*cardHeight/cardart.Height
	if scale < 1 { // small letters are spaced better in a picture that is then halved
		scale *= 2
	}
	if last.image == nil {
		last.image = &canvas.Image{}
	}
	if want := (cardPrint{c, scale, lang.Current(), last.image}); want != *last {
		*last = want
		last.image.Image, last.image.CornerRadius = c.Paint(max(float64(scale), 0.05)), 12*s.Zoom
		last.image.Refresh()
	}
	s.plate(box{foxCardBox.x + 3, foxCardBox.y + 4, foxCardBox.w, foxCardBox.h}, widgets.Sand, 12)
	s.put(last.image, foxCardBox)
}
