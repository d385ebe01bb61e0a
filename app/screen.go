package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/assets/meadow"
	"foxling/assets/shell"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// The window, and the glass in it that shows the meadow, in units.
var toySize = fyne.NewSize(480, 640)

const (
	glassX, glassY = 54, 104
	glassSide      = 372
	glassMiddle    = glassSide / 2
	foxX, foxY     = 174, 289
	iconsY         = 343
)

const (
	fadeFrames   = 8  // from one scene to the next
	remarkFrames = 20 // for which the words of a refusal stay
)

// screen is the toy's widgets. It draws from a view of the fox and decides nothing.
type screen struct {
	root  *fyne.Container
	easel *widgets.Easel

	scene, oldScene, fox *widgets.Sprite
	behind, inFront      widgets.Layer
	props                []vector.Placed
	status               *widgets.StatusLine
	fish                 *widgets.FishIcon
	poop                 *widgets.PoopIcon
	weather              *widgets.WeatherIcon
	icons                *fyne.Container
	veil                 *canvas.Rectangle
	modal, remark        *widgets.Modal
	offer                *widgets.Choice
	page                 *fyne.Container
	buttons              map[pet.Button]*widgets.Button

	keepsakes  keepsake.Set
	actor      actor
	drawn      pet.View
	frame      int
	mood       meadow.Mood
	fadeLeft   int
	remarkLeft int
}

// hands is what the screen calls when the player uses it.
type hands struct {
	press                          func(pet.Button)
	touch, stir, menu, play, paces func()
}

func newScreen(c fyne.Canvas, seed uint64, h hands) *screen {
	e := widgets.NewEasel(c)
	s := &screen{
		easel: e, actor: newActor(seed),
		scene: widgets.NewSprite(e, nil), oldScene: widgets.NewSprite(e, nil), fox: widgets.NewSprite(e, nil),
		behind: widgets.NewLayer(e), inFront: widgets.NewLayer(e),
		status: widgets.NewStatusLine(e, glassSide-32),
		fish:   widgets.NewFishIcon(e), poop: widgets.NewPoopIcon(e), weather: widgets.NewWeatherIcon(e),
		veil:  widgets.Plate(widgets.Faded(widgets.Ink, 0.45), 0),
		modal: widgets.NewModal(glassSide - 32), remark: widgets.NewModal(glassSide - 32),
		page:    container.NewCenter(),
		buttons: map[pet.Button]*widgets.Button{},
	}
	s.icons = widgets.Loose(
		widgets.Centre(s.fish, glassMiddle-80, iconsY),
		widgets.Centre(s.poop, glassMiddle, iconsY),
		widgets.Centre(s.weather, glassMiddle+80, iconsY),
	)
	const offer = "This fox lives for minutes. Keep one for months »"
	s.offer = widgets.NewChoice(offer, widgets.Gold, widgets.Centred(widgets.Bold(offer, 12, widgets.Ink)), h.paces)
	glass := widgets.Loose(
		s.scene, s.oldScene, s.behind.Container, widgets.Centre(s.fox, foxX, foxY), s.inFront.Container,
		widgets.Centre(s.status, glassMiddle, 24), s.icons, s.remark,
		widgets.Put(s.veil, 0, 0, glassSide, glassSide), s.modal, widgets.Put(s.offer, 16, 104, glassSide-32, 28),
		widgets.Put(s.page, 0, 0, glassSide, glassSide),
	)
	topRow := widgets.Row(6,
		widgets.NewPill(e, shell.PlayGlyph, "Play", widgets.Gold, h.play),
		widgets.NewPill(e, shell.MenuGlyph, "Menu", widgets.Paper, h.menu))
	topRow.Resize(topRow.MinSize())
	s.root = widgets.Loose(
		widgets.Put(widgets.NewPad(h.touch, h.stir), 0, 0, toySize.Width, toySize.Height),
		widgets.Put(glass, glassX, glassY, glassSide, glassSide),
		widgets.NewSprite(e, shell.Body{}),
		widgets.Centre(topRow, toySize.Width/2, 22),
	)
	for b, key := range [...]shell.Key{pet.Left: shell.Left, pet.Middle: shell.Middle, pet.Right: shell.Right} {
		button := widgets.NewButton(e, key, func() { h.press(pet.Button(b)) })
		s.buttons[pet.Button(b)] = button
		s.root.Objects = append(s.root.Objects, button)
	}
	return s
}

