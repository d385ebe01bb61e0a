package activity

import (
	"image"
	"math"
	"slices"

	"foxling/app/core"
	"foxling/app/scene/room"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// These stand among the ids of furnishings for the way out, and for one of the family.
const theDoor, aRelative = "the door", "a relative"

// These are in beats.
const (
	lookLasts    = 60 // until the camera goes back to the fox
	remarkLasts  = 48
	denHintLasts = 72
)

// denVisit is a look into the den.
type denVisit struct {
	Toy
	fox   *room.Dweller
	frame int
	left  bool

	marked  string // a furnishing or theDoor, or ""
	remark  string
	about   string // the furnishing of that, or ""
	speaker string // the name of aRelative
	saidAt  int    // the frame of the remark
	strokes int

	camera, look float64 // where it is, and where the player has it going
	looking      int     // beats left of that
	edge         float64 // -1 or 1 while the pointer rests at one, or else 0
	press        struct {
		down, dragged bool
		x, camera     float64
	}
}

// NewDen shows the room, where the fox goes from one furnishing to another until the player sends it to one.
func NewDen(t Toy) Activity {
	v := t.Core.View()
	d := &denVisit{Toy: t, fox: room.NewDweller(&v, t.Seed, t.Sound), remark: lang.Say("den.toy.how"), saidAt: denHintLasts - remarkLasts}
	d.fox.Roams = true
	d.camera = cameraOn(d.fox.Fox(&v).X)
	if d.look = d.camera; !room.Home(v.Fox) {
		d.remark = room.Vacant(v.Family)
	} else if v.Fox.State != pet.Idle {
		d.remark = ""
	}
	return d
}

func (d *denVisit) Beat(v core.View) bool {
	const panSpeed, ease = 12, 0.25
	d.frame++
	d.fox.Beat(&v)
	if d.edge != 0 {
		d.lookAt(d.camera + d.edge*panSpeed/ease)
	}
	if d.looking = max(d.looking-1, 0); d.looking == 0 && room.Home(v.Fox) && !v.Settings.ReducedMotion {
		d.look, d.marked = cameraOn(d.fox.Fox(&v).X), ""
	}
	if !d.press.down {
		d.camera += math.Round((d.look - d.camera) * ease)
	}
	return !d.left
}

// lookAt turns the camera from the fox for a while.
func (d *denVisit) lookAt(camera float64) {
	d.look, d.looking = min(max(camera, 0), widestPan), lookLasts
}

// cutTo is lookAt, at once if motion is reduced.
func (d *denVisit) cutTo(v *core.View, x float64) {
	if d.lookAt(cameraOn(x)); v.Settings.ReducedMotion {
		d.camera = d.look
	}
}

func (d *denVisit) Screen(v core.View) Screen {
	frame := d.frame
	if v.Settings.ReducedMotion {
		frame = 0
	}
	fox := d.fox.Fox(&v)
	layers := room.Layers(&v, fox, frame)
	for i, l := range layers { // the fox may come between any two that stand on the floor
		layers[i].Moves = l.Moves || meadow.SurfaceOf(l.ID) == meadow.OnFloor
	}
	s := denScreen(layers, d.camera)
	if at, there := denBox(&v, d.marked); there && d.marked != fox.Using {
		s.Pictures = append(s.Pictures, room.Marker(at, frame))
	}
	named := d.marked
	if d.frame < d.saidAt+remarkLasts && (named == "" || named == d.about || d.about == aRelative) {
		s.Hint, named = d.remark, d.about
	}
	switch named {
	case "":
	case theDoor:
		s.Title = lang.Say("den.toy.out")
	case aRelative:
		s.Title = d.speaker
	default:
		s.Title, _ = room.Describe(named)
	}
	for _, side := range [...]float64{-1, 1} {
		if d.goesOn(side) {
			s.Overlay = append(s.Overlay, vector.Placed{Picture: panArrow(side), X: Side/2 + side*(Side/2-12), Y: Side / 2})
		}
	}
	return s
}

// goesOn reports whether there is more of the room beyond the left edge, at -1, or the right.
func (d *denVisit) goesOn(side float64) bool {
	beyond := d.camera + 4*side
	return beyond > 0 && beyond < widestPan
}

// panArrow shows that the room goes on to the left, at -1, or to the right.
type panArrow float64

func (a panArrow) Paint(pen vector.Pen) {
	room.Marker(image.Rectangle{}, 0).Picture.Paint(pen.Turn(-90 * float64(a)).Zoom(0.6).Dye(vector.Dyes{0xFFCB5C: 0xFFF8E6}))
}

func denBox(v *core.View, id string) (image.Rectangle, bool) {
	if id == theDoor {
		return room.Door, true
	}
	p, placed := v.Meadow.Room.Find(id)
	return p.Box(), placed
}

func (d *denVisit) Act(action input.Action) {
	v := d.Core.View()
	d.edge = 0
	switch dx, _ := action.Arrow(); {
	case dx != 0 || action.Takes() && d.marked == "":
		d.markNext(&v, dx)
	case action.Takes():
		d.take(d.marked)
	case action == input.Pet:
		d.strokes++
		d.send(core.Pet(pet.Spots[d.strokes%len(pet.Spots)]))
	}
}

// markNext goes round the door and what the fox uses, from left to right. With nothing marked it starts from the middle of the screen.
func (d *denVisit) markNext(v *core.View, by int) {
	all, leftOfMiddle := []string{theDoor}, 0
	for _, p := range room.Usable(v.Meadow.Room) {
		if all = append(all, p.ID); float64(p.X) < d.camera+Side/2 {
			leftOfMiddle++
		}
	}
	i := slices.Index(all, d.marked) + by
	if !slices.Contains(all, d.marked) {
		if i = leftOfMiddle; by >= 0 {
			i = min(i+1, len(all)-1)
		}
	}
	d.marked = all[(i+len(all))%len(all)]
	at, _ := denBox(v, d.marked)
	d.cutTo(v, float64(at.Min.X+at.Max.X)/2)
	d.Sound("toy/move")
}

func (d *denVisit) take(id string) {
	if d.left = id == theDoor; d.left {
		d.Sound("den/door")
		return
	}
	v := d.Core.View()
	if p, placed := v.Meadow.Room.Find(id); placed {
		d.cutTo(&v, float64(p.X))
		d.send(core.Use(id))
	}
}

func (d *denVisit) send(cmd core.Command) {
	events := d.Core.Send(cmd)
	v := d.Core.View()
	d.fox.Hear(&v, events)
	if why := core.Refused(events); why != "" {
		d.remark, d.about, d.saidAt = words.Refusal(why), d.marked, d.frame
	}
	for _, deed := range core.Deeds(events) {
		if deed.Kind == meadow.DeedUse {
			_, d.remark = words.Deed(deed, "", v.Fox.Name)
			d.about, d.saidAt = deed.ID, d.frame+24 // it has to get there first
			d.Sound("toy/press")
		}
	}
}

func (d *denVisit) Point(x, y float64, how Pointing) {
	const edgeWidth, dragFrom = 30, 8
	v := d.Core.View()
	d.edge = 0
	switch how {
	case Hovered:
		if side := x - Side/2; math.Abs(side) > Side/2-edgeWidth && math.Abs(y-Side/2) < 2*edgeWidth {
			d.edge = math.Copysign(1, side)
		}
		if d.edge != 0 && d.goesOn(d.edge) {
			d.marked = ""
		} else if d.marked = denThingAt(&v, x+d.camera, y); d.marked != "" {
			d.lookAt(d.camera) // it stays under the pointer
		}
	case Pressed:
		d.press.down, d.press.dragged, d.press.x, d.press.camera = true, false, x, d.camera
	case Dragged:
		if d.press.dragged = d.press.down && (d.press.dragged || math.Abs(x-d.press.x) > dragFrom); d.press.dragged {
			d.lookAt(math.Round(d.press.camera + d.press.x - x))
			d.camera = d.look
		}
	case Released:
		if d.press.down && !d.press.dragged {
			d.click(&v, x+d.camera, y)
		}
		d.press.down = false
	}
}

// denThingAt is the door or the usable furnishing at a place in the room, or "".
func denThingAt(v *core.View, x, y float64) string {
	switch id := room.At(v.Meadow.Room, x, y); {
	case meadow.ForDen(id).Use != "":
		return id
	case id == "" && image.Pt(int(x), int(y)).In(room.Door):
		return theDoor
	}
	return ""
}

func (d *denVisit) click(v *core.View, x, y float64) {
	if name, says, there := d.fox.Greet(v, x, y); there {
		d.marked, d.remark, d.about, d.speaker, d.saidAt = "", says, aRelative, name, d.frame
	} else if spot := d.fox.SpotAt(v, x, y); spot != "" {
		d.send(core.Pet(spot))
	} else if d.marked = denThingAt(v, x, y); d.marked != "" {
		d.take(d.marked)
	} else if id := room.At(v.Meadow.Room, x, y); id != "" {
		_, d.remark = room.Describe(id)
		d.about, d.saidAt = id, d.frame
	}
}
