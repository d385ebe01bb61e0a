package ocean

import (
	"image"
	"math"
	"slices"
	"testing"

	"foxling/assets/vector"
)

func moving(dst []vector.Placed, dream int, seconds float64) []vector.Placed {
	return InFront(Behind(dst[:0], dream, seconds), dream, seconds)
}

func TestEachSceneFillsTheFieldAndHasItsOwnDarkCentre(t *testing.T) {
	seen := map[[3]uint8]bool{}
	for dream := range dreams {
		img := vector.Render(Scene{dream}, 0.2)
		if img.Rect != image.Rect(0, 0, width/5, height/5) || !img.Opaque() {
			t.Errorf("dream %d covers %v, opaque: %v", dream, img.Rect, img.Opaque())
		}
		c := img.RGBAAt(width/10, height/10)
		if luma := 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B); luma > 110 || seen[[3]uint8{c.R, c.G, c.B}] {
			t.Errorf("the centre of dream %d is %v", dream, c)
		}
		seen[[3]uint8{c.R, c.G, c.B}] = true
	}
}

func TestMotionKeepsToTheBlittersBudget(t *testing.T) {
	const scale = 0.5
	for dream := range dreams {
		areas := map[vector.Picture]float64{}
		var placed []vector.Placed
		var most float64
		for frame := range 300 {
			placed = moving(placed, dream, float64(frame)/20)
			var area float64
			for _, p := range placed {
				if _, ok := areas[p.Picture]; !ok {
					areas[p.Picture] = painted(vector.Render(p.Picture, scale)) / (scale * scale)
				}
				area += areas[p.Picture]
			}
			most = max(most, area)
		}
		t.Logf("dream %d: %d props, %d pictures, %.0f px", dream, len(placed), len(areas), most)
		if len(placed) > 60 || len(areas) > 60 || most > 200_000 {
			t.Errorf("dream %d is over budget", dream)
		}
	}
}

func painted(img *image.RGBA) (pixels float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] > 0 {
			pixels++
		}
	}
	return pixels
}

func TestNothingJumpsInView(t *testing.T) {
	hidden := func(p vector.Placed) bool { return p.X < -58 || p.X > width+58 || p.Y < -15 || p.Y > height+15 }
	for dream := range dreams {
		var last, now []vector.Placed
		for frame := range 1200 {
			last, now = now, moving(last, dream, float64(frame)/60)
			for i, was := range last {
				dx, dy := now[i].X-was.X, now[i].Y-was.Y
				if was.Picture == casts()[dream].ripple {
					dx = math.Remainder(dx, wavelength)
				}
				if math.Hypot(dx, dy) > 5 && (!hidden(was) || !hidden(now[i])) {
					t.Fatalf("dream %d, frame %d: %v jumps to %v", dream, frame, was, now[i])
				}
			}
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	placed := moving(nil, 2, 0)
	if n := testing.AllocsPerRun(10, func() { placed = moving(placed, 2, 3) }); n != 0 {
		t.Errorf("%g allocations", n)
	}
}

func TestAnUnknownDreamIsTheNearestOne(t *testing.T) {
	for unknown, want := range map[int]int{-1: 0, 9: dreams - 1} {
		if !slices.Equal(moving(nil, unknown, 1), moving(nil, want, 1)) ||
			!slices.Equal(vector.Render(Scene{unknown}, 0.05).Pix, vector.Render(Scene{want}, 0.05).Pix) {
			t.Errorf("dream %d differs from %d", unknown, want)
		}
	}
}
