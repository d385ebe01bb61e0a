//go:build !race

package fox_test

import (
	"image"
	"maps"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"

	"foxling/assets/fox"
	"foxling/assets/games/garbage"
	"foxling/assets/games/goblins"
	"foxling/assets/games/ocean"
	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

// showing has a fox for each variant of some genes. A tint comes with a hood to show on.
func showing(t *testing.T, base fox.Look, genes ...string) (all []fox.Look) {
	t.Helper()
	for _, gene := range genes {
		var variants map[string]toml.Primitive
		if _, err := toml.DecodeFile("genes/"+gene+".toml", &variants); err != nil {
			t.Fatal(err)
		}
		delete(variants, "coloured") // which is no variant
		for _, id := range slices.Sorted(maps.Keys(variants)) {
			base.Genes = map[string]fox.Genes{
				"ears": {Ears: id}, "tail": {Tail: id}, "eyes": {Eyes: id}, "iris": {Iris: id}, "fluff": {Fluff: id},
				"pattern": {Pattern: id}, "tint": {Pattern: "hood", Tint: id},
			}[gene]
			all = append(all, base)
		}
	}
	return all
}

var shapeGenes = []string{"ears", "tail", "eyes", "fluff", "pattern"}

func eachDiffers(t *testing.T, scale float64, looks []fox.Look, hero func(fox.Look) vector.Picture) {
	t.Helper()
	all := []vector.Picture{hero(fox.Look{Stage: "young"})}
	for _, l := range looks {
		all = append(all, hero(l))
	}
	vectortest.AllDiffer(t, scale, all...)
}

func TestEveryVariantShowsOnEveryHero(t *testing.T) {
	young := fox.Look{Stage: "young"}
	shapes := showing(t, young, shapeGenes...)
	all := append(showing(t, young, "iris", "tint"), shapes...)
	for _, view := range []ocean.Fox{{Move: ocean.Swim}, {Move: ocean.Turn, Frame: 1}} {
		eachDiffers(t, 0.5, all, func(l fox.Look) vector.Picture { return ocean.Hero{Fox: view, Look: l} })
	}
	for _, might := range []int{0, 2} {
		eachDiffers(t, 0.25, all, func(l fox.Look) vector.Picture { return goblins.Fox{Might: might, Look: l} })
	}
	for outfit := range garbage.Outfit(garbage.Outfits) {
		eachDiffers(t, 1, shapes, func(l fox.Look) vector.Picture { return garbage.Hero{Outfit: outfit, Look: l} })
	}
}

func TestEveryShapeKeepsToItsHerosPlace(t *testing.T) {
	within := func(p vector.Picture, shrunk int, room image.Rectangle) {
		box := vectortest.Inked(vector.Render(p, 1/float64(shrunk)), 128)
		if box = (image.Rectangle{box.Min.Mul(shrunk), box.Max.Mul(shrunk)}).Inset(shrunk / 2); !box.In(room) {
			t.Errorf("%+v covers %v, want within %v", p, box, room)
		}
	}
	for _, stage := range []string{"kit", "young", "grown"} {
		for _, l := range showing(t, fox.Look{Stage: stage, Trait: "arctic"}, "ears", "tail", "fluff") {
			for frame := range 4 {
				within(ocean.Hero{Fox: ocean.Fox{Frame: 2 * frame}, Look: l}, 2, image.Rect(-112, -62, 72, 60))
				within(garbage.Hero{Outfit: garbage.Vest, Move: garbage.Run, Frame: 2 * frame, Look: l}, 2, image.Rect(-52, -46, 46, 34))
				for _, f := range []goblins.Fox{{Move: goblins.Cheer, Frame: 1 + frame}, {Move: goblins.Flinch, Wear: frame}, {Move: goblins.Duck, Wear: frame, Frame: 1}} {
					f.Might, f.Look = 2, l
					within(f, 5, image.Rect(-125, -250, 135, 24))
				}
			}
		}
	}
}

func TestEveryShapeOnEveryHeroLooksAsItDid(t *testing.T) {
	var cells []vector.Picture
	for _, l := range showing(t, fox.Look{Stage: "young"}, shapeGenes...) {
		cells = append(cells, centred{ocean.Hero{Look: l}, 1.6}, centred{ocean.Hero{Fox: ocean.Fox{Move: ocean.Cheer}, Look: l}, 1.6},
			centred{garbage.Hero{Look: l}, 2.6}, centred{garbage.Hero{Outfit: garbage.Vest, Look: l}, 2.6})
	}
	check(t, "heroes_genes", 12, cells)
}
