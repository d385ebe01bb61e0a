package book

import (
	"slices"
	"strconv"

	screens "foxling/app/games"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/widgets"
)

// exhibit is one thing to collect. Its picture fits 96×96 about its centre.
type exhibit struct {
	picture     vector.Picture
	scene       bool // the picture fills its square
	title, text string
	found       bool
	untried     bool
	take        func() // may be nil
}

// collection prints exhibits on the left page, and the one last marked large on the right.
func (s *sheet) collection(titleMessage string, all []exhibit) {
	found := 0
	for _, e := range all {
		if e.found {
			found++
		}
	}
	s.heading(lang.Count(titleMessage, found, lang.With{"All": strconv.Itoa(len(all))}), leftMid, 70)
	columns, tall := 3, float32(124)
	if len(all) > 9 {
		columns, tall = 4, 110
	}
	stage := box{510, 92, 300, 300}
	s.scenery(stage, meadow.Day)
	large, about := s.picture(nil, stage.midX(), stage.midY()), s.Passage(widgets.Style{Size: 18, Ink: widgets.Bark}, 360, 90)
	title := s.bold("", 24, widgets.Ink, box{480, 404, 360, 34})
	s.put(about.Lines, box{})
	from, to := s.share(len(all), 3*columns)
	for i, e := range all[from:to] {
		at, fill := cell(i, columns, 3, 128, tall), mist
		if e.found {
			fill = mint
		}
		s.plate(at, fill, 14)
		s.picture(e.within(min(at.w, at.h)-12), at.midX(), at.midY())
		if e.untried {
			s.newTag(at.x-4, at.y-3)
		}
		c := s.choose(at, e.title+". "+e.text, func() {
			if e.take != nil {
				e.take()
			}
		})
		c.onMark = func() {
			if e.scene {
				large.SetPicture(e.within(stage.w))
			} else {
				large.SetPicture(shifted{e.picture, 2.2, 0, 8})
			}
			s.Fit(title, e.title, 24, 360)
			s.Put(about.Lines, 480, 440, 360, about.Set(e.text).MinSize().Height/s.Zoom)
		}
		if s.marked == (box{}) && e.untried {
			s.marked = at
		}
		if i == 0 {
			c.onMark()
		}
	}
}

func (e exhibit) within(side float32) vector.Picture {
	picture := vector.Zoomed{Picture: e.picture, Zoom: float64(side / 96)}
	if e.scene {
		return vector.Framed{Picture: picture, Width: float64(side), Height: float64(side), Radius: 13}
	}
	return picture
}

func coats(s *sheet) {
	var all []exhibit
	for _, coat := range pet.Coats {
		e := exhibit{found: slices.Contains(s.view.Coats, coat)}
		e.picture = fox.Portrait{Look: fox.Look{Stage: string(pet.Grown), Coat: string(coat)}, Unknown: !e.found}
		e.title, e.text = words.Coat(coat, e.found)
		all = append(all, e)
	}
	s.collection("collection.coats", all)
	s.pill(box{150, footerY, 140, 32}, lang.Say("book.keepsakes"), widgets.Teal, s.opening(keepsakes))
}

// keepsakes are the minigames', which either fox can win.
func keepsakes(s *sheet) {
	var all []exhibit
	for _, game := range screens.Games {
		id := game.Tuning.Name()
		for i, k := range pet.Keepsakes(map[string]int{id: games.MostStars}) {
			e := exhibit{picture: fitted(cast.Thing.Idle(string(k)), 80, 80, 1.2), title: thingName(string(k)), found: slices.Contains(s.view.Keepsakes, k)}
			text := "collection.earned"
			if !e.found {
				e.picture, e.title, text = widgets.Inked(e.picture, outline), lang.Say("collection.unfound"), "collection.price"
			}
			e.text = lang.Count(text, i+1, lang.With{"Game": game.Title()})
			all = append(all, e)
		}
	}
	s.collection("collection.keepsakes", all)
}
