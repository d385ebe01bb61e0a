package goblinfight

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/vector"
	"foxling/widgets"
)

// kit makes widgets at the window's zoom, from measures in the 960×600 design.
type kit struct {
	easel *widgets.Easel
	zoom  float32
}

func (k kit) put(o fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
	return widgets.Put(o, x*k.zoom, y*k.zoom, width*k.zoom, height*k.zoom)
}

func (k kit) move(o fyne.CanvasObject, x, y float32) { o.Move(fyne.NewPos(x*k.zoom, y*k.zoom)) }

func (k kit) sprite(p vector.Picture, x, y float32) *widgets.Sprite {
	s := widgets.NewSprite(k.easel, p)
	k.move(s, x, y)
	return s
}

func (k kit) plate(fill color.Color, x, y, width, height, radius float32) *canvas.Rectangle {
	r := widgets.Plate(fill, radius*k.zoom)
	k.put(r, x, y, width, height)
	return r
}

func (k kit) card(x, y, width, height float32) *canvas.Rectangle {
	r := widgets.Card(16 * k.zoom)
	k.put(r, x, y, width, height)
	return r
}

// text is a bold line that starts at x, with its middle at y.
func (k kit) text(words string, size float32, c color.Color, x, y float32) *canvas.Text {
	t := widgets.Bold(words, size*k.zoom, c)
	k.put(t, x, y-size, 0, 2*size)
	return t
}

func (k kit) plain(words string, size float32, c color.Color, x, y float32) *canvas.Text {
	t := k.text(words, size, c, x, y)
	t.TextStyle.Bold = false
	return t
}

func (k kit) pill(label string, fill color.NRGBA, x, y, width float32, do func()) *widgets.Choice {
	c := widgets.NewChoice(label, fill, widgets.Centred(widgets.Bold(label, 15*k.zoom, widgets.Paper)), do)
	k.put(c, x-width/2, y-18, width, 36)
	return c
}

// bar is a meter of HP with its figures on it.
type bar struct {
	*fyne.Container
	kit           kit
	fill          *canvas.Rectangle
	figures       *canvas.Text
	width, height float32
}

func (k kit) bar(x, y, width, height float32) *bar {
	b := &bar{kit: k, width: width, height: height, fill: k.plate(widgets.RGB(0xF7908A), 0, 0, width, height, height/2)}
	b.figures = widgets.Centred(k.text("", 0.75*height, widgets.Ink, width/2, height/2))
	b.Container = widgets.Loose(k.plate(widgets.Cream, 0, 0, width, height, height/2), b.fill, b.figures)
	k.move(b.Container, x, y)
	return b
}

func (b *bar) set(figures string, share float32) {
	widgets.SetText(b.figures, figures)
	widgets.SetVisible(b.fill, share > 0)
	b.kit.put(b.fill, 0, 0, b.height+(b.width-b.height)*share, b.height)
}

// nameplate shows a name as plain text, on two lines if it needs them.
type nameplate struct {
	*fyne.Container
	kit           kit
	first, second *canvas.Text
	size, width   float32
}

func (k kit) nameplate(size float32, c color.Color, x, y, width float32) *nameplate {
	n := &nameplate{kit: k, size: size, width: width, first: widgets.Centred(widgets.Bold("", 0, c)), second: widgets.Centred(widgets.Bold("", 0, c))}
	n.Container = widgets.Loose(n.first, n.second)
	k.move(n.Container, x, y)
	return n
}

func (n *nameplate) set(name string) {
	widgets.FitTwoLines(n.first, n.second, name, n.size*n.kit.zoom, n.width*n.kit.zoom)
	lift := float32(0)
	if n.second.Text != "" {
		lift = 0.44 * n.size
	}
	n.kit.put(n.first, 0, -lift-n.size, 0, 2*n.size)
	n.kit.put(n.second, 0, lift-n.size, 0, 2*n.size)
}
