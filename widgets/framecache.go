package widgets

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"foxling/assets/vector"
)

// FrameCache keeps rendered pictures for the next time round. The zero one is empty.
type FrameCache struct {
	// OtherLoops is how many play from it besides one. Each adds a quarter to its budget, or they would keep pushing each other out.
	OtherLoops int

	frames  map[frameKey]frame
	bytes   int // in frames
	packing frame
}

type frameKey struct {
	picture vector.Picture
	scale   float32
}

// frameBudget is the most memory that frames take at scale 1, in bytes. It
// holds any one state's loop with all its blinks. Packed frames grow with the
// scale, not with its square, as nearly all their runs lie along edges.
const frameBudget = 6 << 20

// render puts a picture's pixels in img, whose memory is used again.
func (c *FrameCache) render(img *image.RGBA, p vector.Picture, scale float32) {
	if f, ok := c.frames[frameKey{p, scale}]; ok {
		f.unpack(img)
		return
	}
	vector.RenderInto(img, p, float64(scale))
	if _, fleeting := p.(vector.Fleeting); fleeting {
		return
	}
	c.packing.pack(img)
	size := 6 * len(c.packing.colours)
	if c.frames == nil || c.bytes+size > int(frameBudget*max(scale, 1))*(4+c.OtherLoops)/4 {
		c.frames, c.bytes = map[frameKey]frame{}, 0
	}
	c.bytes += size
	c.frames[frameKey{p, scale}] = frame{img.Rect, slices.Clone(c.packing.colours), slices.Clone(c.packing.lengths)}
}

// frame is an image as runs of one colour, which is small for flat art.
type frame struct {
	bounds  image.Rectangle
	colours []uint32
	lengths []uint16
}

func (f *frame) pack(img *image.RGBA) {
	f.colours, f.lengths = f.colours[:0], f.lengths[:0]
	for pix := img.Pix; len(pix) > 0; {
		colour, n := binary.LittleEndian.Uint32(pix), 1
		for n < math.MaxUint16 && 4*n < len(pix) && binary.LittleEndian.Uint32(pix[4*n:]) == colour {
			n++
		}
		f.colours, f.lengths, pix = append(f.colours, colour), append(f.lengths, uint16(n)), pix[4*n:]
	}
}

// unpack writes eight pixels at a time, which is quicker than stopping at the
// end of each run. The next run covers the excess.
func (f *frame) unpack(img *image.RGBA) {
	const eight = 8 * 4
	size := 4 * f.bounds.Dx() * f.bounds.Dy()
	pix := slices.Grow(img.Pix[:0], size+eight)[:size+eight]
	*img = image.RGBA{Pix: pix[:size], Stride: 4 * f.bounds.Dx(), Rect: f.bounds}
	end := 0
	for i, colour := range f.colours {
		at, two := end, uint64(colour)<<32|uint64(colour)
		for end += 4 * int(f.lengths[i]); at < end; at += eight {
			run := pix[at : at+eight]
			binary.LittleEndian.PutUint64(run, two)
			binary.LittleEndian.PutUint64(run[8:], two)
			binary.LittleEndian.PutUint64(run[16:], two)
			binary.LittleEndian.PutUint64(run[24:], two)
		}
	}
}
