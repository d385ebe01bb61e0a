package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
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
	say(s.pill(tendButton, lang.Say(label), widgets.Berry, func() { s.send(core.Tend{}) }), lang.Say("garden.tend_how", lang.With{"Thing": words.Name(y.NextCrop)}))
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
		state, fill, ink, take = lang.Count("garden.ripe", bed.Yield), widgets.Gold, widgets.Ink, func() { s.send(core.Pick(i)) }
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
