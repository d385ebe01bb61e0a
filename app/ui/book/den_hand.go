package book

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/app/core"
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
		if !isThanks(deed) {
			_, d.remark = words.Deed(deed, "", v.Fox.Name)
		}
	}
	d.hearThanks(events)
}

func (d *denPage) stroke(spot pet.Spot) {
	d.ask(core.Pet(spot))
	d.book.draw()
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

// leavePage puts down what is in hand, where the den shows it.
func (b *Book) leavePage() {
	for _, p := range b.open {
		if h := p.den.hand; h.ID != "" && !h.outside {
			b.core.Send(core.Furnish(h.Within()))
		}
	}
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
			d.stroke(d.book.nextSpot())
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
