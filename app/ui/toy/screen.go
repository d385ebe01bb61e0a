package toy

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
	"foxling/widgets/input"
	"foxling/widgets/scaled"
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
	remarkFrames = 20 // for which the words of a refusal stay
)

var buttonActions = [...]input.Action{toy.Left: input.Left, toy.Middle: input.Confirm, toy.Right: input.Right}

// screen is the toy's widgets. It draws from a view of the fox and decides nothing.
type screen struct {
	root  *fyne.Container
	easel *widgets.Easel

	// These make the toy's outline.
	body      *widgets.Sprite
	bodyShape vector.Picture
	glass     fyne.CanvasObject
	pills     *fyne.Container

	land          *land
	story         *fyne.Container // a longer remark
	fox, oldFox   *widgets.Sprite
	ball          widgets.Layer
	status        *widgets.StatusLine
	fish          *widgets.FishIcon
	poop          *widgets.PoopIcon
	weather       *widgets.WeatherIcon
	icons         *fyne.Container
	veil          *canvas.Rectangle
	modal, remark *widgets.Modal
	offer, recall *widgets.Choice
	countdown     *countdown
	buttons       map[input.Action]*widgets.Button

	keepsakes    keepsake.Set
	leisure      *leisure
	maker        scaled.Maker
	pointer      *[2]float64         // on the screen; nil while it is elsewhere
	news         map[fox.Move]remark // to be said with a scene that is owed
	foxShown     vector.Picture
	dissolveLeft int
	nudgeLeft    int
	beckoning    input.Action // the button that a newcomer should press next
	drawn        pet.View
	frame        int
	remarkLeft   int
}

func newScreen(m scaled.Maker, pages fyne.CanvasObject, l *leisure, behind fyne.CanvasObject, act func(input.Action), frameless bool) *screen {
	acting := func(action input.Action) func() { return func() { act(action) } }
	e := m.Easel
	s := &screen{
		easel: e, leisure: l, maker: m, oldFox: widgets.NewSprite(e, nil), ball: widgets.NewLayer(e), news: map[fox.Move]remark{},
		story: container.NewStack(), fox: widgets.NewSprite(e, nil),
		status: widgets.NewStatusLine(e, glassSide-32),
		fish:   widgets.NewFishIcon(e), poop: widgets.NewPoopIcon(e), weather: widgets.NewWeatherIcon(e),
		veil:  m.Plate(widgets.Faded(widgets.Ink, 0.45), 0),
		modal: widgets.NewZoomedModal(glassSide-32, m.Zoom), remark: widgets.NewZoomedModal(glassSide-32, m.Zoom),
		countdown: newCountdown(m),
		buttons:   map[input.Action]*widgets.Button{},
	}
	s.icons = widgets.Loose(
		m.Centre(s.fish, glassMiddle-80, iconsY),
		m.Centre(s.poop, glassMiddle, iconsY),
		m.Centre(s.weather, glassMiddle+80, iconsY),
	)
	offer := lang.Say("toy.offer")
	s.offer = widgets.NewChoice(offer, widgets.Gold, widgets.Centred(m.BoldLine(offer, 12, glassSide-48, widgets.Ink)), acting(input.Paces))
	recall := lang.Say("away.call")
	s.recall = widgets.NewChoice(recall, widgets.Gold, widgets.Centred(m.BoldLine(recall, 13, 136, widgets.Ink)), func() { l.callHome() })
	s.land = newLand(m, s.fox, s.oldFox, m.Centre(s.ball.Container, foxX, foxY))
	glass := widgets.Loose(
		s.land.scene, s.land.root,
		m.Centre(s.status, glassMiddle, 24), s.icons, s.countdown.root, s.remark, s.story,
		m.Put(s.veil, 0, 0, glassSide, glassSide), s.modal, m.Put(s.offer, 16, 104, glassSide-32, 28),
		m.Put(s.recall, glassMiddle-75, 290, 150, 26),
		m.Put(pages, 0, 0, glassSide, glassSide),
	)
	topRow := m.Row(6,
		widgets.NewPill(e, toy.PlayGlyph, lang.Say("toy.play"), widgets.Gold, acting(input.Games)),
		widgets.NewPill(e, toy.MenuGlyph, lang.Say("common.menu"), widgets.Paper, acting(input.Menu)))
	topRow.Resize(topRow.MinSize())
	s.bodyShape = toy.Body{}
	s.body, s.glass, s.pills = widgets.NewSprite(e, nil), glass, topRow
	if frameless {
		s.bodyShape = toy.BareBody{}
		glass.Objects = append([]fyne.CanvasObject{s.land.scene}, platform.OverOpaque(glass.Objects[1:]...)...)
		s.glass = container.NewClip(glass) // no felt hides the clouds that drift off
	}
	s.body.SetPicture(scene.Shell(s.bodyShape, l.year))
	s.root = widgets.Loose(
		m.Put(behind, 0, 0, toySize.Width, toySize.Height),
		m.Put(s.glass, glassX, glassY, glassSide, glassSide),
		s.body,
		m.Centre(topRow, toySize.Width/2, 22),
	)
	for key, action := range buttonActions {
		s.buttons[action] = widgets.NewButton(e, toy.Key(key), acting(action))
		s.root.Objects = append(s.root.Objects, s.buttons[action])
	}
	return s
}

