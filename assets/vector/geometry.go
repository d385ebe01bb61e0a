package vector

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// number reads an attribute, which may be a percentage.
func (r *reader) number(e *element, name string, absent float64) float64 {
	text, percent := strings.CutSuffix(e.attr(name), "%")
	if text == "" {
		return absent
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		r.fail("bad "+name, text)
	}
	if percent {
		return n / 100
	}
	return n
}

func (r *reader) outline(e *element) rasterx.Path {
	n := func(name string) float64 { return r.number(e, name, 0) }
	var path rasterx.Path
	switch tag := e.XMLName.Local; tag {
	case "path":
		return r.compile(e.attr("d"))
	case "polygon":
		return r.compile("M" + e.attr("points") + "Z")
	case "polyline":
		return r.compile("M" + e.attr("points"))
	case "line":
		path.Start(rasterx.ToFixedP(n("x1"), n("y1")))
		path.Line(rasterx.ToFixedP(n("x2"), n("y2")))
	case "circle":
		rasterx.AddCircle(n("cx"), n("cy"), n("r"), &path)
	case "ellipse":
		rasterx.AddEllipse(n("cx"), n("cy"), n("rx"), n("ry"), 0, &path)
	case "rect":
		x, y, rx := n("x"), n("y"), n("rx")
		rasterx.AddRoundRect(x, y, x+n("width"), y+n("height"), rx, r.number(e, "ry", rx), 0, rasterx.RoundGap, &path)
	default:
		r.fail("unsupported element", tag)
	}
	return path
}

func (r *reader) compile(data string) rasterx.Path {
	cursor := oksvg.PathCursor{ErrorMode: oksvg.StrictErrorMode}
	if err := cursor.CompilePath(withShorterRadii(data)); err != nil {
		r.fail("bad path", data)
	}
	return cursor.Path
}

var arcRadii = regexp.MustCompile(`([aA])\s*([\d.]+)[\s,]+([\d.]+)`)

// withShorterRadii takes a billionth off each arc's radii. Of an exact half circle, rasterx takes the
// root of r*r-r*r, which arm64's fused multiplication leaves below zero, and the arc is then lost.
// A radius that is too short it stretches to fit.
func withShorterRadii(data string) string {
	if !strings.ContainsAny(data, "aA") {
		return data
	}
	return arcRadii.ReplaceAllStringFunc(data, func(arc string) string {
		const share = 1 - 1e-9
		parts := arcRadii.FindStringSubmatch(arc)
		rx, _ := strconv.ParseFloat(parts[2], 64)
		ry, _ := strconv.ParseFloat(parts[3], 64)
		return fmt.Sprintf("%s%.12f,%.12f", parts[1], share*rx, share*ry)
	})
}

func (r *reader) transform(list string) rasterx.Matrix2D {
	m := rasterx.Identity
	for step := range strings.SplitSeq(list, ")") {
		name, args, ok := strings.Cut(step, "(")
		if !ok {
			continue
		}
		var v [6]float64
		fields := strings.Fields(strings.ReplaceAll(args, ",", " "))
		for i, field := range fields[:min(len(fields), len(v))] {
			var err error
			if v[i], err = strconv.ParseFloat(field, 64); err != nil {
				r.fail("bad transform", list)
			}
		}
		switch strings.Trim(name, " ,\n\t") {
		case "translate":
			m = m.Translate(v[0], v[1])
		case "scale":
			if len(fields) == 1 {
				v[1] = v[0]
			}
			m = m.Scale(v[0], v[1])
		case "rotate":
			m = m.Translate(v[1], v[2]).Rotate(radians(v[0])).Translate(-v[1], -v[2])
		case "skewX":
			m = m.SkewX(radians(v[0]))
		case "skewY":
			m = m.SkewY(radians(v[0]))
		case "matrix":
			m = m.Mult(rasterx.Matrix2D{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]})
		default:
			r.fail("bad transform", list)
		}
	}
	return m
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }
