// Package scaled makes widgets at a window's own zoom, from measures in the design's units.
// Fyne has only one scale for all windows, and draws jagged plates below 1.
package scaled

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/widgets"
)

// Maker has the functions of package widgets that take measures.
type Maker struct {
	Easel *widgets.Easel
	Zoom  float32
}

// New returns a maker for a window.
func New(c fyne.Canvas, zoom float32) Maker { return Maker{widgets.NewZoomedEasel(c, zoom), zoom} }

// Text is widgets.Text.
func (m Maker) Text(words string, size float32, c color.Color) *canvas.Text {
	return widgets.Text(words, size*m.Zoom, c)
}

// Bold is widgets.Bold.
func (m Maker) Bold(words string, size float32, c color.Color) *canvas.Text {
	return widgets.Bold(words, size*m.Zoom, c)
}

// Fit is widgets.Fit.
func (m Maker) Fit(t *canvas.Text, words string, size, width float32) {
	widgets.Fit(t, words, size*m.Zoom, width*m.Zoom)
}

// Line is Text that has been Fit to a width.
func (m Maker) Line(words string, size, width float32, c color.Color) *canvas.Text {
	t := m.Text("", 0, c)
	m.Fit(t, words, size, width)
	return t
}

// BoldLine is Bold that has been Fit to a width.
func (m Maker) BoldLine(words string, size, width float32, c color.Color) *canvas.Text {
	t := m.Bold("", 0, c)
	m.Fit(t, words, size, width)
	return t
}

// Within is a Paragraph of at most a size, made smaller until it fits a box. Its words are never cut.
func (m Maker) Within(words string, size, width, height float32, c color.Color) *fyne.Container {
	const least = 6
	for ; ; size-- {
		if lines := m.Paragraph(words, size, width, c); size <= least || lines.MinSize().Height <= height*m.Zoom {
			return lines
		}
	}
}

// Paragraph is widgets.Paragraph.
func (m Maker) Paragraph(words string, size, width float32, c color.Color) *fyne.Container {
	return widgets.Paragraph(words, size*m.Zoom, width*m.Zoom, c)
}

// Column is widgets.Column.
func (m Maker) Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return widgets.Column(gap*m.Zoom, objects...)
}

// Row is widgets.Row.
func (m Maker) Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return widgets.Row(gap*m.Zoom, objects...)
}

// Inset is widgets.Inset.
func (m Maker) Inset(x, y float32, o fyne.CanvasObject) *fyne.Container {
	return widgets.Inset(x*m.Zoom, y*m.Zoom, o)
}

// Sized is widgets.Sized.
func (m Maker) Sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return widgets.Sized(width*m.Zoom, height*m.Zoom, o)
}

// Put is widgets.Put.
func (m Maker) Put(o fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
	return widgets.Put(o, x*m.Zoom, y*m.Zoom, width*m.Zoom, height*m.Zoom)
}

// Centre is widgets.Centre.
func (m Maker) Centre(o fyne.CanvasObject, x, y float32) fyne.CanvasObject {
	return widgets.Centre(o, x*m.Zoom, y*m.Zoom)
}

// Plate is widgets.Plate.
func (m Maker) Plate(fill color.Color, radius float32) *canvas.Rectangle {
	return widgets.Plate(fill, radius*m.Zoom)
}

// Card is widgets.Card.
func (m Maker) Card(radius float32) *canvas.Rectangle {
	return widgets.Card(radius * m.Zoom)
}

// Grid sets objects in equal cells.
func (m Maker) Grid(columns int, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid{columns, 4 * m.Zoom}, objects...)
}

type grid struct {
	columns int
	gap     float32
}

func (g grid) rows(objects []fyne.CanvasObject) int {
	return (len(objects) + g.columns - 1) / g.columns
}

func (g grid) MinSize(objects []fyne.CanvasObject) (cell fyne.Size) {
	for _, o := range objects {
		cell = cell.Max(o.MinSize())
	}
	return fyne.NewSize((cell.Width+g.gap)*float32(g.columns)-g.gap, (cell.Height+g.gap)*float32(g.rows(objects))-g.gap)
}

func (g grid) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	across, down := (room.Width+g.gap)/float32(g.columns), (room.Height+g.gap)/float32(g.rows(objects))
	for i, o := range objects {
		widgets.Put(o, across*float32(i%g.columns), down*float32(i/g.columns), across-g.gap, down-g.gap)
	}
}
