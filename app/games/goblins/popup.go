package goblins

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/widgets"
)

// mostPopups of one fighter show at once, each in a row under the last. The log tells of any more.
const mostPopups, popupHeight = 4, 32

// popups are one fighter's damage numbers and cries, each on a tag that rises.
type popups struct {
	*fyne.Container
	kit  *widgets.Kit
	rows [mostPopups]popup
}

type popup struct {
	box   *fyne.Container
	shown beat
	width float32
}

func newPopups(k *widgets.Kit) *popups { return &popups{Container: widgets.Loose(), kit: k} }

// show keeps each tag as near to x as it can be between left and right. In a second a tag would go up by rise.
func (p *popups) show(said [mostPopups]beat, now float64, x, y, rise, left, right float32) {
	p.Objects = p.Objects[:0]
	for i, b := range said {
		row := &p.rows[i]
		if b.words == "" {
			continue
		}
		if b != row.shown {
			row.layOut(p.kit, b, right-left)
		}
		x := min(max(x, left+row.width/2), right-row.width/2)
		p.Objects = append(p.Objects, p.kit.Move(row.box, x, y+float32(i)*(popupHeight+2)-rise*float32(math.Sqrt(now-b.at))))
	}
}

func (p *popup) layOut(k *widgets.Kit, b beat, room float32) {
	if p.box == nil {
		p.box = widgets.Loose(k.Sprite(nil), widgets.Centred(k.Bold("", 0, nil)))
	}
	paper, text := p.box.Objects[0].(*widgets.Sprite), p.box.Objects[1].(*canvas.Text)
	medal := float32(0)
	if b.cause != "" {
		medal = 22
	}
	text.Color = b.colour
	k.Anchor(k.Fit(text, b.words, 21, room-22-medal), medal/2, 0)
	p.shown, p.width = b, text.MinSize().Width/k.Zoom+22+medal
	paper.SetPicture(tag{math.Ceil(float64(p.width)), b.cause})
}
