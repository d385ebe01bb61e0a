package book

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/photo"
	"foxling/app/scene/room"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

var (
	roomBox       = box{54, 74, room.Width, room.Height}
	denCaptionBox = box{50, 489, 628, 39}
	denSaveButton = box{150, footerY, 132, 32}
)

const denButtonsY = 455

// postcardsInABeat appear on the wall as the page opens. All at once would hold it up, as each is a whole scene.
const postcardsInABeat = 12

// denState is what lasts of the page from one drawing to the next.
type denState struct {
	fox      *room.Dweller
	drawer   int    // of the tray
	selected string // what the buttons act on, or ""
	remark   string // the answer to the last thing done
	hand     denHand
	settling string // what was just put down
	hung     int    // postcards that were painted before this beat
	settled  int    // beats since then
}

// denPage is the page as it is drawn now.
type denPage struct {
	*sheet
	*denState
	sprites []*widgets.Sprite // of the room, from back to front
	carried *widgets.Sprite   // what is dragged outside it
	things  []denThing        // in the room, from left to right
	tiles   []denThing        // in the tray
	say     func(words string)
}

// denThing is something for the den, and the choice that stands for it.
type denThing struct {
	id string
	*choice
}

func den(s *sheet) {
	d := &denPage{sheet: s, denState: &s.den}
	d.takeChosen()
	if d.fox == nil {
		d.fox = room.NewDweller(&s.view, uint64(s.book.beats), s.book.speaker.Play) //nolint:gosec // any seed will do
	}
	d.fox.Follow(&s.view)
	if _, placed := s.view.Meadow.Room.Find(d.selected); !placed {
		d.selected = ""
	}
	d.printCaption()
	d.printTray()
	d.printRoom()
	d.printButtons()
	d.tells(s.pill(denSaveButton, lang.Say("book.picture.save"), widgets.Teal, func() { s.book.save(photo.Den(s.view, d.fox.Posing(&s.view))) }), "")
	if s.book.slip == "" {
		s.pointer(box{30, 64, 840, footerY - 64}, d.point)
		s.catch = d.key
	}
	s.beat = func() { // the fox's answer to a press must end, and it keeps still by itself with reduced motion
		d.settled++
		d.hung = min(d.hung+postcardsInABeat, meadow.MostPlaced)
		d.fox.Beat(&s.view)
		d.showRoom()
	}
}

// takeChosen has in hand what the page was opened with, or puts it up if it is a wall or a floor.
func (d *denPage) takeChosen() {
	id := d.chosen
	if d.chosen = ""; id == "" {
		return
	}
	d.turnTrayTo(id)
	if meadow.SurfaceOf(id) == "" {
		d.book.core.Send(core.Furnish{ID: id})
		d.view = d.book.view()
		_, d.remark = room.Describe(id)
	} else {
		d.lift(id)
	}
}

func (d *denPage) printCaption() {
	at := denCaptionBox
	d.plate(at, widgets.Cream, 16)
	line := d.Passage(widgets.Style{Size: 16, Ink: widgets.Ink, Tight: true}, at.w-20, at.h)
	d.say = func(words string) {
		switch {
		case d.hand.ID != "":
			words = lang.Say("den.book.in_hand")
		case d.remark != "":
			words = d.remark
		case words != "":
		case !room.Home(d.view.Fox):
			words = room.Vacant(d.view.Family)
		default:
			words = lang.Say("den.book.how")
		}
		line.Set(words)
	}
	d.put(line.Set(""), at)
	d.say("")
}

// tells has a choice say something as the mark comes to it. The answer to the last thing done stays until the mark moves on.
func (d *denPage) tells(c *choice, words string) *choice {
	c.onMark = func() {
		if d.finished {
			d.remark = ""
			d.say(words)
		}
	}
	return c
}

func aboutInDen(id string) string {
	name, line := room.Describe(id)
	return lang.Say("den.book.about", lang.With{"Thing": name, "About": line})
}

