package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/widgets/text"
)

// SmallestText is the least size that is still easy to read, in units.
const SmallestText = 10

// Text returns one line of plain text.
func (k *Kit) Text(words string, size float32, ink color.Color) *canvas.Text {
	return &canvas.Text{Text: words, TextSize: size * k.Zoom, Color: ink}
}

// Bold returns one line of plain text in bold.
func (k *Kit) Bold(words string, size float32, ink color.Color) *canvas.Text {
	t := k.Text(words, size, ink)
	t.TextStyle.Bold = true
	return t
}

// Line is Text that has been Fit to a width.
func (k *Kit) Line(words string, size, width float32, ink color.Color) *canvas.Text {
	return k.Fit(k.Text("", size, ink), words, size, width)
}

// BoldLine is Bold that has been Fit to a width.
func (k *Kit) BoldLine(words string, size, width float32, ink color.Color) *canvas.Text {
	return k.Fit(k.Bold("", size, ink), words, size, width)
}

// Centred aligns text to the middle of its box.
func Centred(t *canvas.Text) *canvas.Text {
	t.Alignment = fyne.TextAlignCenter
	return t
}

// Anchor puts a line's middle at y, in a Loose container. By its alignment it starts at x, is centred on it or ends there.
func (k *Kit) Anchor(t *canvas.Text, x, y float32) *canvas.Text {
	put(t, x*k.Zoom, y*k.Zoom-t.TextSize, 0, 2*t.TextSize)
	return t
}

// Width is how wide words are in a style and size.
func (k *Kit) Width(words string, size float32, style fyne.TextStyle) float32 {
	return fyne.MeasureText(words, size*k.Zoom, style).Width / k.Zoom
}

// lineBox is the room for one line, which may shrink only as far as it is easy to read.
func (k *Kit) lineBox(style fyne.TextStyle, size, width float32) text.Box {
	return text.Box{Width: float64(width), Size: float64(size), Least: float64(min(SmallestText, int(0.8*size))), Measure: func(line string, size float64) (float64, float64) {
		measured := fyne.MeasureText(line, float32(size)*k.Zoom, style)
		return float64(measured.Width / k.Zoom), float64(measured.Height / k.Zoom)
	}}
}

// Fit sets a line's words so that it is no wider than width: at size if it can be, else smaller,
// and at last cut short. It repaints only if that is a change.
func (k *Kit) Fit(t *canvas.Text, words string, size, width float32) *canvas.Text {
	words, fitted := k.lineBox(t.TextStyle, size, width).Line(words)
	if size = float32(fitted) * k.Zoom; t.Text != words || t.TextSize != size {
		t.Text, t.TextSize = words, size
		t.Refresh()
	}
	return t
}

// Nameplate is bold words about x, y that must be seen whole. If they do not fit a line at small, they take two of that size.
func (k *Kit) Nameplate(words string, size, small, width float32, ink color.Color, x, y float32) *fyne.Container {
	line := func(words string, size, y float32) *canvas.Text {
		return k.Anchor(Centred(k.BoldLine(words, size, width, ink)), x, y)
	}
	box := k.lineBox(fyne.TextStyle{Bold: true}, small, width)
	box.Least = SmallestText
	first, second := box.Halves(words)
	if second == "" {
		return Loose(line(first, size, y))
	}
	return Loose(line(first, small, y-0.585*small), line(second, small, y+0.585*small))
}
