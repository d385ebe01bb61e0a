package fox

import (
	"bytes"
	"image"
	"maps"
	"math"
	"slices"
	"testing"

	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

func patternIDs() []string { return slices.Sorted(maps.Keys(patternVariants())) }

// eachTintedFox has a pattern in every tint, coat and stage.
func eachTintedFox(pattern string, check func(Look, *figure)) {
	for _, tint := range slices.AppendSeq([]string{"plain"}, maps.Keys(tintVariants())) {
		for coat := range catalogue().Coats {
			for _, stage := range []string{"kit", "young", "grown", "elder"} {
				l := Look{Stage: stage, Coat: coat, Genes: Genes{Pattern: pattern, Tint: tint}}
				check(l, l.figure())
			}
		}
	}
}

func TestEveryPatternStandsClearOfTheFurInEveryTintCoatAndStage(t *testing.T) {
	for _, pattern := range patternIDs() {
		eachTintedFox(pattern, func(l Look, g *figure) {
			if d := colourDistance(g.dyed[fur], g.coat[fur]); d < clearDistance {
				t.Errorf("%s in %s is only %.3f from the fur of a %s %s", pattern, l.Genes.Tint, d, l.Coat, l.Stage)
			}
		})
	}
}

func TestAnEyeOnAPatchIsClearOfItOrHasARim(t *testing.T) {
	eachTintedFox("patch", func(l Look, g *figure) {
		edge := uint32(faceInk)
		if g.darkPatch {
			edge = g.coat[cream]
		}
		if d := colourDistance(edge, g.coat[patternBase]); d < eyeDistance {
			t.Errorf("the eye of %v is only %.3f from its patch", l, d)
		}
	})
}

func TestANoseShowsOnADippedMuzzle(t *testing.T) {
	eachTintedFox("dipped", func(l Look, g *figure) {
		if d := colourDistance(faceInk, g.coat[patternSoft]); d < noseDistance {
			t.Errorf("the nose of %v is only %.3f from its muzzle", l, d)
		}
	})
}

func TestATintKeepsItsHueInEveryTone(t *testing.T) {
	const grey, mostDegrees = 0.04, 32
	for name, tint := range tintVariants() {
		first := oklab(tint.Tones[0][base])
		for _, other := range tint.Tones[1:] {
			c := oklab(other[base])
			apart := math.Remainder(heading(point{}, point{c[1], c[2]})-heading(point{}, point{first[1], first[2]}), 360)
			if math.Hypot(first[1], first[2]) > grey && math.Abs(apart) > mostDegrees {
				t.Errorf("%06X is %.0f degrees from the hue of %s", other[base], apart, name)
			}
		}
	}
}

func TestNoPatternThatWouldLookSoreInRedIsRed(t *testing.T) {
	for _, pattern := range []string{"spots", "star", "stripes", "patch", "blaze", "dipped"} {
		eachTintedFox(pattern, func(l Look, g *figure) {
			c := oklab(g.coat[patternBase])
			if hue := heading(point{}, point{c[1], c[2]}); hue > -10 && hue < 42 && math.Hypot(c[1], c[2]) > 0.11 {
				t.Errorf("%s in %s is %06X on a %s %s", pattern, l.Genes.Tint, g.coat[patternBase], l.Coat, l.Stage)
			}
		})
	}
}

func TestABlazeIsNeverDark(t *testing.T) {
	eachTintedFox("blaze", func(l Look, g *figure) {
		if oklab(g.coat[patternBase])[0] < 0.62 {
			t.Errorf("%s is %06X on a %s %s", l.Genes.Tint, g.coat[patternBase], l.Coat, l.Stage)
		}
	})
}

func TestATintWithoutAPatternChangesNothing(t *testing.T) {
	if !bytes.Equal(vector.Render(Pose{Move: Idle}, 0.25).Pix, vector.Render(Pose{Move: Idle, Look: Look{Genes: Genes{Tint: "mint"}}}, 0.25).Pix) {
		t.Error("the tint shows")
	}
}

func TestEveryPatternShowsFromEverySideAndUnderAFringe(t *testing.T) {
	for _, pose := range []Pose{{Move: Idle}, {Move: Sleep}, {Move: "walk"}, {Move: "carried"}, {Move: "spin_air"}, {Move: "spin", Frame: 10}, {Move: Idle, Look: Look{Genes: Genes{Fluff: "fringe"}}}} {
		all := []vector.Picture{pose}
		for _, pose.Genes.Pattern = range patternIDs() {
			all = append(all, pose)
		}
		vectortest.AllDiffer(t, 0.28, all...)
	}
}

func TestAPatternAddsNothingToTheOutlineInAnyMove(t *testing.T) {
	stages := []string{"kit", "young", "grown", "elder"}
	room := func(p Pose) image.Rectangle { return vectortest.Inked(vector.Render(p, 0.15), 128) }
	for i, move := range Moves() {
		pose := Pose{Look: Look{Stage: stages[i%len(stages)]}, Move: move, Frame: move.Frames() / 2}
		plain := room(pose).Inset(-1)
		for _, pose.Genes.Pattern = range patternIDs() {
			if got := room(pose); !got.In(plain) {
				t.Errorf("%s takes up %v in %s, beyond %v", pose.Genes.Pattern, got, move, plain)
			}
		}
	}
}
