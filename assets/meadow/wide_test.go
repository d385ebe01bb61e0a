package meadow

import (
	"hash/crc32"
	"image"
	"reflect"
	"slices"
	"testing"

	"foxling/assets/vector"
)

// everyWide lists the meadows by season, then light, then weather.
func everyWide() (all []Wide) {
	for _, season := range []string{spring, summer, autumn, winter} {
		for _, light := range []string{dawn, day, dusk, night} {
			all = append(all, Wide{Season: season, Light: light, Wet: false, Moon: 3}, Wide{Season: season, Light: light, Wet: true, Moon: 3})
		}
	}
	return all
}

func (w Wide) props(frame int, from, to float64) []vector.Placed {
	return w.InFront(w.Behind(nil, frame, from, to), frame, from, to)
}

func TestEverySeasonHourAndWeatherIsOpaqueAndItsOwn(t *testing.T) {
	seen := map[uint32]Wide{}
	for _, w := range everyWide() {
		img := vector.Render(w, 0.5)
		if img.Rect != image.Rect(0, 0, WideWidth/2, size/2) || !img.Opaque() {
			t.Errorf("%v covers %v, opaque: %v", w, img.Rect, img.Opaque())
		}
		sum := crc32.ChecksumIEEE(img.Pix)
		if twin, ok := seen[sum]; ok {
			t.Errorf("%v looks like %v", w, twin)
		}
		seen[sum] = w
	}
}

func TestAnUnnamedMeadowIsASummerDayAndOpaqueAtAnyScale(t *testing.T) {
	img := vector.Render(Wide{}, 0.37)
	if !img.Opaque() || !reflect.DeepEqual(img, vector.Render(Wide{Season: summer, Light: day}, 0.37)) {
		t.Errorf("it is another picture, or not opaque: %v", img.Opaque())
	}
}

func TestTheMoonWaxesFromTheRightAndWanesToTheLeft(t *testing.T) {
	for moon, want := range []string{"....", "...#", "..##", ".###", "####", "###.", "##..", "#..."} {
		img, got := vector.Render(Wide{Season: winter, Light: night, Wet: false, Moon: moon}, 0.5), ""
		for _, x := range []int{-19, -7, 7, 19} {
			if img.RGBAAt((684+x)/2, 76/2).R > 200 {
				got += "#"
			} else {
				got += "."
			}
		}
		if got != want {
			t.Errorf("moon %d is lit %s, want %s", moon, got, want)
		}
	}
}

func TestEveryScreenOfTheWideMeadowHasAFewPropsThatMove(t *testing.T) {
	for _, w := range everyWide() {
		pictures := map[vector.Picture]bool{}
		for from := 0.0; from <= WideWidth-size; from += size / 4 {
			if reflect.DeepEqual(w.props(0, from, from+size), w.props(5, from, from+size)) {
				t.Errorf("%v stands still from %v", w, from)
			}
			for frame := 0; frame < watched; frame += 7 {
				placed := w.props(frame, from, from+size)
				if len(placed) > 9 {
					t.Fatalf("%v has %d props from %v", w, len(placed), from)
				}
				for _, p := range placed {
					pictures[p.Picture] = true
				}
			}
		}
		if len(pictures) > 60 {
			t.Errorf("%v has %d pictures to cache", w, len(pictures))
		}
	}
}

func TestNoPropThatShowsInAStretchIsLeftOut(t *testing.T) {
	boxes := map[vector.Picture]image.Rectangle{}
	for _, w := range everyWide() {
		for frame := 0; frame < watched; frame += 13 {
			for _, p := range w.props(frame, 0, WideWidth) {
				if _, ok := boxes[p.Picture]; !ok {
					boxes[p.Picture] = vector.Render(p.Picture, 1).Rect
				}
				box := boxes[p.Picture]
				left, right := p.X+float64(box.Min.X), p.X+float64(box.Max.X)
				if !slices.Contains(w.props(frame, 0, left+1), p) || !slices.Contains(w.props(frame, right-1, WideWidth), p) {
					t.Fatalf("%v, frame %d: %#v is dropped while its edge shows", w, frame, p.Picture)
				}
			}
		}
	}
}

func BenchmarkWide(b *testing.B) {
	for b.Loop() {
		vector.Render(Wide{Season: autumn, Light: night, Wet: false, Moon: 4}, 1)
	}
}

func TestTheSpotsAndThePathAreClearOfThePondAndTheOak(t *testing.T) {
	for _, part := range []string{"pond", "oak", "trees"} {
		img := vector.Render(wideLand.Part(part), 1)
		for _, spot := range Spots {
			for x := int(spot.X) - 20; x <= int(spot.X)+20; x++ {
				if img.RGBAAt(x, int(spot.Y)).A > 0 {
					t.Fatalf("the spot at %v is on the %s", spot, part)
				}
			}
		}
		const path = 289
		if img.Rect.Max.Y >= path {
			t.Errorf("the %s reaches the fox's path", part)
		}
	}
}
