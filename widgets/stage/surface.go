package stage

import (
	"image"
	"image/color"
	"math"
	"unsafe"

	"foxling/assets/vector"
)

// Point is a place on the stage, in the game's units.
type Point struct{ X, Y float64 }

// Surface is the buffer that a game draws each frame on, in its own units.
// Drawing on the CPU into one image is what holds 60 fps without a GPU.
type Surface struct {
	img    image.RGBA
	pixels []uint32 // img.Pix; premultiplied, with alpha in the top byte
	zoom   float64  // pixels to the unit
	frame  int
	stamps map[stampKey]*stamp
	kept   int // bytes in stamps
	fonts  fonts

	outlining bool // it has no pixels; see Outline
	outline   []Part
}

// NewSurface returns a surface of that many pixels, for a field that is units wide.
func NewSurface(width, height int, units float64) *Surface {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	return &Surface{img: *img, pixels: words(img.Pix), zoom: float64(width) / units, stamps: map[stampKey]*stamp{}, fonts: fonts{}}
}

// words views RGBA bytes as pixels. Every desktop that Fyne runs on is little-endian.
func words(pix []byte) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(pix))), len(pix)/4)
}

func (s *Surface) row(y int) []uint32 {
	width := s.img.Rect.Dx()
	return s.pixels[y*width:][:width]
}

// pixel leans to one side by a hair, so that a place between two falls alike on every processor.
func (s *Surface) pixel(units float64) int { return int(math.Round(units*s.zoom + 1e-7)) }

// Draw shows a picture at its own size, with its origin on the pixel nearest to x, y.
func (s *Surface) Draw(p vector.Picture, x, y float64) {
	if s.outlined(Part{Centre: Point{x, y}, Width: 1, Height: 1, Picture: p}) {
		return
	}
	st := s.stamp(p, 0)
	left, top := s.pixel(x)+st.bounds.Min.X, s.pixel(y)+st.bounds.Min.Y
	width, height := s.img.Rect.Dx(), s.img.Rect.Dy()
	for _, r := range st.findRuns() {
		from, to := max(left+r.from, 0), min(left+r.to, width)
		if y := top + r.y; y >= 0 && y < height && from < to {
			dst, src := s.row(y)[from:to], st.pixels[r.y*st.bounds.Dx()+from-left:][:to-from]
			if r.opaque {
				copy(dst, src)
			} else {
				blend(dst, src)
			}
		}
	}
}

// Place draws pictures back to front.
func (s *Surface) Place(pictures []vector.Placed) {
	for _, p := range pictures {
		s.Draw(p.Picture, p.X, p.Y)
	}
}

// Plate fills a rectangle with round corners.
func (s *Surface) Plate(x, y, width, height, radius float64, c color.NRGBA) {
	if s.outlined(Part{Centre: Point{x + width/2, y + height/2}, Width: width, Height: height}) {
		return
	}
	box := image.Rect(s.pixel(x), s.pixel(y), s.pixel(x+width), s.pixel(y+height))
	r := min(radius*s.zoom, float64(box.Dx())/2, float64(box.Dy())/2)
	ink, seen := premultiplied(c), box.Intersect(s.img.Rect)
	// into is how far a pixel's centre lies into a corner's square, on one axis.
	into := func(at, from, to int) float64 { return r - 0.5 - float64(min(at-from, to-1-at)) }
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row, dy := s.row(y), into(y, box.Min.Y, box.Max.Y)
		for x := seen.Min.X; x < seen.Max.X; x++ {
			p := ink
			if dy > 0 {
				if dx := into(x, box.Min.X, box.Max.X); dx > 0 {
					p = dim(ink, uint64(256*min(max(r+0.5-math.Sqrt(dx*dx+dy*dy), 0), 1)))
				}
			}
			row[x] = over(p, row[x])
		}
	}
}

func premultiplied(c color.NRGBA) uint32 {
	r, g, b, a := c.RGBA()
	return r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24
}

// A pixel is spread over 64 bits, so that one multiplication scales all four channels.
const lanes = 0x00FF00FF00FF00FF

func spread(p uint32) uint64 { return (uint64(p) | uint64(p)<<24) & lanes }
func gather(l uint64) uint32 { return uint32(l | l>>24) }

// dim scales a pixel by n/256.
func dim(p uint32, n uint64) uint32 { return gather(spread(p) * n >> 8 & lanes) }

func over(src, dst uint32) uint32 { return src + dim(dst, uint64(256-src>>24)) }