// printRoom gives the keys a choice for each thing. They lie beneath the pointer's box, as the pointer goes by outlines.
func (d *denPage) printRoom() {
	const spare = 5 // sprites for the walls, the fox, its effect and the marker, and for a thing in hand
	d.plate(box{roomBox.x - 4, roomBox.y - 4, roomBox.w + 8, roomBox.h + 8}, widgets.Sand, 6)
	for range max(len(d.layers()), len(room.Layers(&d.view, room.AtEase(&d.view, 0), 0))) + spare {
		d.sprites = append(d.sprites, d.picture(nil, 0, 0))
	}
	d.carried = d.picture(nil, 0, 0)
	if d.showRoom(); d.hand.ID != "" {
		return
	}
	over := len(d.hotspots)
	for _, p := range slices.SortedStableFunc(slices.Values(d.view.Meadow.Room.Placed), func(a, b meadow.Placement) int { return a.X - b.X }) {
		name, _ := room.Describe(p.ID)
		c := d.choose(onPage(p.Box()), name, func() { d.pick(p.ID) })
		c.repeats = true
		d.things = append(d.things, denThing{p.ID, d.tells(c, aboutInDen(p.ID))})
	}
	d.objects, d.hotspots = append(d.objects, d.hotspots[over:]...), d.hotspots[:over]
}

func onPage(r image.Rectangle) box {
	return box{roomBox.x + float32(r.Min.X), roomBox.y + float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// layers is the room as it would be with what is in hand put down.
func (d *denPage) layers() []room.Layer {
	v, frame := d.view, d.book.beats
	if v.Settings.ReducedMotion {
		frame = 0
	}
	if d.hand.outside {
		v.Meadow.Room = v.Meadow.Room.Without(d.hand.ID)
	} else if d.hand.ID != "" {
		v.Meadow.Room = v.Meadow.Room.With(d.hand.Placement)
	}
	fox := d.fox.Fox(&v)
	layers := room.Layers(&v, fox, frame)
	if p, placed := v.Meadow.Room.Find(cmp.Or(d.hand.ID, d.selected)); placed && p.ID != fox.Using {
		layers = append(layers, room.Layer{Placed: room.Marker(p.Box(), frame)})
	}
	return layers
}

// settle is how something that is put down squashes, beat by beat.
var settle = []float64{0.08, -0.035, 0.015}

// showRoom moves the sprites, and paints only those whose picture has changed.
func (d *denPage) showRoom() {
	const lifted = 5
	layers, postcards := d.layers(), 0
	for i, sprite := range d.sprites {
		var l room.Layer
		if i < len(layers) {
			l = layers[i]
		}
		framed := strings.HasPrefix(l.ID, meadow.FramedPostcard)
		if framed {
			postcards++
		}
		switch {
		case l.ID == "":
		case l.ID == d.hand.ID:
			l.Y -= lifted
		case framed && postcards > d.hung+postcardsInABeat:
			l.Picture = nil
		case l.ID == d.settling && d.settled < len(settle) && !d.view.Settings.ReducedMotion:
			l.Picture = vector.Fleeting{Picture: squashed{l.Picture, settle[d.settled]}}
		}
		sprite.SetPicture(l.Picture)
		d.moveTo(sprite, roomBox.x+float32(l.X), roomBox.y+float32(l.Y))
	}
	if d.carried.SetPicture(nil); d.hand.outside {
		d.carried.SetPicture(d.thumbnail(d.hand.ID))
		d.moveTo(d.carried, d.hand.pointer.X, d.hand.pointer.Y)
	}
}

func (d *denPage) moveTo(sprite *widgets.Sprite, x, y float32) {
	if sprite.Position() != fyne.NewPos(x*d.Zoom, y*d.Zoom) {
		d.Move(sprite, x, y)
	}
}

type squashed struct {
	picture vector.Picture
	by      float64
}

func (s squashed) Paint(pen vector.Pen) { s.picture.Paint(pen.Scale(1+s.by, 1-s.by)) }

// printButtons offers what can be done with the thing in hand, or else with the selected one.
func (d *denPage) printButtons() {
	type button struct {
		message string
		take    func()
	}
	id, buttons := d.hand.ID, []button{{"den.do.put_down", d.putDown}, {"den.do.flip", d.flip}, {"den.do.put_away", d.putAway}, {"den.do.cancel", d.cancel}}
	if id == "" {
		id, buttons = d.selected, buttons[:3]
		buttons[0] = button{"den.do.move", func() { d.take(id) }}
	}
	if id == "" {
		d.bold(room.Title(d.view.Fox.Name), 21, widgets.Ink, box{60, denButtonsY, 370, 30})
		return
	}
	name, _ := room.Describe(id)
	d.label(name, box{54, denButtonsY, 140, 30})
	for i, b := range buttons {
		c := d.tells(d.pill(denButton(i), lang.Say(b.message), widgets.Teal, b.take), aboutInDen(id))
		c.repeats = b.message == "den.do.flip"
	}
}

func denButton(i int) box { return box{200 + 121*float32(i), denButtonsY, 115, 30} }
