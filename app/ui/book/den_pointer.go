package book

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/app/scene/room"
	"foxling/app/ui/activity"
	"foxling/assets/lang"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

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

// greet has a relative at a place in the room answer, and reports whether one is there.
func (d *denPage) greet(x, y float64) bool {
	name, says, there := d.fox.Greet(&d.view, x, y)
	if there {
		d.remark = lang.Say("den.book.about", lang.With{"Thing": name, "About": says})
		d.say("")
	}
	return there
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
	case d.greet(x, y):
	case d.fox.SpotAt(&d.view, x, y) != "" && (id == "" || d.fox.Fox(&d.view).Using != id):
		d.stroke(d.fox.SpotAt(&d.view, x, y))
	case id != "":
		d.pick(id)
	case d.selected != "":
		d.selected, d.remark = "", ""
		d.book.draw()
	}
}
