package pages

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// welcome is the one card on return. It shows what the companion did while the player was away.
func welcome(p *page, n *core.Notice) {
	v := p.view.Fox
	if n.News.Died != "" { // a terminal may have hatched another since
		v.State = pet.Dead
	}
	news := words.News(n.News, v)
	if p.view.Family.Nest.Ready {
		news = lang.Sentences(news, lang.Say("today.nest.title"))
	}
	// The story tells of growth, and its picture would spoil the scene that follows.
	best := slices.DeleteFunc(slices.Clone(n.Best), func(e meadow.Entry) bool { return e.Kind == meadow.EntryGrowth })
	if len(best) > 0 || n.Card.ID != "" {
		highlights(p, news, best, n.Card)
		return
	}
	const room, fullPicture = 250, 140 // a long story takes from the picture
	story := p.paragraph(news)
	height := min(fullPicture, room-story.MinSize().Height/p.Zoom)
	pose := vector.Zoomed{Picture: standing{fox.Pose{Look: scene.Seen(v), Move: scene.Moves[v.State]}}, Zoom: float64(height / fullPicture)}
	if v.State == pet.Travelling {
		pose.Picture = standing{scene.Signpost{Place: v.Trip.To}}
	}
	p.fill(lang.Say("news.title"), p.picture(scene.Mood(v), pose, pageWidth, height), story, p.pills(p.wayOut()))
}

// highlights has entries of the journal, under a story that shrinks to leave them room. A postcard, if any, stands first.
func highlights(p *page, story string, best []meadow.Entry, card meadow.Card) {
	const gap = 4
	room, side, rows, way := float32(256), float32(48), p.Column(gap), p.pills(p.wayOut())
	if card.ID != "" {
		best = slices.DeleteFunc(best, func(e meadow.Entry) bool { return e.Kind == meadow.EntryPostcard && e.ID == card.ID })
		best, side = best[:min(len(best), 2)], 38
		row := p.postcardRow(card)
		rows.Add(row)
		room -= row.MinSize().Height/p.Zoom + gap
	}
	for _, e := range best {
		picture := vector.Framed{Picture: vector.Zoomed{Picture: landscape.Of(e, p.view.South), Zoom: float64(side) / 96}, Width: float64(side), Height: float64(side), Radius: 9}
		text := container.NewCenter(p.box(words.Entry(e), 12, pageWidth-side-12, side))
		rows.Add(container.NewStack(p.Plate(widgets.Cream, 9),
			container.NewBorder(nil, nil, p.Sprite(picture).Spanning(side, side), nil, text)))
	}
	p.fill(lang.Say("news.title"), p.Within(story, 13, pageWidth, room-float32(len(best))*(side+gap), widgets.Ink), rows, way)
}

// postcardRow is a small postcard beside its line. Taking it shows the card in full.
func (p *page) postcardRow(c meadow.Card) fyne.CanvasObject {
	const width, height = 150, 100
	line, _ := words.Postcard(c)
	row := p.Row(6, p.postcard(c, width, height), p.box(line, 12, pageWidth-width-18, height))
	return p.choice(line, widgets.Cream, p.Inset(3, 3, row), func() {
		p.back()
		p.ShowPostcard(c)
	})
}
