package book

import (
	"cmp"
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

var (
	gardenView = box{50, 108, 800, 364}
	tendButton = box{640, footerY, 210, 32}
)

// garden shows the beds before the den's end of the meadow, with the fox behind them.
func garden(s *sheet) {
	const zoom = 1.08
	y, still := s.view.Meadow, landscape.Now(s.view)
	s.framed(shifted{weathered{still}, zoom, -float64(gardenView.w) / 2 / zoom, float64(gardenView.h)/2/zoom - landscape.Height}, gardenView)
	if stage := (box{540, 134, 300, 222}); !s.scene(stage) {
		s.restingFox(stage)
	}
	say := s.captionOrTelling(box{50, 68, 800, 32})
	for i, bed := range y.Beds {
		s.bed(i, still.Bed(bed), say)
	}
	s.rainfall(box{150, footerY, 480, 32})

	label := ""
	switch {
	case s.anyBed(meadow.Ripe):
		label = "garden.tend"
	case s.anyBed(meadow.Bare):
		label = "garden.sow_all"
	default:
		return
	}
	say(s.pill(tendButton, lang.Say(label), widgets.Berry, func() { s.work(core.Tend{}) }), lang.Say("garden.tend_how", lang.With{"Thing": words.Name(y.NextCrop)}))
}

// weathered is the meadow with its rain or snow.
type weathered struct{ landscape.Still }

func (w weathered) Paint(pen vector.Pen) {
	w.Still.Paint(pen)
	for _, p := range w.InFront(nil, 0, 0, landscape.Width) {
		p.Paint(pen)
	}
}

func (s *sheet) anyBed(growth meadow.Growth) bool {
	return slices.ContainsFunc(s.view.Meadow.Beds, func(b meadow.Bed) bool { return b.Growth == growth })
}

// outlasting returns what a choice asks as it is marked: whether to go on telling of the
// last press. That lasts until its scene is over and the mark has moved on.
func (s *sheet) outlasting() func(c *choice) bool {
	var first *choice
	return func(c *choice) bool {
		first = cmp.Or(first, c)
		if _, playing := s.playing(); c != first && !playing {
			s.told = telling{}
		}
		return s.told != telling{}
	}
}

// captionOrTelling is a caption that also tells of the last press.
func (s *sheet) captionOrTelling(at box) func(c *choice, words string) {
	s.plate(at, widgets.Cream, at.h/2)
	line, telling := s.Passage(widgets.Style{Size: 17, Ink: widgets.Ink}, at.w-20, at.h+4), s.outlasting()
	told := cmp.Or(s.told.line, s.told.title)
	s.put(line.Set(told), at)
	return func(c *choice, words string) {
		c.onMark = func() {
			if telling(c) {
				line.Set(told)
			} else {
				line.Set(words)
			}
		}
	}
}

// work sends a command of the garden or the kitchen. A fox that is asleep or away takes no part, so there is no scene.
func (s *sheet) work(cmd core.Command) {
	s.send(cmd)
	now, playing := s.playing()
	if state := s.view.Fox.State; !playing || s.view.Fox.Alive && state != pet.Asleep && state != pet.Travelling {
		return
	}
	s.shows, s.told = nil, s.tellingOf(now.Deed, "")
	s.book.draw()
}

// restingFox prints the fox where a scene in that box would have it.
func (s *sheet) restingFox(at box) {
	v := s.view.Fox
	look := scene.Seen(v)
	zoom := float64(min(at.w/sceneWidth, at.h/sceneHeight)) * look.SceneZoom()
	var picture vector.Picture = fox.Pose{Look: look, Move: scene.Moves[v.State], Rain: v.Weather == pet.Rain}.Plain()
	if v.State == pet.Travelling {
		picture = scene.Signpost{Place: v.Trip.To}
	}
	s.picture(vector.Zoomed{Picture: picture, Zoom: zoom}, at.midX(), at.y+at.h)
}

// bed prints one in the picture, with a label under it.
func (s *sheet) bed(i int, picture landscape.Bed, say func(*choice, string)) {
	bed, step := s.view.Meadow.Beds[i], min(gardenView.w/float32(len(s.view.Meadow.Beds)), 168)
	zoom, left := step/landscape.BedWidth, gardenView.x+step*float32(i)
	ground := gardenView.y + gardenView.h - 12
	label := box{left + 3, ground + 8, step - 6, 56}
	picture.Fenced = true
	s.picture(vector.Zoomed{Picture: picture, Zoom: float64(zoom)}, label.midX(), ground)

	name, state, about := words.Name(bed.Crop), lang.Count("garden.days", bed.Days), words.About(bed.Crop)
	fill, ink := widgets.Cream, widgets.Bark
	take := func() {
		s.told = telling{line: lang.Say("garden.wait")}
		s.book.draw()
	}
	switch {
	case bed.Growth == meadow.Ripe:
		state, fill, ink, take = lang.Count("garden.ripe", bed.Yield), widgets.Gold, widgets.Ink, func() { s.work(core.Pick(i)) }
	case bed.Growth == meadow.Bare:
		name, state, about = lang.Say("garden.bare"), lang.Say("garden.sow"), lang.Say("garden.how_to_sow")
		s.plus(label.midX(), ground-38*zoom)
	case bed.CanSow:
		about = lang.Say("garden.change")
	}
	if bed.CanSow {
		take = s.opening(func(s *sheet) { seeds(s, i) })
	}
	s.plate(label, fill, 12)
	s.bold(name, 17, widgets.Ink, box{label.x + 4, label.y + 2, label.w - 8, 22})
	s.passage(state, 14, ink, box{label.x + 3, label.y + 23, label.w - 6, 32})
	if bed.Watered {
		s.picture(cast.Prop.Idle("drop"), label.x+12, label.y+4)
	}
	top := ground - landscape.BedHeight*zoom
	say(s.choose(box{label.x, top, label.w, label.y + label.h - top}, lang.Count("garden.bed", i+1, lang.With{"Thing": name}), take), about)
}

func (s *sheet) plus(x, y float32) {
	at := box{x - 17, y - 17, 34, 34}
	s.plate(at, widgets.Teal, 17)
	s.bold("+", 26, widgets.Paper, at)
}

// rainfall tells whether what is growing has been watered, and how it can be.
func (s *sheet) rainfall(at box) {
	growing := slices.DeleteFunc(slices.Clone(s.view.Meadow.Beds), func(b meadow.Bed) bool { return b.Days == 0 })
	var sign vector.Picture = shifted{cast.Prop.Idle("drop"), 1, 0, 12}
	message := "garden.watered"
	switch {
	case slices.ContainsFunc(growing, func(b meadow.Bed) bool { return !b.Watered }):
		sign, message = vector.Zoomed{Picture: toy.Icon{Symbol: toy.Weather}, Zoom: 0.8}, "garden.dry"
	case len(growing) > 0:
	case s.anyBed(meadow.Ripe):
		sign, message = shifted{cast.Prop.Idle("basket"), 0.42, 0, 15}, "garden.keeps"
	default:
		return
	}
	s.plate(at, widgets.Cream, at.h/2)
	s.picture(sign, at.x+17, at.midY())
	s.passage(lang.Say(message), 15, widgets.Bark, box{at.x + 36, at.y - 2, at.w - 44, at.h + 4})
}

// seeds offers the packets for a bed, and shows the outlines of those that are not owned.
func seeds(s *sheet, bed int) {
	y := s.view.Meadow
	s.bold(lang.Count("garden.which", bed+1), 21, widgets.Ink, box{60, 68, 360, 30})
	s.line(lang.Say("garden.seeds_last"), 17, widgets.Bark, box{480, 68, 360, 30})
	say := s.caption("", box{150, footerY, 700, 32})
	for i, crop := range meadow.Crops() {
		at := cell(i, 3, 2, 108, 204)
		if !slices.Contains(y.Seeds, crop.ID) {
			s.plate(at, mist, 14)
			s.picture(widgets.Inked(vector.Zoomed{Picture: show.Drawing(crop.ID), Zoom: 1.3}, outline), at.midX(), at.y+130)
			hint := lang.Count("garden.for_sale", crop.Price)
			say(s.choose(at, hint, func() {}), hint)
			continue
		}
		s.plate(at, mint, 14)
		s.picture(packet{crop.ID}, at.midX(), at.y+120)
		s.bold(words.Name(crop.ID), 17, widgets.Ink, box{at.x + 4, at.y + 124, at.w - 8, 24})
		s.line(lang.Count("garden.takes", crop.Days), 15, widgets.Teal, box{at.x + 4, at.y + 147, at.w - 8, 20})
		s.passage(lang.Count("garden.stock", y.Pantry[crop.ID]), 14, widgets.Bark, box{at.x + 3, at.y + 167, at.w - 6, 34})
		say(s.choose(at, words.Ware(crop.ID), func() {
			s.book.back()
			s.book.sheet.work(core.Sow{Bed: bed, Crop: crop.ID})
		}), words.About(crop.ID))
	}
}

// packet is a crop's seeds, about the middle of its bottom edge.
type packet struct{ crop string }

func (p packet) Paint(pen vector.Pen) {
	pen = pen.Zoom(1.9)
	cast.Prop.Idle("packet").Paint(pen)
	show.Drawing(p.crop).Paint(pen.Move(0, -12).Zoom(0.56))
}
