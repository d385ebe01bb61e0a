package vector

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

// Puppet is an SVG file that carries its own animation in data- attributes, so that a new one needs no code.
// docs/making/scenes.md explains them. It never changes once it is read.
type Puppet struct {
	joints map[string]*joint
	poses  []string
}

// joint is an element, with what it uses put in and its attributes read.
type joint struct {
	*element
	tracks   map[string]*track // the data- attributes, without that prefix
	place    rasterx.Matrix2D  // its transform
	part     *Part             // nil for a group
	children []*joint
	offset   [2]float64 // of what a use element uses

	pivot, clip, above []float64
	spans              [][2]float64 // the first and last frames of each time that it shows; none is always
	lag, start, every  float64
	tint               uint32
}

// The attributes that any element may have, without "data-": tracks of numbers, and the rest.
var (
	motions  = []string{"x", "y", "turn", "wide", "tall", "size", "fade", "tinge", "show"}
	settings = []string{"pivot", "clip", "above", "during", "lag", "start", "every", "tint", "slot", "on"}
)

// NewPuppet reads a file, and names the first fault in any of its parts.
func NewPuppet(svg []byte) (*Puppet, error) {
	var root element
	if err := xml.Unmarshal(svg, &root); err != nil {
		return nil, fmt.Errorf("vector: %w", err)
	}
	r := reader{byID: map[string]*element{}, paths: map[*element]rasterx.Path{}, tracks: map[*element]map[string]*track{}}
	r.index(&root)
	p := &Puppet{joints: map[string]*joint{}}
	for id, e := range r.byID {
		p.joints[id] = r.joint(e, plainStyle)
	}
	for _, e := range root.Children {
		if id := e.attr("id"); id != "" && e.XMLName.Local == "g" {
			p.poses = append(p.poses, id)
		}
	}
	return p, r.err
}

// Poses lists the ids of the top-level groups.
func (p *Puppet) Poses() []string { return slices.Clone(p.poses) }

// Has reports whether there is an element with that id.
func (p *Puppet) Has(id string) bool { return p.joints[id] != nil }

// Attribute is one of an element's, or "".
func (p *Puppet) Attribute(id, name string) string {
	if !p.Has(id) {
		return ""
	}
	return p.joints[id].attr(name)
}

// Pose is an element at a moment. It is nil if there is none with that id.
func (p *Puppet) Pose(id string, c Clock) *Node {
	if !p.Has(id) {
		return nil
	}
	return newNode(p.joints[id], nil, c)
}

func (r *reader) joint(e *element, inherited style) *joint {
	j := &joint{element: e, tracks: r.tracksOf(e), place: r.transform(e.attr("transform"))}
	if slices.Contains(r.within, e) {
		r.fail("an element uses itself:", e.attr("id"))
		return j
	}
	r.within = append(r.within, e)
	defer func() { r.within = r.within[:len(r.within)-1] }()
	if j.tracks != nil {
		r.readSettings(j)
	}
	look := r.style(e, inherited)
	switch e.XMLName.Local {
	case "svg", "g":
		for _, child := range e.Children {
			j.children = append(j.children, r.joint(child, look))
		}
	case "use":
		if used := r.referent(e.attr("href")); used != nil {
			j.children, j.offset = []*joint{r.joint(used, look)}, [2]float64{r.number(e, "x", 0), r.number(e, "y", 0)}
		}
	default:
		j.part = &Part{r.leaf(nil, e, rasterx.Identity, look)}
	}
	return j
}

func (r *reader) tracksOf(e *element) map[string]*track {
	if r.tracks[e] != nil {
		return r.tracks[e]
	}
	for _, a := range e.Attrs {
		name, isData := strings.CutPrefix(a.Name.Local, "data-")
		t := parseTrack(onlyIf(a.Value, isData))
		if len(t.keys) == 0 {
			continue
		}
		if r.tracks[e] == nil {
			r.tracks[e] = map[string]*track{}
		}
		r.tracks[e][name] = t
		if err := t.check(IsNumber); err != nil && slices.Contains(motions, name) {
			r.fail(err.Error()+" in "+a.Name.Local, a.Value)
		}
	}
	return r.tracks[e]
}

func onlyIf(text string, kept bool) string {
	if kept {
		return text
	}
	return ""
}

func (r *reader) readSettings(j *joint) {
	e := j.element
	j.pivot, j.clip, j.above = r.numbers(e, "data-pivot", 2), r.numbers(e, "data-clip", 4), r.numbers(e, "data-above", 1)
	j.lag, j.start, j.every = r.number(e, "data-lag", 0), r.number(e, "data-start", 0), r.number(e, "data-every", 0)
	if tint := e.attr("data-tint"); tint != "" {
		j.tint = r.colour(tint)
	}
	for text := range strings.FieldsSeq(e.attr("data-during")) {
		var first, last uint
		if _, err := fmt.Sscanf(text, "%d-%d", &first, &last); err != nil || last < first {
			r.fail("bad frames in data-during", text)
		}
		j.spans = append(j.spans, [2]float64{float64(first), float64(last)})
	}
}

// numbers reads an attribute that has so many. It is nil if the attribute is absent or bad.
func (r *reader) numbers(e *element, name string, count int) (all []float64) {
	for text := range strings.FieldsSeq(e.attr(name)) {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil {
			r.fail("bad number in "+name, text)
		}
		all = append(all, n)
	}
	if all != nil && len(all) != count {
		r.fail(fmt.Sprintf("%s needs %d numbers", name, count), e.attr(name))
		return nil
	}
	return all
}
