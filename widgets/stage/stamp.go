package stage

import (
	"image"
	"math"

	"foxling/assets/vector"
)

// stamp is a picture rendered at one size, with a clear border of one pixel.
type stamp struct {
	bounds   image.Rectangle // in pixels from the picture's origin
	pixels   []uint32
	scale    float64 // pixels to the picture's unit
	runs     []run   // found when first needed
	lastUsed int     // frame
}

// run is a stretch of a row that has no clear pixel.
type run struct {
	y, from, to int
	opaque      bool
}

type stampKey struct {
	picture vector.Picture
	level   int // of size: each is √2 times the last, and 0 is the picture's own
}

// stampBudget is in bytes at one pixel to the unit. Past it, stamps that have
// not been used for idleFrames are dropped.
const (
	stampBudget = 16 << 20
	idleFrames  = 120
)

func (s *Surface) stamp(p vector.Picture, level int) *stamp {
	key := stampKey{p, level}
	st := s.stamps[key]
	if st == nil {
		st = newStamp(p, s.zoom*math.Exp2(float64(level)/2))
		s.stamps[key] = st
		s.kept += 4 * len(st.pixels)
	}
	st.lastUsed = s.frame
	return st
}

func newStamp(p vector.Picture, scale float64) *stamp {
	img := vector.Render(p, scale)
	bounds := image.Rectangle{img.Rect.Min.Sub(image.Pt(1, 1)), img.Rect.Max.Add(image.Pt(1, 1))}
	st := &stamp{bounds: bounds, pixels: make([]uint32, bounds.Dx()*bounds.Dy()), scale: scale}
	for y := range img.Rect.Dy() {
		copy(st.pixels[(y+1)*bounds.Dx()+1:], words(img.Pix[y*img.Stride:][:img.Stride]))
	}
	return st
}

func (st *stamp) findRuns() []run {
	if st.runs != nil {
		return st.runs
	}
	width := st.bounds.Dx()
	for y := range st.bounds.Dy() {
		row := st.pixels[y*width:][:width]
		for x := 0; x < width; x++ {
			if row[x] == 0 {
				continue
			}
			r := run{y: y, from: x, to: x, opaque: row[x]>>24 == 0xFF}
			for row[r.to] != 0 && (row[r.to]>>24 == 0xFF) == r.opaque { // the border ends it
				r.to++
			}
			st.runs, x = append(st.runs, r), r.to-1
		}
	}
	return st.runs
}

// nextFrame ages the stamps.
func (s *Surface) nextFrame() {
	if s.frame++; s.frame%idleFrames != 0 || float64(s.kept) < stampBudget*s.zoom*s.zoom {
		return
	}
	for key, st := range s.stamps {
		if s.frame-st.lastUsed > idleFrames {
			s.kept -= 4 * len(st.pixels)
			delete(s.stamps, key)
		}
	}
}
