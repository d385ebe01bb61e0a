package widgets

import (
	"image/color"
	"strings"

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

// smallestText is the least size that is still easy to read, in units.
const smallestText = 10

// Fit sets a text so that it is no wider than width: at size if it can be,
// else smaller, and at last cut short between two characters.
func Fit(t *canvas.Text, words string, size, width float32) {
	fits := func(s string) bool { return fyne.MeasureText(s, size, t.TextStyle).Width <= width }
	for size > smallestText && !fits(words) {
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

// Paragraph returns plain text broken into centred lines of at most width.
func Paragraph(words string, size, width float32, c color.Color) *fyne.Container {
	lines := Column(0)
	for _, line := range wrap(words, size, width) {
		lines.Add(Centred(Text(line, size, c)))
	}
	return lines
}

// wrap breaks where Unicode allows it, and inside a word too long for a line.
func wrap(words string, size, width float32) []string {
	fits := func(s string) bool {
		return fyne.MeasureText(strings.TrimSpace(s), size, fyne.TextStyle{}).Width <= width
	}
	var lines []string
	line := ""
	endLine := func() { lines, line = append(lines, strings.TrimSpace(line)), "" }
	for state := -1; words != ""; {
		var word string
		var mustBreak bool
		word, words, mustBreak, state = uniseg.FirstLineSegmentInString(words, state)
		if line != "" && !fits(line+word) {
			endLine()
		}
		if fits(word) {
			line += word
		} else {
			for g := uniseg.NewGraphemes(word); g.Next(); line += g.Str() {
				if !fits(line + g.Str()) {
					endLine()
				}
			}
		}
		if mustBreak {
			endLine()
		}
	}
	return lines
}
