package book

import (
	"foxling/app/games"
	"foxling/app/scene"
	"foxling/app/scene/photo"
	"foxling/app/words"
	art "foxling/assets/book"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// boughs are where the tree has room for a portrait, from its tip down.
var boughs = [...]struct{ x, y float32 }{{450, 128}, {566, 222}, {334, 244}, {596, 324}, {304, 346}, {580, 426}, {320, 448}}

// relative is a fox of the family, living or remembered.
type relative struct {
	name, kind, life string
	portrait         vector.Picture // fits 96×96 about its centre
	mood             meadow.Mood
	scores           map[string]int
	photo            func() photo.Sheet // nil for a fox that has no page in the album yet
}

func (s *sheet) living() relative {
	v := s.view.Fox
	r := relative{name: v.Name, kind: words.StageAndAge(v), life: words.Care(s.book.core.Profile()), portrait: fox.Portrait{Look: scene.Look(v)}, mood: scene.Mood(v)}
	if v.State == pet.Egg || v.State == pet.Hatching {
		r.kind, r.life, r.portrait = lang.Say("pace."+string(v.Pace)+".egg"), lang.Say("profile.egg"), fitted(fox.Pose{Look: scene.Look(v), Move: fox.Egg}, 84, 84, 1)
	}
	return r
}

func remembered(m pet.AlbumPage) relative {
	r := relative{m.Name, words.Kind(m), words.Life(m), fox.Portrait{Look: scene.InAlbum(m)}, meadow.Dusk, m.Scores, func() photo.Sheet { return photo.Album(m) }}
	if m.Ending == pet.Retired {
		r.mood = meadow.Day
	}
	return r
}

// family has the living fox at the tip of its first spread, and goes down through the album.
func family(s *sheet) {
	album := s.view.Album
	s.picture(art.Tree, 0, 0)
	s.heading(lang.Say("book.family.title"), 200, 70)
	if len(album) == 0 {
		s.prose(lang.Say("book.family.blank"), 17, widgets.Bark, 160, 140, 210)
	}
	from, to := s.share(len(album)+1, len(boughs))
	for i := from; i < to; i++ {
		who := func(s *sheet) relative { return s.living() }
		if i > 0 {
			who = func(*sheet) relative { return remembered(album[len(album)-i]) }
		}
		r, at, rim := who(s), boughs[i-from], widgets.Sand
		if i == 0 {
			rim = widgets.Berry
		}
		frame := box{at.x - 44, at.y - 44, 88, 88}
		s.plate(frame, rim, 44)
		s.plate(box{frame.x + 5, frame.y + 5, 78, 78}, widgets.Paper, 39)
		s.picture(vector.Zoomed{Picture: r.portrait, Zoom: 0.72}, at.x, at.y)
		label, side := box{at.x + 54, at.y - 24, min(230, 860-at.x-54), 26}, leading
		if at.x < width/2 {
			label, side = box{44, label.y, at.x - 54 - 44, 26}, trailing
		}
		s.bold(r.name, 19, widgets.Ink, label).Alignment = side
		label.y += 24
		s.line(r.kind, 15, widgets.Bark, label).Alignment = side
		s.chooseRound(frame, r.name, s.opening(func(s *sheet) { albumPage(s, who(s)) }))
	}
}

func albumPage(s *sheet, r relative) {
	s.scenery(box{58, 116, 364, 364}, r.mood)
	s.picture(vector.Zoomed{Picture: r.portrait, Zoom: 2.5}, leftMid, 316)
	s.heading(r.name, rightMid, 150)
	s.bold(r.kind, 19, widgets.Teal, box{480, 212, 360, 28})
	y := s.prose(r.life, 20, widgets.Ink, rightMid, 254, 340) + 24
	for _, game := range games.Games {
		if id := game.Tuning.Name(); r.scores[id] > 0 {
			at := box{520, y, 280, 34}
			s.plate(at, widgets.Cream, 17)
			s.bold(lang.Count("book.family.score", r.scores[id], lang.With{"Game": lang.Say("game." + id + ".short")}), 17, widgets.Ink, at)
			y += 42
		}
	}
	if r.photo != nil {
		s.savePicture(r.photo)
	}
}
