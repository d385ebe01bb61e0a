package toy

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene"
	"foxling/app/ui/activity"
	"foxling/app/ui/controls"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/input"
)

// The window, and the glass in it that shows the meadow, in units.
var toySize = fyne.NewSize(480, 640)

const (
	glassX, glassY = 54, 104
	glassSide      = 372
	glassMiddle    = glassSide / 2
	foxX, foxY     = 174, 289
	iconsY         = 343
	bobFrames      = 14
)

// screen is the toy's widgets at one zoom, in one language. It draws from a view and decides nothing.
type screen struct {
	kit  *widgets.Kit
	root *fyne.Container
	fox  *meadowFox

	// These make the toy's outline.
	body      *widgets.Sprite
	bodyShape vector.Picture
	glass     fyne.CanvasObject
	pills     *fyne.Container
	shapedFor image.Rectangle // the body's pixels, which change with the scale

	layers                             *meadowLayers
	controls                           *controls.Panel
	status                             *widgets.StatusLine
	countdown                          *countdown
	signs                              *toySigns
	veil                               *canvas.Rectangle
	modal, remark, wishWords           *widgets.Modal
	thoughts                           widgets.Layer
	longRemark                         *fyne.Container
	offer, heir, callHome, leave, book *widgets.Choice

	wishes []meadow.Wanted // as of the revision
	acting bool            // an activity has the screen
	told   remark          // what that says

	queued              map[fox.Move]remark // to be said when that scene begins
	revision            int                 // of the view that was last drawn
	frame               int
	remarkLeft, bobLeft int // frames
}

// makeScreen fills the window afresh, at the present zoom.
func (t *Toy) makeScreen() {
	if t.screen != nil {
		t.screen.kit.Forget()
	}
	k := widgets.NewKit(t.window.Canvas(), t.fitted.zoom)
	t.pages.SetKit(k)
	acting := func(action input.Action) func() { return func() { t.act(action) } }
	s := &screen{
		kit: k, fox: t.fox, body: k.Sprite(nil), bodyShape: toy.Body{}, queued: map[fox.Move]remark{}, revision: -1,
		layers: newMeadowLayers(k), status: k.StatusLine(glassSide - 32), countdown: newCountdown(k), signs: newSigns(k),
		controls: controls.New(k, k, func(b pet.Button) { t.act(buttonActions[b]) }),
		veil:     k.Plate(widgets.Faded(widgets.Ink, 0.45), 0),
		modal:    k.Modal(glassSide - 32), remark: k.Modal(glassSide - 32), longRemark: container.NewStack(),
		wishWords: k.Modal(glassSide - 32), thoughts: k.Layer(),
		leave:    k.Bar(lang.Say("common.back"), 12, 58, widgets.Paper, acting(input.Back)),
		book:     k.Pill(toy.BookGlyph, lang.Say("menu.book"), 14, glassMiddle, widgets.Paper, acting(input.Book)),
		offer:    k.Bar(lang.Say("toy.offer"), 12, glassSide-48, widgets.Gold, acting(input.Paces)),
		heir:     k.Bar(lang.Say("family_life.heir"), 12, glassSide-48, widgets.Gold, func() { t.pages.OpenFamily() }),
		callHome: k.Bar(lang.Say("away.call"), 13, 136, widgets.Gold, t.callHome),
	}
	s.pills = k.Row(6,
		k.Pill(toy.PlayGlyph, lang.Say("toy.play"), 14, glassMiddle, widgets.Gold, acting(input.Games)), s.book,
		k.Pill(toy.MenuGlyph, lang.Say("common.menu"), 14, glassMiddle, widgets.Paper, acting(input.Menu)))
	s.pills.Resize(s.pills.MinSize())
	glass := widgets.Loose(
		s.layers.scene, s.layers.root, s.layers.overlay.Container, s.thoughts.Container, s.signs.root, k.Put(s.leave, 12, glassSide-36, 66, 24),
		k.Centre(s.status, glassMiddle, 24), k.Centre(s.controls.Icons, glassMiddle, iconsY), s.countdown.root,
		k.Put(s.callHome, glassMiddle-75, 130, 150, 26), s.remark, s.longRemark, s.wishWords,
		k.Put(s.veil, 0, 0, glassSide, glassSide), s.modal, k.Put(s.offer, 16, 104, glassSide-32, 28), k.Put(s.heir, 16, 104, glassSide-32, 28),
		k.Put(t.pages.Root, 0, 0, glassSide, glassSide),
	)
	if s.glass = glass; t.outline != nil {
		s.bodyShape = toy.BareBody{}
		glass.Objects = append([]fyne.CanvasObject{s.layers.scene}, platform.OverOpaque(glass.Objects[1:]...)...)
		s.glass = container.NewClip(glass) // no felt hides the clouds that drift off
	}
	s.root = widgets.Loose(
		k.Put(&pointerArea{toy: t}, 0, 0, toySize.Width, toySize.Height),
		k.Put(s.glass, glassX, glassY, glassSide, glassSide),
		s.body, k.Centre(s.pills, toySize.Width/2, 22),
	)
	for _, button := range s.controls.Buttons {
		s.root.Add(button)
	}
	t.screen, t.holder.Objects = s, []fyne.CanvasObject{s.root}
	t.holder.Refresh()
	t.draw()
}

