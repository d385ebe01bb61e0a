package book

import (
	"slices"
	"strconv"

	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// recipeCard describes the marked crop or dish, or tells of the last press.
type recipeCard struct {
	title, about, crops *widgets.Passage
	told                telling
	telling             func(*choice) bool
}

func (s *sheet) recipeCard(at box) recipeCard {
	s.plate(at, widgets.Cream, 14)
	part := func(style widgets.Style, top, tall float32) *widgets.Passage {
		lines := s.Passage(style, at.w-24, tall)
		s.put(lines.Set(""), box{at.x + 12, at.y + top, at.w - 24, tall})
		return lines
	}
	card := recipeCard{
		title: part(widgets.Style{Size: 20, Ink: widgets.Ink, Bold: true}, 4, 30),
		about: part(widgets.Style{Size: 16, Ink: widgets.Bark}, 33, 60),
		crops: part(widgets.Style{Size: 16, Ink: widgets.Teal, Bold: true}, 93, 25),
		told:  s.told, telling: s.outlasting(),
	}
	card.show(lang.Say("kitchen.title"), lang.Say("kitchen.how"), "")
	return card
}

func (r recipeCard) show(title, about, crops string) {
	r.title.Set(title)
	r.about.Set(about)
	r.crops.Set(crops)
}

// follow has the card show those words when a choice is marked, after what that did already.
func (r recipeCard) follow(c *choice, title, about, crops string) {
	before := c.onMark
	c.onMark = func() {
		if before(); r.telling(c) {
			r.show(r.told.title, r.told.line, "")
		} else {
			r.show(title, about, crops)
		}
	}
}

func (s *sheet) knowsRecipe(dish string) bool {
	return s.view.Meadow.Done.Has(meadow.DeedCook, dish) || slices.Contains(s.view.Meadow.Told, dish)
}

// recipes prints every dish: in colour once it is cooked, faint once it is told, and otherwise as an outline with a riddle.
func (s *sheet) recipes(card recipeCard, say func(*choice, string)) {
	const columns, rows = 6, 4
	y, cooked := s.view.Meadow, 0
	for i, dish := range meadow.Dishes() {
		at := cell(columns*rows+i, columns, rows, 104, 65)
		if dish.ID == s.chosen { // on Today
			s.marked, s.chosen = at, ""
		}
		if !s.knowsRecipe(dish.ID) {
			hint := lang.Say("dish." + dish.ID + ".hint")
			s.plate(at, mist, 12)
			s.treat(widgets.Inked(show.Drawing(dish.ID), outline), at.inset(7))
			c := s.choose(at, hint, func() {})
			say(c, lang.Say("kitchen.how"))
			card.follow(c, lang.Say("kitchen.riddle"), hint, "")
			continue
		}
		picture, about := faint(show.Drawing(dish.ID)), lang.Say("kitchen.told")
		if y.Done.Has(meadow.DeedCook, dish.ID) {
			picture, about, cooked = show.Drawing(dish.ID), words.About(dish.ID), cooked+1
		}
		fill, remark, take := widgets.Cream, lang.Say("kitchen.lacks"), func() {}
		if y.Pantry.Holds(dish.Of) {
			fill, remark, take = mint, lang.Say("kitchen.ready"), func() { s.cook(dish.Of) }
		}
		s.plate(at, fill, 12)
		s.treat(picture, at.inset(3))
		if s.count(y.Pantry[dish.ID], at); y.Pantry.Holds(dish.Of) {
			s.picture(vector.Zoomed{Picture: cast.Prop.Idle("pot"), Zoom: 0.25}, at.x+10, at.y+17)
		}
		c := s.choose(at, words.Name(dish.ID), take)
		say(c, remark)
		card.follow(c, words.Name(dish.ID), about, pairName(dish.Of))
	}
	s.bold(lang.Count("kitchen.recipes", cooked, lang.With{"All": strconv.Itoa(len(meadow.Dishes()))}), 21, widgets.Ink, box{480, 68, 360, 30})
}
