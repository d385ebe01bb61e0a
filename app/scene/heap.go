package scene

import (
	"cmp"
	"math"
	"slices"

	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
)

// Sleeper is a relative's place in the heap, in a scene's units from the seat of the fox in the middle.
type Sleeper struct {
	vector.Placed
	Who    *pet.Relative
	Beside bool // it lies on the ground, or on one that does, and not on the fox in the middle

	onTop, mirrored bool
}

// The places in a heap. Those on top are for the youngest, and the first of them lies on the first of those beside.
var (
	heapMiddle = Sleeper{}
	heapBeside = [...]Sleeper{{Placed: vector.Placed{X: -102, Y: 10}, Beside: true, mirrored: true}, {Placed: vector.Placed{X: 92, Y: 10}, Beside: true}}
	heapOnTop  = [...]Sleeper{
		{Placed: vector.Placed{X: -120, Y: -28}, Beside: true, onTop: true, mirrored: true},
		{Placed: vector.Placed{X: 64, Y: -42}, onTop: true},
	}
)

// Heap is the family asleep against the companion at a frame, from back to front and all in front of it. Without it, the eldest is in the middle.
func Heap(home []pet.Relative, withCompanion bool, frame int) (heap []Sleeper) {
	home = slices.SortedStableFunc(slices.Values(home), func(a, b pet.Relative) int { return cmp.Compare(b.Nights, a.Nights) })
	var places []Sleeper
	if !withCompanion && len(home) > 0 {
		places = append(places, heapMiddle)
	}
	others, kits := len(home)-len(places), 0
	for _, r := range home[len(places):] {
		if r.Stage == string(pet.Kit) {
			kits++
		}
	}
	onTop := min(max(kits, others-len(heapBeside)), len(heapOnTop), max(others-1, 1))
	places = append(append(places, heapBeside[:others-onTop]...), heapOnTop[len(heapOnTop)-onTop:]...)
	for i, s := range places {
		look := PastLook(home[i].Portrait)
		zoom := 1.15 * RelativeZoom(look) // it is not further off than the companion
		if s == heapMiddle {
			zoom = 0.9 * look.SceneZoom()
		} else if s.onTop && look.Stage != string(pet.Kit) {
			zoom *= 0.86
		}
		s.Who, s.Picture = &home[i], vector.Zoomed{Picture: vector.Mirrored{Picture: curledUp{look, breathAt(frame + 13*i)}, Mirror: s.mirrored}, Zoom: zoom}
		heap = append(heap, s)
	}
	return heap
}

// breathAt is how full a sleeper's breath is, from -2 to 2.
func breathAt(frame int) int {
	return int(math.Round(2 * math.Sin(2*math.Pi*float64(frame)/float64(fox.Sleep.Frames()))))
}

// curledUp is a fox asleep with no snores, as those of a heap would cover it.
type curledUp struct {
	look   fox.Look
	breath int
}

func (c curledUp) Paint(pen vector.Pen) {
	swell := 0.012 * float64(c.breath)
	fox.Pose{Look: c.look, Move: fox.Doze, Frame: fox.Doze.Frames() - 1}.Paint(pen.Scale(1-swell/2, 1+swell))
}
