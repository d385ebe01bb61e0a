package goblins

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/app/games/typeset"
	"foxling/widgets"
)

// smallestType is the least that is still easy to read.
const smallestType = 10

// passage is a message that wraps, and then shrinks, to stay in its box. It is laid out only when it changes.
type passage struct {
	*fyne.Container
	maker maker
	box   typeset.Box
	style fyne.TextStyle
	align fyne.TextAlign
	ink   color.Color
	words string
}

// passage is an empty one of plain lines, centred on x, y.
func (k maker) passage(size float32, ink color.Color, x, y, width, height float32) *passage {
	p := &passage{Container: widgets.Loose(), maker: k, ink: ink, align: fyne.TextAlignCenter,
		box: typeset.Box{Width: float64(width), Height: float64(height), Size: float64(size), Least: smallestType}}
	k.move(p.Container, x, y)
	return p
}

func (p *passage) bold() *passage { p.style.Bold = true; return p }

// flushLeft has the lines start at x.
func (p *passage) flushLeft() *passage { p.align = fyne.TextAlignLeading; return p }

// set returns what to put in a container.
func (p *passage) set(words string) *fyne.Container { return p.setIn(p.ink, words) }

func (p *passage) setIn(ink color.Color, words string) *fyne.Container {
	if words == p.words && ink == p.ink {
		return p.Container
	}
	p.words, p.ink, p.Objects = words, ink, nil
	lines, size := p.box.Fill(words, func(line string, size float64) float64 { return float64(widthOf(line, float32(size), p.style)) })
	for i, line := range lines {
		y := typeset.Leading * size * (float64(i) - float64(len(lines)-1)/2)
		text := &canvas.Text{Text: line, TextSize: float32(size) * p.maker.zoom, Color: ink, TextStyle: p.style, Alignment: p.align}
		p.Objects = append(p.Objects, p.maker.put(text, 0, float32(y-size), 0, float32(2*size)))
	}
	p.Refresh()
	return p.Container
}

func widthOf(line string, size float32, style fyne.TextStyle) float32 {
	return fyne.MeasureText(line, size, style).Width
}

// hint is the strip under the status bar, which is as high as its lines need.
type hint struct {
	*passage
	strip *widgets.Sprite
}

const hintTop = 49

func (h hint) set(words string) {
	height := 10 + 12*float32(min(len(h.passage.set(words).Objects), 2))
	h.strip.SetPicture(lozenge{widgets.Faded(nightfall, 0.72), hintWidth, float64(height)})
	h.maker.move(h.Container, hintX, hintTop+height/2)
}
