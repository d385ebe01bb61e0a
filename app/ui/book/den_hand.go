package book

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/room"
	"foxling/app/ui/activity"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// denHand is what the player is moving. The rules hear of it only once it is put down.
type denHand struct {
	meadow.Placement               // of no id while the hand is empty
	grip             fyne.Position // from the pointer to its origin
	pointer          fyne.Position // on the page
	outside          bool          // it is dragged beyond the room, where letting go puts it away

	pressed  string // what the button went down on, until it is dragged or let go
	dragging bool
	wasIn    bool // the drag has been in the room
}

func (d *denPage) redraw(sound score.Cue) {
	d.book.speaker.Play(sound)
	d.book.draw()
}

// lift has something in hand, where it is or at a free place, if there is room for it.
func (d *denPage) lift(id string) {
	if y := &d.view.Meadow; y.Room.Takes(id) {
		p := y.PlaceFor(id)
		middle := p.Box().Min.Add(p.Box().Max).Div(2)
		d.hand, d.marked = denHand{Placement: p, grip: fyne.NewPos(float32(p.X-middle.X), float32(p.Y-middle.Y))}, denButton(0)
	} else {
		d.hand, d.remark = denHand{}, lang.Say("den.book.full")
	}
}

func (d *denPage) take(id string) {
	if meadow.SurfaceOf(id) == "" {
		d.cover(id)
		return
	}
	d.lift(id)
	d.redraw("den/lift")
}

// pick answers a choice in the room. The fox uses what it can, and what is selected already is taken in hand.
func (d *denPage) pick(id string) {
	usable := meadow.ForDen(id).Use != "" && d.fox.Target() != id
	if d.selected == id && (!usable || d.view.Fox.State != pet.Idle) {
		d.take(id)
		return
	}
	d.selected, d.marked, d.remark = id, denButton(0), aboutInDen(id)
	if usable {
		d.ask(core.Use(id))
	}
	d.redraw("toy/move")
}

// ask sends the fox a command, and has it act out its answer in the room.
func (d *denPage) ask(cmd core.Command) {
	events := d.book.core.Send(cmd)
	v := d.book.view()
	d.fox.Hear(&v, events)
	d.remark = words.Refusal(core.Refused(events))
	for _, deed := range core.Deeds(events) {
		_, d.remark = words.Deed(deed, "", v.Fox.Name)
	}
}

func (d *denPage) putDown() {
	p, sound := d.hand.Within(), score.Cue("den/settle")
	d.book.core.Send(core.Furnish(p))
	if meadow.SurfaceOf(p.ID) == meadow.OnWall {
		sound = "den/hang"
	} else {
		d.fox.Puff(float64(p.X), float64(p.Y))
	}
	d.hand, d.selected, d.marked, d.remark = denHand{}, p.ID, denButton(0), aboutInDen(p.ID)
	d.settling, d.settled = p.ID, 0
	d.redraw(sound)
}

func (d *denPage) flip() {
	if p, placed := d.view.Meadow.Room.Find(d.selected); d.hand.ID != "" {
		d.hand.Flipped = !d.hand.Flipped
	} else if placed {
		p.Flipped = !p.Flipped
		d.book.core.Send(core.Furnish(p))
		d.settling, d.settled = p.ID, 0
	}
	d.redraw("den/flip")
}

func (d *denPage) putAway() {
	id := cmp.Or(d.hand.ID, d.selected)
	d.book.core.Send(core.PutAway(id))
	d.hand, d.selected, d.remark = denHand{}, "", ""
	d.turnTrayTo(id)
	d.redraw("den/stow")
}

// cancel leaves what is in hand as it was.
func (d *denPage) cancel() {
	if p, placed := d.view.Meadow.Room.Find(d.hand.ID); placed {
		d.marked = onPage(p.Box())
	} else {
		d.turnTrayTo(d.hand.ID)
	}
	d.hand, d.remark = denHand{}, ""
	d.redraw("den/stow")
}