// beat moves every animation on by a frame.
func (s *screen) beat(view core.View, covered bool) {
	v := view.Fox
	s.beatControls()
	before, _, _ := s.fox.Doing()
	began := s.fox.beat(view.Calls(), covered)
	if r, ok := s.queued[began]; ok {
		delete(s.queued, began)
		if r.long {
			s.sayAtLength(r.title, r.hint)
			s.remarkLeft *= 2
		} else {
			s.say(r.title, r.hint, 3*controls.RemarkBeats)
		}
	}
	s.captionScene(v)
	if after, _, _ := s.fox.Doing(); v.Weather == pet.Rain && before.Move.Reacts() != after.Move.Reacts() { // only those have the leaf
		s.layers.fadeFox()
	}
	if s.remarkLeft = max(s.remarkLeft-1, 0); s.remarkLeft == 0 {
		s.remark.Say("", "", 0, 0)
		widgets.SetVisible(s.longRemark, false)
	}
}

// beatControls moves all but the fox and its remarks on by a frame.
func (s *screen) beatControls() {
	s.kit.FollowScale()
	if !s.fox.Calm {
		s.frame++
	}
	s.layers.beat()
	s.signs.beats++
	s.controls.Beat()
	s.bobLeft = max(s.bobLeft-1, 0)
}

// releaseButtons raises a button whose key came up elsewhere.
func (s *screen) releaseButtons() {
	for _, b := range s.controls.Buttons {
		b.Release()
	}
	s.controls.Beat()
}

// draw sets every widget from the view. over is nil unless something shows in place of the fox in its meadow.
func (s *screen) draw(view core.View, covered bool, over *activity.Screen) {
	v := view.Fox
	if view.Revision != s.revision {
		s.revision = view.Revision
		s.fox.update(view)
		s.body.SetPicture(toy.Dyed{Picture: s.bodyShape, Shell: view.Meadow.Shell})
		s.layers.fox.Description = words.Summary(v)
		s.status.Set(fox.Face{Look: scene.Seen(v)}, v.Name, words.Standing(v))
		s.controls.Light(v.Lit)
		s.showBook(view.HasMeadow)
	}
	s.layers.draw(view, s.fox, s.frame, over)
	s.countdown.draw(v.Counting && !covered, 1-v.Distress, s.acting || v.Guide || s.remarkLeft > 0)
	var asked [3]bool
	asked[v.NextPress()] = s.drawModal(v, view.Playing, covered)
	s.offerHeir(view)
	if s.tellActivity(over, covered); s.acting {
		asked = over.Bob
	}
	s.drawWishes(view)
	s.signs.draw(view, s.fox, s.frame, s.acting || covered)
	s.drawButtons(asked)
}

// showBook gives a companion's toy its third button, and a classic one none.
func (s *screen) showBook(shown bool) {
	if shown != s.book.Visible() {
		widgets.SetVisible(s.book, shown)
		s.pills.Resize(s.pills.MinSize())
		s.kit.Centre(s.pills, toySize.Width/2, 22)
		s.shapedFor = image.Rectangle{}
	}
}

// drawButtons bobs all three after a click on the icons, or those that are asked for.
func (s *screen) drawButtons(asked [3]bool) {
	for i, button := range s.controls.Buttons {
		frame := s.bobLeft - 2*(2-i) // they go one after another
		if asked[i] && frame <= 0 {
			frame = s.frame % 12
		}
		x, y := controls.Keys[i].Centre()
		if frame > 0 && frame < 8 {
			y -= 6 * math.Abs(math.Sin(math.Pi*float64(frame)/4))
		}
		s.kit.Centre(button, float32(x), float32(y))
	}
}
