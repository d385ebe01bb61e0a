package garbage

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

var coats = []string{"golden", "arctic", "silver", "ember", "tide", "dusk", "moss", "shadow"}

// everyLook has each age, coat, marking and garment, and some genes.
func everyLook() []fox.Look {
	all := []fox.Look{{Stage: "kit"}, {Stage: "elder"}, {Trait: "red"}}
	for _, coat := range coats {
		all = append(all, fox.Look{Stage: "grown", Coat: coat}, fox.Look{Trait: coat})
	}
	for _, genes := range bred {
		all = append(all, fox.Look{Genes: genes})
	}
	for _, id := range cast.Wear.IDs() {
		worn := cast.Drawing{Kind: cast.Wear, ID: id, Pose: "idle"}.Attribute("data-worn")
		all = append(all, map[string]fox.Look{"head": {Head: id}, "face": {Face: id}, "neck": {Neck: id}}[worn])
	}
	return all
}

func TestEveryCoatOutshinesARat(t *testing.T) {
	_, rat := survey(Rat{})
	for _, coat := range coats {
		if _, hero := survey(Hero{Look: fox.Look{Coat: coat}}); hero <= rat {
			t.Errorf("%s: hero %.0f, rat %.0f", coat, hero, rat)
		}
	}
}

func everySprite() []vector.Picture {
	all := []vector.Picture{
		Can{}, Can{Open: true}, Cone{}, Bottle{}, Chocolate{}, Heart{}, Heart{Full: true}, Arrow{},
		Hero{Sack: true}, Hero{Outfit: Vest, Sack: true}, Rat{Wet: true}, Ben{Wet: true}, Ben{Stunned: true},
	}
	for m := Stand; m <= Faint; m++ {
		for frame := range m.Frames() {
			all = append(all, Hero{Move: m, Frame: frame}, Hero{Outfit: Vest, Move: m, Frame: frame})
		}
	}
	for _, look := range everyLook() {
		all = append(all, Hero{Look: look}, Hero{Outfit: Vest, Look: look})
	}
	for frame := range ScurryFrames {
		all = append(all, Rat{Frame: frame}, Ben{Frame: frame})
	}
	for kind := range emblems {
		all = append(all, Medal{kind, true}, Medal{kind, false})
	}
	for k := Sparkle; k <= Bump; k++ {
		for frame := range k.Frames() {
			all = append(all, Effect{k, frame})
		}
	}
	return all
}

// survey returns the box round a picture's opaque pixels, and their mean green.
func survey(p vector.Picture) (box image.Rectangle, light float64) {
	var count float64
	eachOpaque(vector.Render(p, 1), func(x, y int, c color.RGBA) {
		box = box.Union(image.Rect(x, y, x+1, y+1))
		light += float64(c.G)
		count++
	})
	return box, light / count
}

func eachOpaque(img *image.RGBA, visit func(x, y int, c color.RGBA)) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if c := img.RGBAAt(x, y); c.A > 250 {
				visit(x, y, c)
			}
		}
	}
}

func TestNoSpriteIsBlankOrLikeAnother(t *testing.T) { vectortest.AllDiffer(t, 1, everySprite()...) }

func TestEverythingIsAMixOfTheTwoColours(t *testing.T) {
	for _, p := range append(everySprite(), Scene{}) {
		var worst float64
		eachOpaque(vector.Render(p, 0.5), func(_, _ int, c color.RGBA) {
			mix := (float64(c.G) - 0x0A) / (0xCA - 0x0A)
			worst = max(worst, math.Abs(0x0A+mix*(0xC6-0x0A)-float64(c.R)), math.Abs(0x0B+mix*(0x53-0x0B)-float64(c.B)))
		})
		if worst > 4 {
			t.Errorf("%#v strays %.0f levels from the palette", p, worst)
		}
	}
}

func TestSpritesFillTheirStatedSize(t *testing.T) {
	const slack = 6
	for _, c := range []struct {
		picture    vector.Picture
		w, h, tail int
	}{
		{Hero{}, 64, 52, 6}, {Hero{Outfit: Vest}, 64, 52, 6}, {Rat{}, 52, 28, 22}, {Ben{}, 68, 46, 10},
		{Can{}, 48, 66, 0}, {Cone{}, 44, 56, 0}, {Bottle{}, 28, 32, 0}, {Chocolate{}, 28, 32, 0},
	} {
		want := image.Rect(-c.w/2, -c.h/2, c.w/2, c.h/2)
		most := want.Inset(-slack)
		most.Min.X -= c.tail
		if box, _ := survey(c.picture); !box.In(most) || !want.Inset(slack).In(box) {
			t.Errorf("%#v covers %v, want about %v", c.picture, box, want)
		}
	}
}

func TestTheHeroOutshinesBenWhoOutshinesARat(t *testing.T) {
	_, rat := survey(Rat{})
	_, ben := survey(Ben{})
	for outfit := range Outfit(Outfits) {
		if _, hero := survey(Hero{Outfit: outfit}); hero <= ben || ben <= rat {
			t.Errorf("outfit %d: hero %.0f, Ben %.0f, rat %.0f", outfit, hero, ben, rat)
		}
	}
}

func TestTheSceneIsOpaqueAndDarkUnderPlayAndText(t *testing.T) {
	field, opaque := image.Rect(42, 134, 918, 530), 0
	eachOpaque(vector.Render(Scene{}, 1), func(x, y int, c color.RGBA) {
		opaque++
		if (y < 50 || y > 540) && c.G > 20 || image.Pt(x, y).In(field) && c.G > 80 {
			t.Fatalf("%d,%d is as bright as %v", x, y, c)
		}
	})
	if opaque != 960*600 {
		t.Errorf("%d pixels are opaque", opaque)
	}
}

func TestLifeIsSparseAndKeepsAboveTheField(t *testing.T) {
	boxes := map[vector.Picture]image.Rectangle{}
	for tick := range 3600 {
		props := Behind(nil, float64(tick)/60)
		for _, p := range props {
			if boxes[p.Picture].Empty() {
				boxes[p.Picture] = vector.Render(p.Picture, 1).Rect
			}
			if box := boxes[p.Picture].Add(image.Pt(int(p.X), int(p.Y))); !box.In(image.Rect(0, 52, 960, 132)) {
				t.Fatalf("%v strays to %v", p, box)
			}
		}
		if len(props) > 12 || len(boxes) > 20 {
			t.Fatalf("%d props at once, of %d pictures", len(props), len(boxes))
		}
	}
	if slices.Equal(Behind(nil, 0), Behind(nil, 1.0/60)) {
		t.Error("nothing moves from one tick to the next")
	}
}

func TestAFrameBeforeTheFirstIsTheLast(t *testing.T) {
	if !bytes.Equal(vector.Render(Rat{Frame: -1}, 1).Pix, vector.Render(Rat{Frame: ScurryFrames - 1}, 1).Pix) {
		t.Error("frames do not wrap round")
	}
}

func BenchmarkScene(b *testing.B) {
	for b.Loop() {
		vector.Render(Scene{}, 1)
	}
}
