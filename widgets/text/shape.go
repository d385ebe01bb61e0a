// Package text fits words into their room, and shapes them for pictures that Fyne does not draw: a game's stage and a photo.
// Letters that the toy's fonts lack come from the system's. It is safe for several goroutines.
package text

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"foxling/assets/lang"
)

// Line is shaped text. Its measures are in ems, from the start of its baseline.
type Line struct {
	Glyphs []Glyph
	Width  float64
}

// Glyph is a shape in its place on a line.
type Glyph struct {
	Shape Shape
	X, Y  float64
}

// Shape is one drawing of a font. It can be the key of a map.
type Shape struct {
	face *font.Face
	id   font.GID
}

const (
	em        = 1000 // the size at which all text is shaped
	keptLines = 512
)

type lineKey struct {
	words, language string
	mono            bool
}

// shaper is all that shaping shares. Faces keep caches of their own, so they too are used under its lock.
var shaper = struct {
	sync.Mutex
	lines     map[lineKey]Line
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}{lines: map[lineKey]Line{}}

// Set shapes one line in the bold sans, or else in the monospace. The caller must not change it.
func Set(words string, mono bool) Line {
	shaper.Lock()
	defer shaper.Unlock()
	key := lineKey{words, lang.Current().Tag, mono}
	line, known := shaper.lines[key]
	if !known && words != "" {
		if len(shaper.lines) >= keptLines {
			clear(shaper.lines)
		}
		for _, part := range partsOf(words) {
			line.add([]rune(part.text), part.direction, typeface{mono})
		}
		shaper.lines[key] = line
	}
	return line
}

// add shapes more text at the right of the line.
func (line *Line) add(letters []rune, direction di.Direction, fonts typeface) {
	var runs []shaping.Output
	for _, run := range shaper.segmenter.Split(shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(em), Direction: direction}, fonts) {
		runs = append(runs, shaper.harfbuzz.Shape(run))
	}
	// The wrapper is what puts right-to-left runs in their order.
	shaper.wrapper.Prepare(shaping.WrapConfig{Direction: direction, DisableTrailingWhitespaceTrim: true}, letters, shaping.NewSliceIterator(runs))
	ordered, _ := shaper.wrapper.WrapNextLine(math.MaxInt32)
	slices.SortFunc(ordered.Line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	ems := func(v fixed.Int26_6) float64 { return float64(v) / 64 / em }
	for _, run := range ordered.Line {
		for _, g := range run.Glyphs {
			line.Glyphs = append(line.Glyphs, Glyph{Shape{run.Face, g.GlyphID}, line.Width + ems(g.XOffset), -ems(g.YOffset)})
			line.Width += ems(g.Advance)
		}
	}
}

// Render draws a shape at so many pixels to the em, about its origin. An emoji keeps its own colours.
func (s Shape) Render(pixels int, ink color.Color) *image.RGBA {
	shaper.Lock()
	defer shaper.Unlock()
	extents, _ := s.face.GlyphExtents(s.id) // empty for a space
	scaled := func(v float32) fixed.Int26_6 { return fixed.Int26_6(64 * v * float32(pixels) / float32(s.face.Upem())) }
	g := shaping.Glyph{
		GlyphID: s.id, XBearing: scaled(extents.XBearing), YBearing: scaled(extents.YBearing), Width: scaled(extents.Width), Height: scaled(extents.Height),
	}
	box := image.Rect(g.XBearing.Floor(), -g.YBearing.Ceil(), (g.XBearing + g.Width).Ceil(), -(g.YBearing + g.Height).Floor()).Inset(-1)
	img := image.NewRGBA(box.Sub(box.Min))
	pen := render.Renderer{FontSize: float32(pixels), Color: ink}
	pen.DrawShapedRunAt(shaping.Output{Face: s.face, Glyphs: []shaping.Glyph{g}}, img, -box.Min.X, -box.Min.Y)
	img.Rect = box
	return img
}
