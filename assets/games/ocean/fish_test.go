package ocean

import (
	"image"
	"math"
	"testing"

	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

// draft is a scale that is quick to paint and still shows every movement.
const draft = 0.5

func solid(img *image.RGBA, x, y int) bool { return img.RGBAAt(x, y).A > 127 }

// share is the part of the pixels within a radius of the origin that pass a test.
func share(radius int, passes func(x, y int) bool) float64 {
	var passed, all float64
	for y := -radius; y < radius; y++ {
		for x := -radius; x < radius; x++ {
			if math.Hypot(float64(x)+0.5, float64(y)+0.5) > float64(radius) {
				continue
			}
			all++
			if passes(x, y) {
				passed++
			}
		}
	}
	return passed / all
}

func everyFish() []vector.Picture {
	all := []vector.Picture{Fox{}}
	for s := range sea().Species {
		all = append(all, Other{Species: s})
	}
	return all
}

func TestEveryFrameAndSignIsItsOwnDrawing(t *testing.T) {
	all := []vector.Picture{Edible, Harmless, Catchable, Deadly, Ring{}, Ring{Ready: true}, Warning{}, Startle{}}
	for m := Swim; m <= Cheer; m++ {
		for frame := range m.Frames() {
			all = append(all, Fox{m, frame})
		}
	}
	for k := Chomp; k <= Sparkle; k++ {
		for frame := range k.Frames() {
			all = append(all, Effect{k, frame})
		}
	}
	for s := range sea().Species {
		for frame := range SwimFrames {
			all = append(all, Other{s, frame, Calm})
		}
		all = append(all, Other{s, 0, Scared}, Other{s, 0, Fierce}, Other{s, 0, Gulp})
	}
	vectortest.AllDiffer(t, draft, all...)
}

func TestEachTemperOfEachCreatureIsItsOwnDrawingAndMoves(t *testing.T) {
	all := []vector.Picture{Dart{}, Daze{0}, Daze{1}}
	for kind, tempers := range map[string][]Temper{
		"turtle": {AtEase, Roused}, "log": {AtEase}, "jelly": {AtEase, Roused},
		"puffer": {AtEase, Wary, Roused, Spent}, "pike": {AtEase, Wary, Roused, Spent},
	} {
		for _, temper := range tempers {
			for frame := range CreatureFrames {
				all = append(all, Creature{kind, temper, frame})
			}
		}
	}
	vectortest.AllDiffer(t, draft, all...)
}

func TestEveryCoatMarkingAndGarmentShowsFromTheSideAndTheFront(t *testing.T) {
	looks := []fox.Look{{}, {Head: "crown"}, {Face: "monocle"}, {Face: "moustache"}, {Face: "star_paint"}, {Neck: "bow_tie"}}
	for _, coat := range []string{"golden", "arctic", "silver", "ember", "red", "tide", "dusk", "moss", "shadow"} {
		looks = append(looks, fox.Look{Stage: "grown", Coat: coat}, fox.Look{Stage: "kit", Trait: coat})
	}
	var all []vector.Picture
	for _, look := range append(looks, fox.Look{Stage: "kit"}) {
		all = append(all, Hero{Fox{Move: Swim}, look}, Hero{Fox{Move: Cheer}, look})
	}
	vectortest.AllDiffer(t, draft, all...)
}

func TestFramesOutOfRangeWrapRound(t *testing.T) {
	vectortest.Same(t, draft, map[vector.Picture]vector.Picture{
		Fox{Bite, 5}: Fox{Bite, 1}, Fox{Turn, -1}: Fox{Turn, 3},
		Other{"pike", SwimFrames, Calm}: Other{"pike", 0, Calm}, Effect{Chomp, 7}: Effect{Chomp, 2},
	})
}

func TestEveryFishAboutFillsItsCollisionCircle(t *testing.T) {
	for _, p := range everyFish() {
		img := vector.Render(p, 1)
		if filled := share(Radius, func(x, y int) bool { return solid(img, x, y) }); filled < 0.85 {
			t.Errorf("%#v fills %.2f of its circle", p, filled)
		}
	}
}

func TestOnlyTheFoxIsOrange(t *testing.T) {
	for _, p := range everyFish() {
		img := vector.Render(p, 1)
		orange := share(Radius, func(x, y int) bool {
			c := img.RGBAAt(x, y)
			return c.R > 210 && c.G > 90 && c.G < 175 && c.B < 95
		})
		if _, fox := p.(Fox); fox && orange < 0.3 || !fox && orange > 0.01 {
			t.Errorf("%#v is %.2f orange", p, orange)
		}
	}
}

func TestMarksDifferByOutlineAlone(t *testing.T) {
	for a := Edible; a <= Deadly; a++ {
		for b := a + 1; b <= Deadly; b++ {
			one, other := vector.Render(a, 2), vector.Render(b, 2)
			if apart := share(20, func(x, y int) bool { return solid(one, x, y) != solid(other, x, y) }); apart < 0.1 {
				t.Errorf("marks %d and %d differ in %.2f of their circle", a, b, apart)
			}
		}
	}
}

func TestEachDreamHasFiveSpeciesAndEverySpeciesHasAHome(t *testing.T) {
	housed := map[Species]bool{}
	for dream := range 6 {
		here := map[Species]bool{}
		for size := 5.0; size <= 110; size++ {
			for look := range uint8(2) {
				s := Of(dream, size, look)
				here[s], housed[s] = true, true
			}
		}
		if len(here) < 5 {
			t.Errorf("dream %d has %d species", dream, len(here))
		}
	}
	if len(housed) != len(sea().Species) {
		t.Errorf("%d of %d species live somewhere", len(housed), len(sea().Species))
	}
}

func BenchmarkFoxAtTheLargestSize(b *testing.B) {
	for b.Loop() {
		vector.Render(Fox{}, 110.0/Radius)
	}
}
