//go:build !race

package fox

import (
	"image"
	"maps"
	"slices"
	"testing"

	"foxling/assets/contact"
	"foxling/assets/golden"
	"foxling/assets/vector"
)

// closeUp is a head with an expression, about its chin.
type closeUp struct {
	Look
	eyes eyes
}

func (c closeUp) Paint(pen vector.Pen) {
	g, st := c.figure(), rest()
	st.eyes = c.eyes
	g.paintHead(pen.Move(0, -54).Dye(g.coat), st)
}

func TestEveryShapeAndColourOfEyeLooksAsItDid(t *testing.T) {
	irises := slices.Sorted(maps.Keys(irisVariants()))
	var cells []vector.Picture
	for i, shape := range slices.Sorted(maps.Keys(eyesVariants())) {
		for j, e := range []eyes{eyesOpen, eyesHalf, eyesPleading, eyesKeen, eyesFlat, eyesWide, eyesStar, eyesShut, eyesHappy, eyesAsleep} {
			cells = append(cells, closeUp{Look{Genes: Genes{Eyes: shape, Iris: onlyIf(irises[(i+j)%len(irises)], j > 0)}}, e})
		}
		cells = append(cells, closeUp{Look{Stage: "kit", Trait: "silver", Genes: Genes{Eyes: shape, Iris: irises[i%len(irises)]}}, eyesOpen})
	}
	golden.Check(t, "eyes", contact.Grid{Cell: image.Pt(190, 190), Ground: 184, Across: 11, Scale: 1.2}.Sheet(cells))
}

func TestEveryKindOfFluffLooksAsItDid(t *testing.T) {
	var cells []vector.Picture
	for _, fluff := range slices.Sorted(maps.Keys(fluffVariants())) {
		for _, p := range []Pose{
			{Look: Look{Stage: "kit"}, Move: Idle}, {Look: Look{Stage: "grown", Coat: "moss"}, Move: Idle}, {Move: "stand"}, {Move: Sleep},
			{Move: "spin", Frame: 10}, {Look: Look{Head: "wizard_hat", Face: "spectacles", Muddy: true}, Move: Idle},
			{Look: Look{Stage: "elder", Coat: "golden"}, Move: Idle},
		} {
			p.Genes.Fluff = fluff
			cells = append(cells, p)
		}
	}
	golden.Check(t, "fluff", contact.Grid{Cell: image.Pt(240, 210), Ground: 198, Across: 7, Scale: 0.8}.Sheet(cells))
}

func TestEveryShapeOfEyeBlinksAndShowsEveryColour(t *testing.T) {
	for shape := range eyesVariants() {
		plain := Pose{Look: Look{Genes: Genes{Eyes: shape}}, Move: Idle}
		half, shut, coloured := plain, plain, plain
		half.Lids, shut.Lids = Half, Shut
		if !differ(plain, half) || !differ(half, shut) {
			t.Errorf("%s eyes do not blink", shape)
		}
		for coloured.Genes.Iris = range irisVariants() {
			if !differ(plain, coloured) {
				t.Errorf("%s does not show in %s eyes", coloured.Genes.Iris, shape)
			}
		}
	}
}
