package vector

import (
	"image"
	"math"
	"sync"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	xvector "golang.org/x/image/vector"
)

// Render paints a picture at scale pixels to the unit. The image is packed and
// cropped to what was painted; its Rect is in pixels from the picture's origin.
// It is safe to call from several goroutines.
func Render(p Picture, scale float64) *image.RGBA {
	img := new(image.RGBA)
	RenderInto(img, p, scale)
	return img
}

// RenderInto is Render into an image whose memory is used again if it suffices.
func RenderInto(img *image.RGBA, p Picture, scale float64) {
	g := pages.Get().(*page)
	defer pages.Put(g)
	bounds := g.record(p, scale)
	*img = image.RGBA{Pix: sized(img.Pix, 4*bounds.Dx()*bounds.Dy()), Stride: 4 * bounds.Dx(), Rect: bounds}
	clear(img.Pix)
	for i := range g.marks {
		g.fill(img, &g.marks[i])
	}
}

// Bounds is the Rect of the image that Render would make, for much less work.
func Bounds(p Picture, scale float64) image.Rectangle {
	g := pages.Get().(*page)
	defer pages.Put(g)
	return g.record(p, scale)
}

func (g *page) record(p Picture, scale float64) (bounds image.Rectangle) {
	g.marks, g.tracer.edges = g.marks[:0], g.tracer.edges[:0]
	const far = 1 << 14
	p.Paint(Pen{page: g, place: rasterx.Identity.Scale(scale, scale), clip: image.Rect(-far, -far, far, far), opacity: 1})
	for i := range g.marks {
		if !g.marks[i].erase {
			bounds = bounds.Union(g.marks[i].box)
		}
	}
	return bounds
}

func sized(b []byte, n int) []byte {
	if cap(b) < n {
		return make([]byte, n)
	}
	return b[:n]
}

// page records marks until the picture's bounds are known, and then fills them.
type page struct {
	marks      []mark
	tracer     tracer
	filler     *rasterx.Filler
	stroker    *rasterx.Stroker
	rasterizer xvector.Rasterizer
	coverage   []byte
}

var pages = sync.Pool{New: func() any {
	g := new(page)
	g.filler = rasterx.NewFiller(0, 0, &g.tracer)
	g.stroker = rasterx.NewStroker(0, 0, &g.tracer)
	return g
}}

// mark is one fill or stroke.
type mark struct {
	from, to int // its edges
	box      image.Rectangle
	shape    *shape
	place    rasterx.Matrix2D
	paint    *paint
	opacity  float64
	wash     *wash
	erase    bool
}

func (g *page) add(s *shape, pen Pen) {
	place := pen.place.Mult(s.place)
	zoom := math.Sqrt(math.Abs(place.A*place.D - place.B*place.C))
	if !(zoom > 1e-3) {
		return
	}
	trace := func(adder rasterx.Adder, p *paint, opacity float64) {
		from := len(g.tracer.edges)
		s.path.AddTo(&rasterx.MatrixAdder{Adder: adder, M: place})
		for c := pen.cut; c != nil; c = c.outer {
			g.tracer.edges = c.trim(g.tracer.edges, from)
		}
		box := extent(g.tracer.edges[from:])
		pixels := image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil())
		g.marks = append(g.marks, mark{from, len(g.tracer.edges), pixels.Intersect(pen.clip), s, place, p, opacity * s.opacity * pen.opacity, pen.wash, pen.erase})
	}
	if s.fill != nil {
		trace(g.filler, s.fill, s.fillOpacity)
	}
	if width := fixed.Int26_6(s.strokeWidth * zoom * 64); s.stroke != nil && width > 1 {
		g.stroker.SetStroke(width, 4*64, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
		trace(g.stroker, s.stroke, s.strokeOpacity)
	}
}

// bandRows is how many rows are filled at once, which bounds the scratch memory.
const bandRows = 64

func (g *page) fill(img *image.RGBA, m *mark) {
	box := m.box.Intersect(img.Rect)
	if box.Empty() {
		return
	}
	ink := inkOf(m)
	for top := box.Min.Y; top < box.Max.Y; top += bandRows {
		band := image.Rect(box.Min.X, top, box.Max.X, min(top+bandRows, box.Max.Y))
		cover := g.cover(g.tracer.edges[m.from:m.to], band)
		for y := band.Min.Y; y < band.Max.Y; y++ {
			ink.lay(img.Pix[img.PixOffset(band.Min.X, y):], cover[(y-top)*band.Dx():][:band.Dx()], band.Min.X, y)
		}
	}
}

// cover returns how much of each pixel in band lies inside the edges.
func (g *page) cover(edges []edge, band image.Rectangle) []byte {
	z := &g.rasterizer
	z.Reset(band.Dx(), band.Dy())
	origin, bottom := fixed.P(band.Min.X, band.Min.Y), fixed.I(band.Dy())
	for _, e := range edges {
		a, b := e.from.Sub(origin), e.to.Sub(origin)
		if a.Y != b.Y && max(a.Y, b.Y) > 0 && min(a.Y, b.Y) < bottom {
			z.MoveTo(within(a, b, bottom))
			z.LineTo(within(b, a, bottom))
		}
	}
	g.coverage = sized(g.coverage, band.Dx()*band.Dy())
	clear(g.coverage)
	z.Draw(&image.Alpha{Pix: g.coverage, Stride: band.Dx(), Rect: z.Bounds()}, z.Bounds(), image.Opaque, image.Point{})
	return g.coverage
}

// within slides a along its edge to b until it is between rows 0 and bottom.
func within(a, b fixed.Point26_6, bottom fixed.Int26_6) (x, y float32) {
	x, row := float32(a.X), min(max(a.Y, 0), bottom)
	if row != a.Y {
		x += float32(b.X-a.X) * float32(row-a.Y) / float32(b.Y-a.Y)
	}
	return x / 64, float32(row) / 64
}

type edge struct{ from, to fixed.Point26_6 }

// tracer is the rasterx.Scanner that keeps the flattened edges instead of drawing them.
type tracer struct {
	rasterx.Scanner // nil: the filler and stroker call only the methods below
	at              fixed.Point26_6
	edges           []edge
}

func (t *tracer) SetBounds(int, int)      {}
func (t *tracer) SetWinding(bool)         {}
func (t *tracer) Clear()                  {}
func (t *tracer) Start(a fixed.Point26_6) { t.at = a }

func (t *tracer) Line(b fixed.Point26_6) {
	t.edges = append(t.edges, edge{t.at, b})
	t.at = b
}

func extent(edges []edge) (box fixed.Rectangle26_6) {
	for i, e := range edges {
		if i == 0 {
			box.Min, box.Max = e.from, e.from
		}
		box.Min.X, box.Min.Y = min(box.Min.X, e.from.X, e.to.X), min(box.Min.Y, e.from.Y, e.to.Y)
		box.Max.X, box.Max.Y = max(box.Max.X, e.from.X, e.to.X), max(box.Max.Y, e.from.Y, e.to.Y)
	}
	return box
}
