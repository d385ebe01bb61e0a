package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Style is how a passage is set.
type Style struct {
	Size  float32 // the largest
	Ink   color.Color
	Bold  bool
	Left  bool // its lines start at its left side, and are not centred
	Tight bool // its lines are closer than the font would have them
}

// Passage is plain text that wraps, and then shrinks, to stay in its room. Its words are never cut.
type Passage struct {
	// Lines is what to place. It centres the lines in itself, so with no size they lie about its position.
	Lines *fyne.Container

	kit           *Kit
	style         Style
	width, height float32
	words         string
}

// Passage returns an empty one. A height of 0 is no limit.
func (k *Kit) Passage(style Style, width, height float32) *Passage {
	return &Passage{Lines: container.New(stacked{}), kit: k, style: style, width: width, height: height}
}

// Paragraph returns centred lines of at most a width.
func (k *Kit) Paragraph(words string, size, width float32, ink color.Color) *fyne.Container {
	return k.Within(words, size, width, 0, ink)
}

// Within is a Paragraph that is made smaller until it also fits a height.
func (k *Kit) Within(words string, size, width, height float32, ink color.Color) *fyne.Container {
	return k.Passage(Style{Size: size, Ink: ink}, width, height).Set(words)
}

// Set changes the words, and returns Lines. Setting the same again costs nothing.
func (p *Passage) Set(words string) *fyne.Container { return p.SetIn(p.style.Ink, words) }

// SetIn is Set with another ink.
func (p *Passage) SetIn(ink color.Color, words string) *fyne.Container {
	const least, tightLeading = 6, 1.2
	if words == p.words && ink == p.style.Ink {
		return p.Lines
	}
	p.words, p.style.Ink, p.Lines.Objects = words, ink, nil
	font := fyne.TextStyle{Bold: p.style.Bold}
	box := p.kit.lineBox(font, p.style.Size, p.width)
	if box.Height, box.Least = float64(p.height), least; p.style.Tight {
		box.Measure = func(line string, size float64) (float64, float64) {
			return float64(p.kit.Width(line, float32(size), font)), tightLeading * size
		}
	}
	lines, size := box.Lines(words)
	var layout stacked
	for _, line := range lines {
		t := &canvas.Text{Text: line, TextSize: float32(size) * p.kit.Zoom, Color: ink, TextStyle: font}
		if !p.style.Left {
			Centred(t)
		}
		width, height := box.Measure(line, size)
		layout.heights = append(layout.heights, float32(height)*p.kit.Zoom)
		layout.size = fyne.NewSize(max(layout.size.Width, float32(width)*p.kit.Zoom), layout.size.Height+float32(height)*p.kit.Zoom)
		p.Lines.Objects = append(p.Lines.Objects, t)
	}
	p.Lines.Layout = layout
	p.Lines.Refresh()
	return p.Lines
}

// stacked lays out lines that were measured once.
type stacked struct {
	heights []float32
	size    fyne.Size
}

func (s stacked) MinSize([]fyne.CanvasObject) fyne.Size { return s.size }

func (s stacked) Layout(lines []fyne.CanvasObject, room fyne.Size) {
	y := (room.Height - s.size.Height) / 2
	for i, line := range lines {
		tall := max(line.MinSize().Height, s.heights[i]) // Fyne centres a line only in a box that holds it
		put(line, 0, y+(s.heights[i]-tall)/2, room.Width, tall)
		y += s.heights[i]
	}
}
