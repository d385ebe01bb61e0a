package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/photo"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// ShowPostcard opens a card in place of any other page, and counts it as read.
func (s *Stack) ShowPostcard(c meadow.Card) {
	s.open = nil
	s.Core.Send(core.ReadCard(c.ID))
	s.Speaker.Play("family/keepsake")
	s.push(func(p *page) { posted(p, c) })
}

// FollowSaving has the top page tell how the saving of its picture has ended. Frame does that too.
func (s *Stack) FollowSaving() {
	if p := s.top(); p != nil {
		p.followSaving()
	}
}

// posted shows the card that the fox has brought home. Word of a saving takes the place of its words.
func posted(p *page, c meadow.Card) {
	line, sender := words.Postcard(c)
	text := p.Column(0, p.Within(line, 13, pageWidth, 40, widgets.Ink), widgets.Centred(p.Line(sender, 11, pageWidth+8, widgets.Ink)))
	if p.said != "" {
		text = p.Within(p.said, 12, pageWidth, 58, widgets.Ink)
	}
	p.fill(lang.Say("postcard.title"), container.NewCenter(p.postcard(c, 270, 180)), p.Sized(pageWidth, 58, container.NewCenter(text)),
		p.pills(p.wayOut(), p.pill(lang.Say("postcard.save"), widgets.Gold, func() { p.save(photo.Postcard(c)) })))
}

func (p *page) postcard(c meadow.Card, width, height float32) fyne.CanvasObject {
	card := vector.Zoomed{Picture: centred{landscape.Postcard{ID: c.ID, Fox: scene.PastLook(c.Fox)}}, Zoom: float64(width) / landscape.CardWidth}
	return p.Sprite(vector.Fleeting{Picture: vector.Framed{Picture: card, Width: float64(width), Height: float64(height), Radius: 8}}).Spanning(width, height)
}

// centred is a postcard about its middle.
type centred struct{ landscape.Postcard }

func (c centred) Paint(pen vector.Pen) {
	c.Postcard.Paint(pen.Move(-landscape.CardWidth/2, -landscape.CardHeight/2))
}

func (p *page) save(picture photo.Sheet) {
	if p.saving == nil {
		p.saving, p.said = picture.KeepSoon(), lang.Say("postcard.saving")
		p.turn()
	}
}

func (p *page) followSaving() {
	select {
	case p.said = <-p.saving:
		p.saving = nil
		p.turn()
	default:
	}
}