// key moves what is in hand. With an empty hand, Left and Right go from thing to thing, however they overlap.
func (d *denPage) key(action input.Action) bool {
	const step = 10
	dx, dy := action.Arrow()
	switch {
	case d.hand.ID == "":
		if action == input.Pet {
			d.ask(core.Pet(pet.Spots[d.book.beats%len(pet.Spots)]))
			return true
		}
		i := slices.IndexFunc(d.things, func(t denThing) bool { return t.choice == d.current() })
		if i < 0 || dx == 0 || i+dx < 0 || i+dx == len(d.things) {
			return false
		}
		d.book.speaker.Play("toy/move")
		d.mark(d.things[i+dx].choice)
	case dx != 0 || dy != 0:
		d.hand.X, d.hand.Y, d.hand.outside = d.hand.X+step*dx, d.hand.Y+step*dy, false
		d.hand.Placement = d.hand.Within()
		d.mark(d.choices[slices.IndexFunc(d.choices, func(c *choice) bool { return c.at == denButton(0) })])
		d.showRoom()
	case action == input.Confirm:
		d.putDown()
	case action == input.Use:
		d.flip()
	case action == input.PageDown:
		d.putAway()
	case action == input.Back:
		d.cancel()
	default:
		return false
	}
	return true
}

func (d *denPage) mark(c *choice) { d.book.focus.Mark(d.book.focus.Index(c.Choice)) }

func (b box) holds(p fyne.Position) bool {
	return p.X >= b.x && p.X < b.x+b.w && p.Y >= b.y && p.Y < b.y+b.h
}

// point drags things about, or carries one from a click to the next.
func (d *denPage) point(x, y float32, how activity.Pointing) {
	const dragFrom = 4
	at, h := fyne.NewPos(x, y), &d.hand
	switch moved := at.Subtract(h.pointer); {
	case how == activity.Pressed:
		h.pointer, h.pressed = at, d.under(at)
	case how == activity.Hovered && h.ID != "":
		if roomBox.holds(at) {
			d.carryTo(at)
		}
	case how == activity.Hovered:
		id := d.under(at)
		if i := slices.IndexFunc(d.things, func(t denThing) bool { return t.id == id }); i >= 0 && id != d.selected {
			d.mark(d.things[i].choice)
		}
	case how == activity.Released:
		d.letGo(at)
	case h.dragging:
		d.carryTo(at)
	case h.pressed != "" && max(moved.X, -moved.X, moved.Y, -moved.Y) > dragFrom:
		d.beginDrag(at)
	}
}

// under is what the pointer could take hold of: the thing in hand, one in the room, or one in the tray.
func (d *denPage) under(at fyne.Position) string {
	if roomBox.holds(at) {
		return cmp.Or(d.hand.ID, room.At(d.view.Meadow.Room, float64(at.X-roomBox.x), float64(at.Y-roomBox.y)))
	}
	if i := slices.IndexFunc(d.tiles, func(t denThing) bool { return t.at.holds(at) }); i >= 0 {
		return d.tiles[i].id
	}
	return ""
}

func (d *denPage) beginDrag(at fyne.Position) {
	id, from := d.hand.pressed, d.hand.pointer
	if meadow.SurfaceOf(id) == "" {
		d.cover(id)
		return
	}
	if id != d.hand.ID {
		if d.lift(id); roomBox.holds(from) {
			d.hand.wasIn = true
			d.hand.grip = fyne.NewPos(roomBox.x+float32(d.hand.X), roomBox.y+float32(d.hand.Y)).Subtract(from)
		}
	}
	if d.hand.dragging = d.hand.ID != ""; d.hand.dragging {
		d.carryTo(at)
	}
	d.redraw("den/lift")
}

func (d *denPage) carryTo(at fyne.Position) {
	h := &d.hand
	h.X, h.Y = int(at.X+h.grip.X-roomBox.x), int(at.Y+h.grip.Y-roomBox.y)
	h.Placement, h.pointer, h.outside = h.Within(), at, at.X >= denTrayX
	h.wasIn = h.wasIn || !h.outside
	d.showRoom()
}

func (d *denPage) letGo(at fyne.Position) {
	id, x, y := d.hand.pressed, float64(at.X-roomBox.x), float64(at.Y-roomBox.y)
	switch d.hand.pressed = ""; {
	case d.hand.outside && !d.hand.wasIn: // a click in the tray that slipped
		d.take(d.hand.ID)
	case d.hand.outside:
		d.putAway()
	case d.hand.dragging:
		d.putDown()
	case !roomBox.holds(at):
	case d.hand.ID != "":
		d.carryTo(at)
		d.putDown()
		input.PageTurned()
	case d.fox.SpotAt(&d.view, x, y) != "" && (id == "" || d.fox.Fox(&d.view).Using != id):
		d.ask(core.Pet(d.fox.SpotAt(&d.view, x, y)))
	case id != "":
		d.pick(id)
	case d.selected != "":
		d.selected, d.remark = "", ""
		d.book.draw()
	}
}
