package book

import (
	"slices"
	"strconv"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// kitchenState is what lasts of the page from one drawing to the next.
type kitchenState struct {
	pot []string // at most two crops
}

var (
	kitchenView = box{54, 72, 372, 238}
	cookButton  = box{286, 328, 144, 44}
)

// kitchen has the pot and the pantry's crops on the left, and the recipes on the right.
func kitchen(s *sheet) {
	y := s.view.Meadow
	if pot := s.kitchen.pot; len(pot) == 2 && !y.Pantry.Holds(meadow.Pair(pot)) || len(pot) == 1 && y.Pantry[pot[0]] == 0 {
		s.kitchen.pot = nil // they were given away meanwhile
	}
	if stage, playing := s.outdoors(kitchenView); !playing {
		s.picture(vector.Zoomed{Picture: cast.Prop.Idle("pot"), Zoom: 0.85}, stage.midX()-92, stage.y+stage.h+4)
	}
	say := s.caption("", box{150, footerY, 500, 32})
	card := s.recipeCard(box{470, 400, 380, 122})
	for i, crop := range meadow.Crops() {
		s.ingredient(crop.ID, cell(i, 6, 2, 386, 64), card, say)
	}
	s.pot(card, say)
	s.recipes(card, say)
	say(s.pill(box{660, footerY, 190, 32}, lang.Say("kitchen.give"), widgets.Teal, s.opening(treats)), lang.Say("kitchen.how"))
}

// treat prints a crop or a dish in the middle of a box.
func (s *sheet) treat(picture vector.Picture, at box) {
	const drawn = 60
	zoom := min(at.w, at.h) / drawn
	s.picture(vector.Zoomed{Picture: picture, Zoom: float64(zoom)}, at.midX(), at.midY()+zoom*(drawn/2-3))
}

// count prints how many there are, if any, in a tile's corner.
func (s *sheet) count(n int, tile box) {
	if at := (box{tile.x + tile.w - 23, tile.y + tile.h - 18, 25, 20}); n > 0 {
		s.plate(at, widgets.Teal, 10)
		s.bold(strconv.Itoa(n), 14, widgets.Paper, at)
	}
}

// outcome is what the player knows of a pair: a picture of what it makes, if any, and a sentence.
func (s *sheet) outcome(pair meadow.Pair) (made cast.Drawing, sentence string) {
	if dish, is := meadow.DishOf(pair); is && s.knowsRecipe(dish.ID) {
		return show.Drawing(dish.ID), lang.Say("kitchen.makes", lang.With{"Thing": words.Name(dish.ID)})
	}
	if id := meadow.MuddleOf(pair).ID; slices.ContainsFunc(s.view.Meadow.Muddled, pair.Is) {
		return cast.Muddle.Idle(id), lang.Say("kitchen.muddled", lang.With{"Thing": words.Name(id)})
	}
	return cast.Drawing{}, lang.Say("kitchen.untried")
}

// cross marks a tile as a pair that went wrong.
func (s *sheet) cross(tile box) {
	at := box{tile.x - 2, tile.y - 3, 22, 22}
	s.plate(at, widgets.Berry, 11)
	s.bold("×", 18, widgets.Paper, at)
}

// ingredient is a crop of the pantry. While one is in the pot, each shows what it is known to make with that.
func (s *sheet) ingredient(id string, at box, card recipeCard, say func(*choice, string)) {
	y, pot := s.view.Meadow, s.kitchen.pot
	left := y.Pantry[id]
	for _, inPot := range pot {
		if inPot == id {
			left--
		}
	}
	if !slices.Contains(y.Seeds, id) && y.Pantry[id] == 0 {
		s.plate(at, mist, 12)
		s.treat(widgets.Inked(show.Drawing(id), outline), at.inset(10))
		return
	}
	fill, picture, remark := mint, vector.Picture(show.Drawing(id)), lang.Say("kitchen.how")
	if left == 0 {
		fill, picture, remark = mist, faint(picture), lang.Say("kitchen.grow")
	}
	s.plate(at, fill, 12)
	s.treat(picture, at.inset(4))
	s.count(left, at)
	if len(pot) == 1 && left > 0 {
		var made cast.Drawing
		if made, remark = s.outcome(meadow.Pair{pot[0], id}); made.Kind == cast.Muddle {
			s.cross(at)
		} else if badge := (box{at.x - 3, at.y - 4, 28, 28}); made.Kind == cast.Dish {
			s.plate(badge, widgets.Paper, 14)
			s.treat(made, badge.inset(3))
		}
	}
	c := s.choose(at, words.Name(id), func() {
		if left == 0 {
			return
		}
		s.told, s.kitchen.pot = telling{}, append(slices.Clone(pot[:min(len(pot), 1)]), id)
		if len(s.kitchen.pot) == 2 {
			s.marked = cookButton
		}
		s.book.speaker.Play("garden/pop")
		s.book.draw()
	})
	c.repeats = true
	say(c, remark)
	card.follow(c, words.Name(id), words.About(id), "")
}

// pot prints the two crops that are chosen, what they are known to make, and the button that cooks them.
func (s *sheet) pot(card recipeCard, say func(*choice, string)) {
	pot := s.kitchen.pot
	slot := func(i int) box { return box{50 + 80*float32(i), 322, 56, 56} }
	for i, sign := range []string{"+", "="} {
		at := slot(i)
		s.plate(at, widgets.Sand, 28)
		s.bold(sign, 22, widgets.Bark, box{at.x + at.w, at.y, 24, at.h})
		if i >= len(pot) {
			continue
		}
		s.treat(show.Drawing(pot[i]), at.inset(7))
		label := lang.Say("kitchen.take_out", lang.With{"Thing": words.Name(pot[i])})
		say(s.chooseRound(at, label, func() {
			s.kitchen.pot = slices.Delete(slices.Clone(pot), i, i+1)
			s.book.draw()
		}), label)
	}
	s.plate(slot(2), widgets.Cream, 28)
	if len(pot) < 2 {
		s.plate(cookButton, mist, cookButton.h/2)
		s.bold(lang.Say("kitchen.cook"), 17, outline, cookButton.inset(6))
		return
	}
	made, sentence := s.outcome(meadow.Pair(pot))
	if made.Kind == "" {
		s.bold("?", 30, widgets.Bark, slot(2))
	} else if s.treat(made, slot(2).inset(7)); made.Kind == cast.Muddle {
		s.cross(slot(2))
	}
	c := s.pill(cookButton, lang.Say("kitchen.cook"), widgets.Berry, func() { s.cook(meadow.Pair(pot)) })
	say(c, lang.Say("kitchen.how"))
	card.follow(c, pairName(meadow.Pair(pot)), sentence, "")
}

func pairName(pair meadow.Pair) string {
	return lang.Say("kitchen.pair", lang.With{"One": words.Name(pair[0]), "Other": words.Name(pair[1])})
}

func (s *sheet) cook(pair meadow.Pair) {
	s.kitchen.pot = nil
	s.send(core.Cook(pair))
}

// faint is a picture of something that is known, but not at hand.
func faint(p vector.Picture) vector.Picture {
	return vector.Tinted{Picture: p, RGB: 0xF4EAD8, Amount: 0.6}
}