// nextFrame moves every animation on by a twelfth of a second.
func (s *screen) nextFrame(v pet.View, covered bool) {
	s.easel.FollowScale()
	if !s.leisure.Calm {
		s.frame++
	}
	s.followPointer()
	s.dissolveLeft, s.nudgeLeft = max(s.dissolveLeft-1, 0), max(s.nudgeLeft-1, 0)
	wasSheltered := s.sheltered(v)
	scene := s.leisure.beat(v, s.keepsakes, covered)
	if news, ok := s.news[scene]; ok {
		delete(s.news, scene)
		s.say(news.title, news.hint, 3*remarkFrames)
	}
	if s.sheltered(v) != wasSheltered {
		s.dissolve()
	}
	s.land.fadeLeft = max(s.land.fadeLeft-1, 0)
	if s.remarkLeft = max(s.remarkLeft-1, 0); s.remarkLeft == 0 {
		s.remark.Say("", "", 0, 0)
		widgets.SetVisible(s.story, false)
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

// draw sets every widget from the view.
func (s *screen) draw(view core.View, covered bool) {
	v := view.Fox
	s.keepsakes = scene.Keepsakes(view.Keepsakes)
	s.leisure.Calm = view.Settings.ReducedMotion
	if was := s.leisure.year; was != view.Year {
		s.body.SetPicture(scene.Shell(s.bodyShape, view.Year))
		if s.leisure.year = view.Year; was == nil || view.Year == nil {
			s.leisure.settleIn(v)
		}
	}
	s.leisure.Zoom = zoomIn(view.Year, v.Stage)
	s.drawFox(v)
	s.land.draw(view, s.leisure, s.frame)
	// Timers change the view at every frame, and none of these words.
	if v.Progress, v.Distress, v.Trip.Left = 0, 0, 0; v != s.drawn {
		s.fox.Description = words.Summary(v)
		s.status.Set(fox.Face{Look: scene.Look(v)}, v.Name, words.Standing(v))
		s.fish.SetLit(v.Lit == pet.FishIcon)
		s.poop.SetLit(v.Lit == pet.PoopIcon)
		s.weather.SetLit(v.Lit == pet.WeatherIcon)
		s.drawn = v
	}
	s.countdown.draw(v.Counting && !covered, 1-view.Fox.Distress, v.Guide || s.remarkLeft > 0)
	s.drawModal(v, view.Playing, covered)
	s.drawNudge()
}
