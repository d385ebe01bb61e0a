package vector

import (
	"strconv"
	"strings"
)

// style is what an element inherits. A group's opacity applies to each shape
// by itself, so shapes that overlap in a faded group show through each other.
type style struct {
	fill, stroke                        *paint // nil for none
	opacity, fillOpacity, strokeOpacity float64
	strokeWidth                         float64
}

var plainStyle = style{fill: flat(0), opacity: 1, fillOpacity: 1, strokeOpacity: 1, strokeWidth: 1}

// paint is a gradient; one of a single stop is a flat colour.
type paint struct {
	stops          []stop
	radial         bool
	inUserSpace    bool    // else the points are fractions of the shape's box
	x1, y1, x2, y2 float64 // from and to; a radial one runs from its centre to its rim
}

type stop struct {
	at, opacity float64
	rgb         uint32
}

func flat(rgb uint32) *paint { return &paint{stops: []stop{{opacity: 1, rgb: rgb}}} }

func (r *reader) style(e *element, s style) style {
	s.fill = r.paint(e.attr("fill"), s.fill)
	s.stroke = r.paint(e.attr("stroke"), s.stroke)
	s.opacity *= r.number(e, "opacity", 1)
	s.fillOpacity = r.number(e, "fill-opacity", s.fillOpacity)
	s.strokeOpacity = r.number(e, "stroke-opacity", s.strokeOpacity)
	s.strokeWidth = r.number(e, "stroke-width", s.strokeWidth)
	return s
}

func (r *reader) paint(text string, inherited *paint) *paint {
	switch {
	case text == "":
		return inherited
	case text == "none":
		return nil
	case strings.HasPrefix(text, "url("):
		return r.gradient(strings.TrimSuffix(text[len("url("):], ")"))
	}
	return flat(r.colour(text))
}

func (r *reader) colour(text string) uint32 {
	hex := strings.TrimPrefix(text, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	rgb, err := strconv.ParseUint(hex, 16, 24)
	if err != nil || len(hex) != 6 {
		r.fail("bad colour", text)
	}
	return uint32(rgb)
}

func (r *reader) gradient(href string) *paint {
	e := r.referent(href)
	if e == nil {
		return nil
	}
	g := &paint{radial: e.XMLName.Local == "radialGradient", inUserSpace: e.attr("gradientUnits") == "userSpaceOnUse"}
	if g.radial {
		g.x1, g.y1 = r.number(e, "cx", 0.5), r.number(e, "cy", 0.5)
		g.x2, g.y2 = g.x1+r.number(e, "r", 0.5), g.y1
	} else {
		g.x1, g.y1 = r.number(e, "x1", 0), r.number(e, "y1", 0)
		g.x2, g.y2 = r.number(e, "x2", 1), r.number(e, "y2", 0)
	}
	for _, s := range e.Children {
		g.stops = append(g.stops, stop{r.number(s, "offset", 0), r.number(s, "stop-opacity", 1), r.colour(s.attr("stop-color"))})
	}
	if len(g.stops) == 0 {
		r.fail("gradient without stops", href)
		return nil
	}
	return g
}