// nextFrame moves every animation on by a twelfth of a second.
func (s *screen) nextFrame() {
	s.easel.FollowScale()
	if !s.actor.calm {
		s.frame++
	}
	s.actor.nextFrame()
	s.fadeLeft = max(s.fadeLeft-1, 0)
	if s.remarkLeft = max(s.remarkLeft-1, 0); s.remarkLeft == 0 {
		s.remark.Say("", "", 0, 0)
	}
	for _, b := range s.buttons {
		b.Tick()
	}
}

// releaseButtons raises a button whose key came up in another window.
func (s *screen) releaseButtons() {
	for _, b := range s.buttons {
		b.Release()
		b.Tick()
	}
}

// refuse shakes the fox's head and says why.
func (s *screen) refuse(why string) {
	s.actor.shakeHead()
	s.remark.Say(why, "", glassMiddle, 62)
	s.remarkLeft = remarkFrames
}

// announce says good news, for as long as a fox takes to wake and grow.
func (s *screen) announce(news string) {
	s.remark.Say(news, "", glassMiddle, 62)
	s.remarkLeft = 3 * remarkFrames
}

// setKeepsakes puts these in the meadow, for the fox to play with.
func (s *screen) setKeepsakes(earned keepsake.Set) {
	s.keepsakes, s.actor.playthings = earned, nil
	for _, thing := range keepsake.All {
		if earned.Has(thing) && thing.Plaything() {
			s.actor.playthings = append(s.actor.playthings, thing)
		}
	}
}

// showPage covers the meadow with a page, or with nothing if that is nil.
func (s *screen) showPage(p *page) {
	s.remarkLeft, s.page.Objects = 0, nil
	if p != nil {
		s.page.Objects = []fyne.CanvasObject{p.card}
	}
	s.page.Refresh()
}

// draw shows the fox, and the title of the minigame that is open, if one is.
func (s *screen) draw(v pet.View, playing string) {
	s.fox.SetPicture(s.actor.pose(v))
	s.drawMeadow(moodOf(v))
	if v != s.drawn {
		s.fox.Description = words.Summary(v)
		s.status.Set(fox.Face{Look: lookOf(v)}, v.Name, words.Standing(v))
		s.fish.SetLit(v.Lit == pet.FishIcon)
		s.poop.SetLit(v.Lit == pet.PoopIcon)
		s.weather.SetLit(v.Lit == pet.WeatherIcon)
		s.drawn = v
	}
	s.drawModal(v, playing)
}

func moodOf(v pet.View) meadow.Mood {
	switch {
	case v.State == pet.Dead:
		return meadow.Dusk
	case v.State == pet.Asleep:
		return meadow.Night
	case v.Weather == pet.Rain:
		return meadow.Rain
	}
	return meadow.Day
}

func (s *screen) drawMeadow(mood meadow.Mood) {
	if mood != s.mood && s.drawn != (pet.View{}) {
		s.oldScene.SetPicture(meadow.Scene{Mood: s.mood, Keepsakes: s.keepsakes})
		s.fadeLeft = fadeFrames
	}
	s.mood = mood
	s.scene.SetPicture(meadow.Scene{Mood: mood, Keepsakes: s.keepsakes.Without(s.actor.toy)})
	if s.fadeLeft == 0 {
		s.oldScene.SetPicture(nil)
	}
	s.oldScene.SetFaded(1 - float64(s.fadeLeft)/(fadeFrames+1))
	s.props = meadow.Behind(s.props[:0], mood, s.frame)
	s.behind.Place(s.props)
	s.props = meadow.InFront(s.props[:0], mood, s.frame)
	s.inFront.Place(s.props)
}

func (s *screen) drawModal(v pet.View, playing string) {
	covered := len(s.page.Objects) > 0
	widgets.SetVisible(s.veil, covered || v.Paused || playing != "")
	widgets.SetVisible(s.status, !covered)
	widgets.SetVisible(s.icons, !covered && v.State != pet.Dead)
	widgets.SetVisible(s.offer, v.State == pet.Egg && v.Pace == pet.Classic && !s.veil.Visible())
	switch {
	case covered:
		s.modal.Say("", "", 0, 0)
	case playing != "":
		s.modal.Say("Off playing "+playing, "Press the middle button to come back", glassMiddle, 78)
	case v.Paused:
		s.modal.Say("Paused", "Press the middle button to go on", glassMiddle, 78)
	case v.State == pet.Egg:
		s.modal.Say("Someone is in there!", "Press the middle button to hatch the egg", glassMiddle, 71)
	case v.State == pet.Dead:
		s.modal.Say("Goodbye, "+v.Name, "Press the middle button to hatch again", glassMiddle, 333)
	default:
		s.modal.Say("", "", 0, 0)
	}
}
