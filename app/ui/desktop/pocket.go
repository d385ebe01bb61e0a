package desktop

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/app/core"
	"foxling/app/ui/controls"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/pet"
	"foxling/widgets"
)

const (
	pocketZoom                = 0.8
	pocketWidth, pocketHeight = 300, 230
)

var pocketButtons = [...]fyne.Position{pet.Left: {X: 72, Y: 182}, pet.Middle: {X: 150, Y: 178}, pet.Right: {X: 228, Y: 182}}

// pocket is the toy in small: the same three icons and three buttons.
type pocket struct {
	popup
	fox            *Fox
	kit, buttonKit *widgets.Kit
	language       *lang.Language // of the widgets
	body           *widgets.Sprite
	shapedFor      image.Rectangle // the body's pixels, which change with the scale
	controls       *controls.Panel
	line           *canvas.Text
	remark         string
	offeredFor     pet.State // in which the needed icon was last lit
	untilOver      int       // beats until the remark goes, or the toy closes on a need that has been met
}

// open keeps the widgets of the last time unless the language has changed, as Fyne holds on to the pixels of those dropped.
func (p *pocket) open() {
	if p.language != lang.Current() {
		p.makeWidgets()
	}
	p.remark, p.offeredFor = "", ""
	p.body.SetPicture(toy.Dyed{Picture: toy.Pocket{}, Shell: p.fox.core.View().Meadow.Shell})
	p.show(fyne.NewSize(pocketWidth*pocketZoom, pocketHeight*pocketZoom))
	p.draw()
	p.fox.actor.Sound("toy/press")
}

func (p *pocket) makeWidgets() {
	k := widgets.NewKit(p.window.Canvas(), pocketZoom)
	p.kit, p.buttonKit, p.language = k, widgets.NewKit(p.window.Canvas(), 0.62*pocketZoom), lang.Current()
	p.body, p.line = k.Sprite(nil), widgets.Centred(k.Bold("", 0, widgets.Ink))
	p.controls = controls.New(k, p.buttonKit, func(b pet.Button) {
		p.remark = ""
		p.fox.core.Send(core.Press(b))
		p.draw()
	})
	behindIcons := widgets.NewPointerArea(func() { p.say(lang.Say("toy.icons.title")) }, func() {})
	root := widgets.Loose(k.Put(behindIcons, 0, 0, pocketWidth, 145), p.body, k.Put(p.line, 0, 35, pocketWidth, 24), k.Centre(p.controls.Icons, 150, 105))
	for i, at := range pocketButtons {
		root.Add(k.Centre(p.controls.Buttons[i], at.X, at.Y))
	}
	p.window.SetContent(root)
}

func (p *pocket) say(remark string) { p.remark, p.untilOver = remark, controls.RemarkBeats }

func (p *pocket) beat() {
	if !p.keepOpen() {
		return
	}
	p.controls.Beat()
	switch needy := showsNeed(p.fox.view()); {
	case !needy && p.untilOver == 0:
		p.close()
		return
	case needy && p.remark == "":
		p.untilOver = controls.RemarkBeats
	default:
		if p.untilOver--; p.untilOver == 0 {
			p.remark = ""
		}
	}
	p.draw()
}

// offerCure lights the needed icon once for each need, so the side buttons still move the light.
func (p *pocket) offerCure() {
	if state := p.fox.view().State; state != p.offeredFor {
		p.offeredFor = state
		p.fox.core.Send(core.OfferCure{})
	}
}

func (p *pocket) draw() {
	p.kit.FollowScale()
	p.buttonKit.FollowScale()
	if body := partOf(p.body); body.Pixels.Rect != p.shapedFor {
		p.shapedFor = body.Pixels.Rect
		p.window.Shape(body)
	}
	p.offerCure()
	v := p.fox.view()
	p.controls.Light(v.Lit)
	words := lang.Say("pocket.thanks")
	switch {
	case p.remark != "":
		words = p.remark
	case v.Counting:
		words = lang.Say("pocket.counting." + string(v.State))
	case v.State.Needy():
		words = lang.Say("pocket.need." + string(v.State))
	}
	if words != p.line.Text {
		p.kit.Fit(p.line, words, 14, pocketWidth-80)
	}
}
