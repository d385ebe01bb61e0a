package vector

import (
	"encoding/binary"
	"math"

	"github.com/srwiley/rasterx"

	"foxling/assets/rig"
)

// ink is a mark's paint, ready to lay down. Its colours are premultiplied and
// packed as they lie in an image.RGBA, read little-endian.
type ink struct {
	colour uint32           // when ramp is nil
	ramp   *[256]uint32     // a gradient from start to end
	along  rasterx.Matrix2D // pixels to the ramp: its start is at 0,0 and its end at 1,0
	radial bool
	erase  bool
}

func inkOf(m *mark) ink {
	p := m.paint
	k := ink{radial: p.radial, erase: m.erase}
	if len(p.stops) == 1 {
		k.colour = pack(m.wash.colour(p.stops[0].rgb), p.stops[0].opacity*m.opacity)
		return k
	}
	k.ramp = ramp(p.stops, m.wash, m.opacity)
	space := m.place
	if !p.inUserSpace {
		var t tracer
		m.shape.path.AddTo(rasterx.NewFiller(0, 0, &t))
		box := extent(t.edges)
		size := box.Max.Sub(box.Min)
		space = space.Translate(float64(box.Min.X)/64, float64(box.Min.Y)/64).Scale(float64(max(size.X, 1))/64, float64(max(size.Y, 1))/64)
	}
	dx, dy := p.x2-p.x1, p.y2-p.y1
	k.along = space.Mult(rasterx.Matrix2D{A: dx, B: dy, C: -dy, D: dx, E: p.x1, F: p.y1}).Invert()
	return k
}

func ramp(stops []stop, w *wash, opacity float64) *[256]uint32 {
	var colours [256]uint32
	for i := 1; i < len(stops); i++ {
		a, b := stops[i-1], stops[i]
		from, to := w.colour(a.rgb), w.colour(b.rgb)
		first := 0
		if i > 1 {
			first = int(a.at * 255)
		}
		for n := first; n < len(colours); n++ {
			t := min(max((float64(n)/255-a.at)/max(b.at-a.at, 1e-6), 0), 1)
			colours[n] = pack([3]float64{rig.Mix(from[0], to[0], t), rig.Mix(from[1], to[1], t), rig.Mix(from[2], to[2], t)}, rig.Mix(a.opacity, b.opacity, t)*opacity)
		}
	}
	return &colours
}

func pack(rgb [3]float64, alpha float64) uint32 {
	alpha = min(max(alpha, 0), 1)
	byteOf := func(v float64) uint32 { return uint32(v*alpha + 0.5) }
	return byteOf(rgb[0]) | byteOf(rgb[1])<<8 | byteOf(rgb[2])<<16 | byteOf(255)<<24
}

// lay paints a row of pixels, the first of which is at x, y.
func (k *ink) lay(row, cover []byte, x, y int) {
	u, v := k.along.Transform(float64(x)+0.5, float64(y)+0.5)
	solid, two := k.ramp == nil && !k.erase && k.colour>>24 == 255, uint64(k.colour)<<32|uint64(k.colour)
	for i := 0; i < len(cover); i++ {
		if len(cover)-i >= 4 { // most of a row is wholly outside or inside
			if four := binary.LittleEndian.Uint32(cover[i:]); four == 0 || solid && four == math.MaxUint32 {
				if four != 0 {
					binary.LittleEndian.PutUint64(row[4*i:], two)
					binary.LittleEndian.PutUint64(row[4*i+8:], two)
				}
				i += 3
				continue
			}
		}
		c := cover[i]
		if c == 0 {
			continue
		}
		src := k.colour
		if k.ramp != nil {
			t := u + float64(i)*k.along.A
			if k.radial {
				across := v + float64(i)*k.along.B
				t = math.Sqrt(t*t + across*across)
			}
			src = k.ramp[min(max(int(t*255+0.5), 0), 255)]
		}
		if c < 255 {
			src = dim(src, uint32(c))
		}
		pixel, alpha := row[4*i:], src>>24
		if k.erase {
			src = 0
		}
		if alpha < 255 {
			src += dim(binary.LittleEndian.Uint32(pixel), 255-alpha)
		}
		binary.LittleEndian.PutUint32(pixel, src)
	}
}

// dim multiplies all four channels by n/255, rounded.
func dim(pixel, n uint32) uint32 {
	const lanes, half = 0x00FF00FF, 0x00800080
	rb := (pixel&lanes)*n + half
	ga := (pixel>>8&lanes)*n + half
	return (rb+rb>>8&lanes)>>8&lanes | (ga+ga>>8&lanes)&^lanes
}
