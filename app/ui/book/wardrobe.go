package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	art "foxling/assets/book"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// finery is a thing to wear, or a shell.
type finery struct {
	name, about string
	picture     vector.Picture
}

func fineryOf(id string) finery {
	if meadow.KindOf(id) == "shell" {
		return finery{lang.Say("shell." + id + ".name"), lang.Say("book.wardrobe.shell"), vector.Zoomed{Picture: toy.Dyed{Picture: toy.BareBody{}, Shell: id}, Zoom: 0.15}}
	}
	return finery{lang.Say("wear." + id + ".name"), lang.Say("wear." + id + ".about"), fox.Garment(id)}
}

func (f finery) within(at box) vector.Picture { return fitted(f.picture, at.w, at.h, 1.2) }

// tick marks a tile as the one in use.
func (s *sheet) tick(at box) {
	s.plate(box{at.x + at.w - 19, at.y - 3, 22, 22}, widgets.Teal, 11)
	s.picture(art.TickGlyph, at.x+at.w-8, at.y+8)
}

// whereToGet is the hint for what is not owned yet.
func (s *sheet) whereToGet(id string) string {
	all := meadow.AllWear()
	switch i := slices.IndexFunc(all, func(w meadow.Wear) bool { return w.ID == id }); {
	case i < 0:
		return lang.Say("book.wardrobe.ahead")
	case meadow.IsWork(id):
		return lang.Say("work.ahead")
	case all[i].Price > 0:
		return lang.Count("book.wardrobe.sold", all[i].Price)
	case s.isOpen(all[i].From):
		return lang.Say("book.wardrobe.gift", lang.With{"Place": lang.Say("place." + all[i].From + ".name")})
	}
	return lang.Say("book.wardrobe.far_gift")
}

func wardrobe(s *sheet) {
	const columns = 5
	y, wear := s.view.Meadow, s.view.Fox.Wear
	s.mirror()
	say := s.caption("", box{150, footerY, 700, 32})
	tile := func(id string, at box, owned, inUse bool, inUseMessage string, take func()) {
		f := fineryOf(id)
		picture, with := f.within(box{w: at.w - 12, h: at.h - 12}), lang.With{"Name": f.name, "About": f.about}
		if !owned {
			s.plate(at, mist, 14)
			s.picture(widgets.Inked(picture, outline), at.midX(), at.midY())
			hint := s.whereToGet(id)
			say(s.choose(at, hint, func() {}), hint)
			return
		}
		s.plate(at, mint, 14)
		s.picture(picture, at.midX(), at.midY())
		words := lang.Say("book.wardrobe.says", with)
		if inUse {
			s.tick(at)
			words = lang.Say(inUseMessage, with)
		}
		say(s.choose(at, f.name, func() {
			take()
			s.book.speaker.Play("year/place")
			s.book.draw()
		}), words)
	}

	slots := []struct{ id, title, worn string }{
		{"head", "book.wardrobe.head", wear.Head}, {"face", "book.wardrobe.face", wear.Face}, {"neck", "book.wardrobe.neck", wear.Neck},
	}
	bySlot, rows := map[string][]string{}, 0
	for _, w := range meadow.AllWear() {
		if len(bySlot[w.Slot])%columns == 0 {
			rows++
		}
		bySlot[w.Slot] = append(bySlot[w.Slot], w.ID)
	}
	top, step := float32(72), 348/float32(rows)
	for _, slot := range slots {
		s.bold(lang.Say(slot.title), 19, widgets.Ink, box{474, top + 4, 370, 28}).Alignment = leading
		top += 35
		for i, id := range bySlot[slot.id] {
			if i > 0 && i%columns == 0 {
				top += step
			}
			put := core.PutOn{Slot: slot.id, ID: id}
			if id == slot.worn {
				put.ID = ""
			}
			tile(id, cell(columns+i%columns, columns, 1, top, step-8), slices.Contains(y.Wardrobe, id), id == slot.worn, "book.wardrobe.worn", func() { s.hearThanks(s.book.core.Send(put)) })
		}
		top += step
	}

	s.bold(lang.Say("book.wardrobe.shells"), 19, widgets.Ink, box{54, 407, 370, 28}).Alignment = leading
	shells := meadow.AllShells()
	for i, id := range shells {
		tile(id, cell(i, len(shells), 1, 438, 79), slices.Contains(y.Shells, id), id == y.Shell, "book.wardrobe.in_use", func() { s.book.core.Send(core.UseShell(id)) })
	}
}

// mirror shows the fox from the front and the side, at a size that no hat changes.
func (s *sheet) mirror() {
	const ground = 344
	s.picture(art.Mirror, leftMid, 376)
	v := s.view.Fox
	look := scene.Seen(v)
	switch v.State {
	case pet.Egg, pet.Hatching:
		s.picture(fox.Pose{Look: look, Move: fox.Egg}, leftMid, ground)
		return
	case pet.Dead:
		return
	}
	bare := fox.Look{Stage: look.Stage, Coat: look.Coat, Genes: look.Genes}
	front, side := fitted(fox.Pose{Look: bare, Move: fox.Idle}, 165, 180, 1), fitted(fox.Pose{Look: bare, Move: "walk", Left: true}, 180, 180, 1)
	zoom := min(front.zoom, side.zoom)
	s.picture(shifted{fox.Pose{Look: look, Move: "walk", Left: true}, zoom, side.x, 0}, leftMid+80, ground-8)
	s.picture(shifted{fox.Pose{Look: look, Move: fox.Idle}, zoom, front.x, 0}, leftMid-88, ground+8)
}
