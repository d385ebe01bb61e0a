package widgets

import (
	"image/color"
	"strings"

	"foxling/widgets/text"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/rivo/uniseg"
)

// Text returns one line of plain text.
func Text(words string, size float32, c color.Color) *canvas.Text {
	return &canvas.Text{Text: words, TextSize: size, Color: c}
}

// Bold returns one line of plain text in bold.
func Bold(words string, size float32, c color.Color) *canvas.Text {
	t := Text(words, size, c)
	t.TextStyle.Bold = true
	return t
}

// Centred aligns text to the middle of its box.
func Centred(t *canvas.Text) *canvas.Text {
	t.Alignment = fyne.TextAlignCenter
	return t
}

// SetText changes a text, and repaints only if that is a change.
func SetText(t *canvas.Text, words string) {
	if t.Text != words {
		t.Text = words
		t.Refresh()
	}
}

// SmallestText is the least size that is still easy to read, in units.
const SmallestText = 10

// Fit sets a text so that it is no wider than width: at size if it can be,
// else smaller, and at last cut short between two characters.
func Fit(t *canvas.Text, words string, size, width float32) {
	fits := func(s string) bool { return fyne.MeasureText(s, size, t.TextStyle).Width <= width }
	for least := min(SmallestText, 0.8*size); size > least && !fits(words); {
		size--
	}
	if !fits(words) {
		cut := ""
		for g := uniseg.NewGraphemes(words); g.Next() && fits(cut+g.Str()+"…"); {
			cut += g.Str()
		}
		words = cut + "…"
	}
	t.Text, t.TextSize = words, size
	t.Refresh()
}

// FitTwoLines is Fit with a second line to run on to, for a name that must be seen whole.
func FitTwoLines(first, second *canvas.Text, words string, size, width float32) {
	lines := []string{words, ""}
	if fyne.MeasureText(words, 0.8*size, first.TextStyle).Width > width {
		size *= 0.75
		lines = append(wrap(words, size, width, first.TextStyle), "")
		if len(lines) > 3 { // its spaces fall badly, so break it in the middle
			half, rest := "", words
			for range (uniseg.GraphemeClusterCount(words) + 1) / 2 {
				var character string
				character, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
				half += character
			}
			lines = []string{half, rest}
		}
	}
	Fit(first, lines[0], size, width)
	Fit(second, lines[1], size, width)
}

// Paragraph returns plain text broken into centred lines of at most width.
func Paragraph(words string, size, width float32, c color.Color) *fyne.Container {
	lines := Column(0)
	widthOf := func(line string) float64 { return float64(fyne.MeasureText(line, size, fyne.TextStyle{}).Width) }
	for part := range strings.Lines(words) {
		for _, line := range text.WrapWell(strings.TrimSuffix(part, "\n"), float64(width), 0, widthOf) {
			lines.Add(Centred(Text(line, size, c)))
		}
	}
	return lines
}

func wrap(words string, size, width float32, style fyne.TextStyle) []string {
	return text.Wrap(words, func(line string) bool { return fyne.MeasureText(line, size, style).Width <= width })
}
