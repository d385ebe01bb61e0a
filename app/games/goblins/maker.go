package goblins

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
)

// maker makes widgets at the window's zoom, from measures in the 960×600 design.
type maker struct {
	easel *widgets.Easel
	zoom  float32
}

func (k maker) put(o fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
	return widgets.Put(o, x*k.zoom, y*k.zoom, width*k.zoom, height*k.zoom)
}

func (k maker) move(o fyne.CanvasObject, x, y float32) { o.Move(fyne.NewPos(x*k.zoom, y*k.zoom)) }

func (k maker) sprite(p vector.Picture, x, y float32) *widgets.Sprite {
	s := widgets.NewSprite(k.easel, p)
	k.move(s, x, y)
	return s
}

func (k maker) plate(fill color.Color, x, y, width, height, radius float32) *canvas.Rectangle {
	r := widgets.Plate(fill, radius*k.zoom)
	k.put(r, x, y, width, height)
	return r
}

func (k maker) card(x, y, width, height float32) *canvas.Rectangle {
	r := widgets.Card(16 * k.zoom)
	k.put(r, x, y, width, height)
	return r
}

// text is a bold line that starts at x, with its middle at y.
func (k maker) text(words string, size float32, c color.Color, x, y float32) *canvas.Text {
	t := widgets.Bold(words, size*k.zoom, c)
	k.put(t, x, y-size, 0, 2*size)
	return t
}

func (k maker) plain(words string, size float32, c color.Color, x, y float32) *canvas.Text {
	t := k.text(words, size, c, x, y)
	t.TextStyle.Bold = false
	return t
}

// fit sets a line's words, smaller than size if the width needs it.
func (k maker) fit(t *canvas.Text, words string, size, width float32) *canvas.Text {
	if t.Text != words {
		widgets.Fit(t, words, size*k.zoom, width*k.zoom)
	}
	return t
}

// fitFirst sets the first of some wordings that can be read in the width, or else the last.
func (k maker) fitFirst(t *canvas.Text, size, width float32, wordings ...string) {
	for len(wordings) > 1 && widthOf(wordings[0], smallestType, t.TextStyle) > width {
		wordings = wordings[1:]
	}
	k.fit(t, wordings[0], size, width)
}

// heading is a bold line about x, and no wider than width.
func (k maker) heading(words string, size float32, c color.Color, x, y, width float32) *canvas.Text {
	return widgets.Centred(k.fit(k.text("", size, c, x, y), words, size, width))
}

// paragraph is centred lines in a box about x, y.
func (k maker) paragraph(words string, size float32, c color.Color, x, y, width, height float32) fyne.CanvasObject {
	return k.passage(size, c, x, y, width, height).set(words)
}

const pillWidth = 180

func (k maker) pill(label string, fill color.NRGBA, x, y float32, do func()) *widgets.Choice {
	c := widgets.NewChoice(label, fill, k.heading(label, 15, widgets.Paper, 0, 0, pillWidth-20), do)
	k.put(c, x-pillWidth/2, y-18, pillWidth, 36)
	return c
}

func titleOf(w goblins.Words) string { return lang.Say(w.Title, w.With) }
func aboutOf(w goblins.Words) string { return lang.Say(w.About, w.With) }

// explained is a title with what it means, in one line.
func explained(title, about string) string {
	return lang.Say("goblins.explained", lang.With{"Title": title, "About": about})
}

// bar is a meter of HP with its figures on it. Its trough is part of what it lies on.
type bar struct {
	*fyne.Container
	maker         maker
	fill          *widgets.Sprite
	figures       *canvas.Text
	width, height float32
}

func (k maker) bar(x, y, width, height float32) *bar {
	b := &bar{maker: k, width: width, height: height, fill: k.sprite(nil, 0, 0)}
	b.figures = widgets.Centred(k.text("", 0.75*height, widgets.Ink, width/2, height/2))
	b.Container = widgets.Loose(b.fill, b.figures)
	k.move(b.Container, x, y)
	return b
}

func (b *bar) set(figures string, share float32) {
	b.maker.fit(b.figures, figures, 0.75*b.height, b.width-4)
	widgets.SetVisible(b.fill, share > 0)
	b.fill.SetPicture(lozenge{rose, math.Round(float64(b.height + (b.width-b.height)*share)), float64(b.height)})
}

// nameplate shows a name as plain text, on two lines if it needs them.
type nameplate struct {
	*fyne.Container
	maker         maker
	first, second *canvas.Text
	size, width   float32
}

func (k maker) nameplate(size float32, c color.Color, x, y, width float32) *nameplate {
	n := &nameplate{maker: k, size: size, width: width, first: widgets.Centred(widgets.Bold("", 0, c)), second: widgets.Centred(widgets.Bold("", 0, c))}
	n.Container = widgets.Loose(n.first, n.second)
	k.move(n.Container, x, y)
	return n
}

func (n *nameplate) set(name string) {
	widgets.FitTwoLines(n.first, n.second, name, n.size*n.maker.zoom, n.width*n.maker.zoom)
	n.second.Hidden = n.second.Text == ""
	lift := float32(0)
	if n.second.Text != "" {
		lift = 0.44 * n.size
	}
	n.maker.put(n.first, 0, -lift-n.size, 0, 2*n.size)
	n.maker.put(n.second, 0, lift-n.size, 0, 2*n.size)
}
