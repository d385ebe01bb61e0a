package meadow

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"reflect"
	"testing"

	"foxling/assets/vector"
)

var screen = image.Rect(0, 0, size, size)

// watched is longer than the slowest loop.
const watched = 1800

func props(dst []vector.Placed, m Mood, frame int) []vector.Placed {
	return InFront(Behind(dst, m, frame), m, frame)
}

func TestEachMoodFillsTheScreenUnderItsOwnSky(t *testing.T) {
	skies := map[color.RGBA]bool{}
	for m := range moods {
		img := vector.Render(Scene{Mood: m}, 1)
		if img.Rect != screen || !img.Opaque() {
			t.Errorf("mood %d covers %v, opaque: %v", m, img.Rect, img.Opaque())
		}
		skies[img.RGBAAt(180, 120)] = true
	}
	if len(skies) != int(moods) {
		t.Errorf("%d skies for %d moods", len(skies), moods)
	}
}

func TestPropsAreFewAndStayUnderTheShell(t *testing.T) {
	for m, most := range map[Mood]int{Day: 4, Rain: 8, Night: 8, Dusk: 8} {
		boxes := map[vector.Picture]image.Rectangle{}
		for frame := range watched {
			placed := props(nil, m, frame)
			if len(placed) > most {
				t.Fatalf("mood %d has %d props", m, len(placed))
			}
			for _, p := range placed {
				if _, ok := boxes[p.Picture]; !ok {
					boxes[p.Picture] = vector.Render(p.Picture, 1).Rect
				}
				box := boxes[p.Picture].Add(image.Pt(int(p.X), int(p.Y)))
				if box.Empty() || !box.In(screen.Inset(-50)) {
					t.Fatalf("mood %d, frame %d: %#v covers %v", m, frame, p.Picture, box)
				}
				const oakReach = 136
				if _, ok := p.Picture.(cloud); ok && box.Min.X < oakReach {
					t.Fatalf("mood %d, frame %d: a cloud is over the oak", m, frame)
				}
			}
		}
		if len(boxes) > 50 {
			t.Errorf("mood %d has %d pictures to cache", m, len(boxes))
		}
	}
}

func TestPropsMoveButNeverJumpInSight(t *testing.T) {
	for m := range moods {
		for _, start := range []int{0, math.MaxInt32 - 2*watched} {
			before := props(nil, m, start)
			if reflect.DeepEqual(before, props(nil, m, start+5)) {
				t.Errorf("mood %d stands still", m)
			}
			for frame := start + 1; frame < start+watched; frame++ {
				now := props(nil, m, frame)
				if len(now) != len(before) {
					t.Fatalf("mood %d, frame %d: %d props became %d", m, frame, len(before), len(now))
				}
				for i, p := range now {
					faded := p.Picture == leaf{shown: 1}
					if moved := math.Hypot(p.X-before[i].X, p.Y-before[i].Y); moved > 9 && !faded {
						t.Fatalf("mood %d, frame %d: %#v jumps %.1f", m, frame, p.Picture, moved)
					}
				}
				before = now
			}
		}
	}
}

func BenchmarkScene(b *testing.B) {
	for m := range moods {
		b.Run(fmt.Sprint("mood", m), func(b *testing.B) {
			for b.Loop() {
				vector.Render(Scene{Mood: m}, 1)
			}
		})
	}
}

func BenchmarkDayProps(b *testing.B) {
	b.ReportAllocs()
	var placed []vector.Placed
	for frame := 0; b.Loop(); frame++ {
		placed = props(placed[:0], Day, frame)
	}
}
