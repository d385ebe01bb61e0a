package desktop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/pet"
	"foxling/widgets"
	"foxling/widgets/scaled"
)

const (
	pocketZoom                = 0.8
	pocketWidth, pocketHeight = 300, 230
	remarkBeats               = 20
)

// pocket is the toy in small: the same three icons and three buttons. A nil one is closed.
type pocket struct {
	popup
	scaled.Maker
	small     *widgets.Easel // of the buttons
	body      *widgets.Sprite
	icons     map[pet.Icon]interface{ SetLit(bool) }
	buttons   []*widgets.Button
	line      *canvas.Text
	remark    string
	untilOver int // beats until the remark goes, or the toy closes on a need that has been met
}

func (f *Fox) openPocket() {
	if f.pocket == nil {
		f.pocket = newPocket(f)
	}
	f.pocket.open(fyne.NewSize(pocketWidth*pocketZoom, pocketHeight*pocketZoom))
	f.pocket.remark = ""
	f.pocket.body.SetPicture(scene.Shell(toy.Pocket{}, f.home.View().Year))
	f.pocket.draw()
	f.pocket.window.Shape(partOf(f.pocket.body))
	f.pages.Speaker.Play("toy/press")
}

func newPocket(f *Fox) *pocket {
	p := &pocket{popup: popup{fox: f, window: platform.New(f.app, lang.Say("roaming.pocket"))}}
	p.Maker, p.small = scaled.New(p.window.Canvas(), pocketZoom), widgets.NewZoomedEasel(p.window.Canvas(), 0.62*pocketZoom)
	p.body, p.line = widgets.NewSprite(p.Easel, toy.Pocket{}), p.newLine()
	fish, poop, weather := widgets.NewFishIcon(p.Easel), widgets.NewPoopIcon(p.Easel), widgets.NewWeatherIcon(p.Easel)
	p.icons = map[pet.Icon]interface{ SetLit(bool) }{pet.FishIcon: fish, pet.PoopIcon: poop, pet.WeatherIcon: weather}
	hint := &tappable{onTap: func() { p.say(lang.Say("toy.icons.title")) }}
	hint.ExtendBaseWidget(hint)
	root := widgets.Loose(p.Put(hint, 0, 0, pocketWidth, 145), p.body, p.line, p.Centre(fish, 70, 105), p.Centre(poop, 150, 105), p.Centre(weather, 230, 105))
	for key, at := range [...]struct {
		button pet.Button
		x, y   float32
	}{toy.Left: {pet.Left, 72, 182}, toy.Middle: {pet.Middle, 150, 178}, toy.Right: {pet.Right, 228, 182}} {
		button := widgets.NewButton(p.small, toy.Key(key), func() {
			p.remark = ""
			f.home.Send(core.Press(at.button))
			p.draw()
		})
		p.buttons = append(p.buttons, button)
		root.Add(p.Centre(button, at.x, at.y))
	}
	p.window.SetContent(root)
	return p
}

// tappable is unseen. It lies behind the icons, which take no clicks.
type tappable struct {
	widget.BaseWidget
	onTap func()
}

func (t *tappable) Tapped(*fyne.PointEvent) { t.onTap() }
func (t *tappable) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (p *pocket) isOpen() bool { return p != nil && !p.box.Empty() }

func (p *pocket) close() {
	if p.isOpen() {
		p.hide()
	}
}

func (p *pocket) say(remark string) {
	if p.isOpen() {
		p.remark, p.untilOver = remark, remarkBeats
	}
}

func (p *pocket) beat() {
	if !p.isOpen() {
		return
	}
	for _, b := range p.buttons {
		b.Tick()
	}
	switch wanting := needy(p.fox.view()); {
	case p.left(), !wanting && p.untilOver == 0:
		p.hide()
		return
	case wanting && p.remark == "":
		p.untilOver = remarkBeats
	default:
		if p.untilOver--; p.untilOver == 0 {
			p.remark = ""
		}
	}
	p.draw()
}

func (p *pocket) draw() {
	p.Easel.FollowScale()
	p.small.FollowScale()
	v := p.fox.home.View().Fox
	for icon, widget := range p.icons {
		widget.SetLit(icon == v.Lit)
	}
	words := lang.Say("roaming.thanks")
	switch {
	case p.remark != "":
		words = p.remark
	case v.Counting:
		words = lang.Say("roaming.counting." + string(v.State))
	case needy(v):
		words = lang.Say("roaming.need." + string(v.State))
	}
	p.write(words)
}

func (p *pocket) newLine() *canvas.Text {
	line := widgets.Centred(p.Bold("", 0, widgets.Ink))
	p.Put(line, 0, 35, pocketWidth, 24)
	return line
}

func (p *pocket) write(words string) {
	if words != p.line.Text {
		p.Fit(p.line, words, 14, pocketWidth-80)
	}
}
