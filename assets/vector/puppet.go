package vector

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/srwiley/rasterx"

	"foxling/assets/rig"
)

// Puppet is an SVG file that carries its own animation, so that a new one needs no code.
// Any element may have these attributes, each a list of values that a loop eases through evenly:
//
//	data-x, data-y            a shift
//	data-turn                 degrees, clockwise
//	data-wide, data-tall      a stretch
//	data-show                 0 or 1, held without easing
//
// data-pivot="x y" is the point that turning and stretching are about, in the element's own space.
// data-lag is the share of the loop by which the element is behind.
// data-slot makes an element a place for the caller to paint in, which is told the attribute's value.
type Puppet struct {
	mu     sync.Mutex
	reader reader
}

// NewPuppet reads a file, and names the first fault in any of its parts.
func NewPuppet(svg []byte) (*Puppet, error) {
	var root element
	if err := xml.Unmarshal(svg, &root); err != nil {
		return nil, fmt.Errorf("vector: %w", err)
	}
	p := &Puppet{reader: reader{byID: map[string]*element{}, paths: map[*element]rasterx.Path{}, moving: true}}
	p.reader.index(&root)
	for _, e := range p.reader.byID {
		p.reader.flatten(nil, e, rasterx.Identity, plainStyle)
	}
	return p, p.reader.err
}

// Has reports whether there is an element with that id.
func (p *Puppet) Has(id string) bool { return p.reader.byID[id] != nil }

// Attribute is one of an element's, or "".
func (p *Puppet) Attribute(id, name string) string {
	if !p.Has(id) {
		return ""
	}
	return p.reader.byID[id].attr(name)
}

// Paint draws an element as it is a share of the way through its loop. fill may be nil.
func (p *Puppet) Paint(pen Pen, id string, share float64, fill func(pen Pen, slot string)) {
	if !p.Has(id) {
		return
	}
	p.mu.Lock()
	p.reader.share = share
	shapes := p.reader.flatten(nil, p.reader.byID[id], rasterx.Identity, plainStyle)
	p.mu.Unlock()
	for i, s := range shapes {
		if s.slot == "" {
			pen.Draw(&Part{shapes[i : i+1]})
		} else if fill != nil {
			inner := pen
			inner.place = pen.place.Mult(s.place)
			fill(inner, s.slot)
		}
	}
}

// motion is how an element has moved by now, and whether it shows.
func (r *reader) motion(e *element) (m rasterx.Matrix2D, shows bool) {
	share := rig.Fraction(r.share - r.number(e, "data-lag", 0))
	at := func(name string, rest float64) float64 {
		keys := r.numbers(e, name)
		if len(keys) == 0 {
			return rest
		}
		whole, part := math.Modf(share * float64(len(keys)))
		from, to := keys[int(whole)%len(keys)], keys[(int(whole)+1)%len(keys)]
		if name == "data-show" {
			return from
		}
		return rig.Mix(from, to, rig.Ease(part))
	}
	pivot := append(r.numbers(e, "data-pivot"), 0, 0)
	m = rasterx.Identity.Translate(pivot[0]+at("data-x", 0), pivot[1]+at("data-y", 0)).Rotate(radians(at("data-turn", 0)))
	return m.Scale(at("data-wide", 1), at("data-tall", 1)).Translate(-pivot[0], -pivot[1]), at("data-show", 1) != 0
}

func (r *reader) numbers(e *element, name string) (all []float64) {
	for text := range strings.FieldsSeq(e.attr(name)) {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil {
			r.fail("bad number in "+name, text)
		}
		all = append(all, n)
	}
	return all
}
