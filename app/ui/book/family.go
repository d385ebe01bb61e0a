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
	"foxling/pet/gene"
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
	genes            gene.Genome
}

func (s *sheet) living() relative {
	v := s.view.Fox
	r := relative{name: v.Name, kind: words.StageAndAge(v), life: words.Care(s.book.core.Profile()), portrait: fox.Portrait{Look: scene.Look(v)}, mood: scene.Mood(v), genes: v.Genes}
	if v.State == pet.Egg || v.State == pet.Hatching {
		r.kind, r.life, r.portrait = lang.Say("pace."+string(v.Pace)+".egg"), lang.Say("profile.egg"), fitted(fox.Pose{Look: scene.Look(v), Move: fox.Egg}, 84, 84, 1)
	}
	return r
}

func remembered(m pet.AlbumPage) relative {
	r := relative{m.Name, words.Kind(m), words.Life(m), fox.Portrait{Look: scene.InAlbum(m)}, meadow.Dusk, m.Scores, func() photo.Sheet { return photo.Album(m) }, m.Genes}
	if m.Ending == pet.Retired {
		r.mood = meadow.Day
	}
	return r
}

// onTree returns who is on a bough, counting from the tip, and that fox's page.
func (s *sheet) onTree(i int) (relative, func(*sheet)) {
	f, album := s.view.Family, s.view.Album
	var kin pet.Relative
	switch living := 1 + len(f.Home) + len(f.Away); {
	case i == 0:
		return s.living(), func(s *sheet) { albumPage(s, s.living()) }
	case i >= living:
		page := album[len(album)-1-(i-living)]
		r := remembered(page)
		if page.Ending == pet.Starved || page.Ending == pet.Untidy {
			r.kind = words.StageAndAge(pet.View{State: pet.Dead, Stage: page.Stage, Nights: page.Nights})
		}
		return r, func(s *sheet) { albumPage(s, remembered(page)) }
	case i <= len(f.Home):
		kin = f.Home[i-1]
	default:
		kin = f.Away[living-1-i]
	}
	age := words.StageAndAge(pet.View{State: pet.Idle, Stage: pet.Stage(kin.Stage), Nights: kin.Nights})
	return relative{name: kin.Name, kind: age, portrait: fox.Portrait{Look: scene.PastLook(kin.Portrait)}}, treeOf(kin.Genes)
}

// family has the fox that is shown at the tip of its first spread, and goes down through its relatives and the album.
func family(s *sheet) {
	all := 1 + len(s.view.Family.Home) + len(s.view.Family.Away) + len(s.view.Album)
	s.picture(art.Tree, 0, 0)
	s.heading(lang.Say("book.family.title"), 200, 70)
	if all == 1 {
		s.prose(lang.Say("book.family.blank"), 17, widgets.Bark, 160, 140, 210)
	}
	from, to := s.share(all, len(boughs))
	for i := from; i < to; i++ {
		r, page := s.onTree(i)
		at, rim := boughs[i-from], widgets.Sand
		if i == 0 {
			rim = widgets.Berry
		}
		frame := box{at.x - 44, at.y - 44, 88, 88}
		s.ringed(r.portrait, frame, rim, widgets.Paper)
		label, side := box{at.x + 54, at.y - 24, min(230, 860-at.x-54), 26}, leading
		if at.x < width/2 {
			label, side = box{44, label.y, at.x - 54 - 44, 26}, trailing
		}
		s.bold(r.name, 19, widgets.Ink, label).Alignment = side
		label.y += 24
		s.line(r.kind, 15, widgets.Bark, label).Alignment = side
		s.chooseRound(frame, r.name, s.opening(page))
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
	if l, _ := s.book.core.Lineage(r.genes); l.Parents != (pet.Parents{}) || l.Kits != nil {
		s.pill(box{150, footerY, 180, 32}, lang.Say("tree.open"), widgets.Teal, s.opening(treeOf(r.genes)))
	}
}
