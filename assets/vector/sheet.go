// Package vector paints the game's SVG art at any scale.
//
// A Sheet holds named parts, a Pen poses them, and Render turns the result
// into pixels. oksvg reads the path data, but its whole-file drawing cannot
// pose parts, scale strokes or confine work to a shape's own box.
package vector

import (
	"encoding/xml"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/srwiley/rasterx"
)

// Sheet is one or more SVG files whose elements can be drawn by id.
type Sheet struct {
	parts func() map[string]*Part
}

// Part is one element of a sheet, with all that it contains.
type Part struct {
	shapes []shape
}

// shape is an outline with its transform and style resolved.
type shape struct {
	path  rasterx.Path
	place rasterx.Matrix2D
	style
}

// Load returns a sheet that is parsed on first use. Sheets are embedded and
// tested, so a bad one panics.
func Load(svg []byte) *Sheet {
	return &Sheet{sync.OnceValue(func() map[string]*Part { return must(parse(svg)) })}
}

// LoadAll is Load for the files that match some patterns. They share one set of ids.
func LoadAll(files fs.FS, patterns ...string) *Sheet {
	return &Sheet{sync.OnceValue(func() map[string]*Part {
		var svgs [][]byte
		for _, pattern := range patterns {
			for _, name := range must(fs.Glob(files, pattern)) {
				svgs = append(svgs, must(fs.ReadFile(files, name)))
			}
		}
		return must(parse(svgs...))
	})}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Has reports whether there is an element with that id.
func (s *Sheet) Has(id string) bool { return s.parts()[id] != nil }

// Part returns the element with that id, under its own transform but not its
// ancestors'. It panics if there is none.
func (s *Sheet) Part(id string) *Part {
	part, ok := s.parts()[id]
	if !ok {
		panic(fmt.Sprintf("vector: no part %q", id))
	}
	return part
}

type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []*element `xml:",any"`
}

func (e *element) attr(name string) string {
	for _, a := range e.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// reader turns one file into parts, and keeps the first fault that it meets.
type reader struct {
	byID  map[string]*element
	paths map[*element]rasterx.Path
	parts map[string]*Part
	err   error

	tracks map[*element]map[string]*track // of a puppet
	within []*element                     // those of a puppet that are being read
}

func parse(svgs ...[]byte) (map[string]*Part, error) {
	var root element
	for _, svg := range svgs {
		file := new(element)
		if err := xml.Unmarshal(svg, file); err != nil {
			return nil, fmt.Errorf("vector: %w", err)
		}
		root.Children = append(root.Children, file)
	}
	r := reader{byID: map[string]*element{}, paths: map[*element]rasterx.Path{}, parts: map[string]*Part{}}
	r.index(&root)
	r.collect(&root, plainStyle)
	return r.parts, r.err
}

func (r *reader) fail(what, text string) {
	if r.err == nil {
		r.err = fmt.Errorf("vector: %s %q", what, text)
	}
}

func (r *reader) index(e *element) {
	if id := e.attr("id"); id != "" {
		if r.byID[id] != nil {
			r.fail("repeated id", id)
		}
		r.byID[id] = e
	}
	for _, child := range e.Children {
		r.index(child)
	}
}

// collect makes a part of every element that has an id.
func (r *reader) collect(e *element, inherited style) {
	if strings.HasSuffix(e.XMLName.Local, "Gradient") {
		return
	}
	if id := e.attr("id"); id != "" {
		r.parts[id] = &Part{r.flatten(nil, e, rasterx.Identity, inherited)}
	}
	for _, child := range e.Children {
		r.collect(child, r.style(e, inherited))
	}
}

// flatten appends the shapes of e in painting order.
func (r *reader) flatten(shapes []shape, e *element, place rasterx.Matrix2D, inherited style) []shape {
	place = place.Mult(r.transform(e.attr("transform")))
	look := r.style(e, inherited)
	switch e.XMLName.Local {
	case "svg", "g":
		for _, child := range e.Children {
			shapes = r.flatten(shapes, child, place, look)
		}
	case "use":
		if used := r.referent(e.attr("href")); used != nil {
			shapes = r.flatten(shapes, used, place.Translate(r.number(e, "x", 0), r.number(e, "y", 0)), look)
		}
	default:
		shapes = r.leaf(shapes, e, place, look)
	}
	return shapes
}

// leaf appends the shape of an element that holds no others, if it has one.
func (r *reader) leaf(shapes []shape, e *element, place rasterx.Matrix2D, look style) []shape {
	switch e.XMLName.Local {
	case "defs", "title", "desc", "linearGradient", "radialGradient":
		return shapes
	}
	if r.paths[e] == nil {
		r.paths[e] = r.outline(e)
	}
	return append(shapes, shape{path: r.paths[e], place: place, style: look})
}

func (r *reader) referent(href string) *element {
	e := r.byID[strings.TrimPrefix(href, "#")]
	if e == nil {
		r.fail("unknown reference", href)
	}
	return e
}
