package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/meadow"
	"foxling/assets/vector"
)

const meadowHeight = meadow.WideWidth / 3

var sheets = map[string]sheet{
	"moves":     {340, 290, 270, 12, moveIDs(), moveFrames},
	"wardrobe":  {340, 290, 270, 12, cast.Wear.IDs(), garmentViews},
	"festivals": {meadow.WideWidth + 200, meadowHeight, 0, 2, cast.Festival.IDs(), festival},
	"genes":     {340, 290, 270, 14, variantIDs(), variantViews},
	"crowd":     {300, 280, 262, 13, []string{"1", "2", "3", "4", "5"}, crowd},
	"meadow":    {meadow.WideWidth, meadowHeight, 0, 2, []string{"spring", "summer", "autumn", "winter"}, meadows},
	"tales":     {380, 330, 290, 9, slices.Concat(cast.Story.IDs(), cast.Meeting.IDs()), tales},
	"postcards": {landscape.CardWidth + 8, landscape.CardHeight + 8, 0, 6, cast.Postcard.IDs(), postcards},
}

// painting is a picture that a function paints.
type painting func(vector.Pen)

func (p painting) Paint(pen vector.Pen) { p(pen) }

func placed(p vector.Picture, x, y, zoom float64) vector.Picture {
	return painting(func(pen vector.Pen) { p.Paint(pen.Move(x, y).Zoom(zoom)) })
}

func moveIDs() (ids []string) {
	for _, move := range fox.Moves() {
		ids = append(ids, string(move))
	}
	return ids
}

// looks are those that -looks names, or else the usual ones.
func looks(usual string) (all []fox.Look) {
	for name := range strings.SplitSeq(cmp.Or(*foxes, usual), ",") {
		words := strings.Split(name, "+")
		stage, coat, _ := strings.Cut(words[0], ":")
		all = append(all, wearing(fox.Look{Stage: stage, Coat: coat}, words[1:]...))
	}
	return all
}

func moveFrames(id string) (cells []vector.Picture) {
	for _, look := range looks("young") {
		pose := fox.Pose{Look: look, Move: fox.Move(id), Toy: "ball"}
		for i := range *frames {
			pose.Frame = i * pose.Move.Frames() / *frames
			cells = append(cells, pose)
		}
	}
	return cells
}

// wearing puts each garment in its place, shows each GENE=VARIANT, and takes any other id but "muddy" for a feature.
func wearing(l fox.Look, ids ...string) fox.Look {
	places := map[string]*string{"head": &l.Head, "face": &l.Face, "neck": &l.Neck}
	g := &l.Genes
	genes := map[string]*string{"ears": &g.Ears, "tail": &g.Tail, "eyes": &g.Eyes, "iris": &g.Iris, "fluff": &g.Fluff, "pattern": &g.Pattern, "tint": &g.Tint}
	for _, id := range ids {
		if place := places[cast.Wear.Idle(id).Attribute("data-worn")]; place != nil {
			*place = id
		} else if gene, variant, _ := strings.Cut(id, "="); genes[gene] != nil {
			*genes[gene] = variant
		} else if id == "muddy" {
			l.Muddy = true
		} else {
			l.Features += " " + id
		}
	}
	return l
}

// garmentViews shows it by itself, on every stage from the front and the side, asleep, as a face, and in the rain.
func garmentViews(id string) []vector.Picture {
	cells := []vector.Picture{placed(fox.Garment(id), 0, -120, 2.4)}
	for _, look := range []fox.Look{{Stage: "kit"}, {Stage: "young"}, {Stage: "grown", Coat: "arctic"}, {Stage: "elder", Coat: "shadow"}} {
		cells = append(cells, fox.Pose{Look: wearing(look, id), Move: fox.Idle}, fox.Pose{Look: wearing(look, id), Move: "stand"})
	}
	mossy := wearing(fox.Look{Stage: "grown", Coat: "golden", Trait: "moss"}, id)
	return append(cells, fox.Pose{Look: mossy, Move: fox.Sleep}, placed(fox.Face{Look: mossy}, 0, -120, 6), fox.Pose{Look: mossy, Move: fox.Idle, Rain: true})
}

var festivalSeasons = map[string]string{
	"longest_night": "winter", "frost_flowers": "winter", "snowdrops": "winter",
	"spring_wind": "spring", "blossom": "spring", "dawn_chorus": "spring",
	"harvest_moon": "autumn", "leaf_fall": "autumn", "mist_geese": "autumn",
}

// festival is its scene and sprites over the meadow, with its picture beside them.
func festival(id string) []vector.Picture {
	pose := func(name string) cast.Drawing { return cast.Drawing{Kind: cast.Festival, ID: id, Pose: name} }
	sprite := pose("sprite")
	var count, top, bottom int
	_, _ = fmt.Sscan(sprite.Attribute("data-count")+" "+sprite.Attribute("data-band"), &count, &top, &bottom) // the cast's tests find faults
	return []vector.Picture{painting(func(pen vector.Pen) {
		pose("picture").Paint(pen.Move(meadow.WideWidth/2, meadowHeight/2).Zoom(2))
		pen = pen.Move(-meadow.WideWidth/2-100, 0).Clip(0, 0, meadow.WideWidth, meadowHeight)
		meadow.Wide{Season: festivalSeasons[id], Light: *light, Moon: 2}.Paint(pen)
		pose("scene").Paint(pen)
		for n := range 3 * count {
			sprite.At(5 * n).Paint(pen.Move(float64(n*meadowHeight/count), float64(top+(bottom-top)*(n*7%11)/10)))
		}
	})}
}

// meadows are a season in each light, dry and wet, with every landmark.
func meadows(season string) (cells []vector.Picture) {
	const frame = 140
	for i, light := range []string{"dawn", "dawn", "day", "day", "dusk", "dusk", "night", "night"} {
		w := meadow.Wide{Season: season, Light: light, Wet: i%2 == 1, Moon: 3}
		still := landscape.Still{Wide: w, Landmarks: strings.Join(cast.Landmark.IDs(), " ")}
		layers := slices.Concat([]vector.Placed{{Picture: still}}, w.Behind(nil, frame, 0, meadow.WideWidth), w.InFront(nil, frame, 0, meadow.WideWidth))
		cells = append(cells, painting(func(pen vector.Pen) {
			pen = pen.Move(-meadow.WideWidth/2, 0).Clip(0, 0, meadow.WideWidth, meadowHeight)
			for _, layer := range layers {
				layer.Picture.Paint(pen.Move(layer.X, layer.Y))
			}
		}))
	}
	return cells
}

func postcards(id string) (cells []vector.Picture) {
	for _, look := range []fox.Look{{Stage: "kit"}, {Stage: "elder", Coat: "tide"}} {
		cells = append(cells, placed(landscape.Postcard{ID: id, Fox: look}, -landscape.CardWidth/2, 0, 1))
	}
	return cells
}

// tales are the stills of a story's chapters, or of a meeting, each in its setting.
func tales(id string) (cells []vector.Picture) {
	all := []show.Show{show.Meeting(id), show.Chapter(id, 1), show.Chapter(id, 2), show.Chapter(id, 3)}
	for _, tale := range slices.DeleteFunc(all, func(s show.Show) bool { return !s.Drawing.Exists() }) {
		cells = append(cells, painting(func(pen vector.Pen) {
			landscape.SettingOf(tale.Drawing, "summer").Paint(pen.Clip(-186, -290, 372, 326).Move(-186, -290))
			tale.Still(looks("grown")[0]).Paint(pen)
		}))
	}
	return cells
}
