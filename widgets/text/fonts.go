package text

import (
	"bytes"
	"io"
	"log"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"foxling/assets/lang"
)

var boldFont, monoFont, emojiFont = parsed(theme.DefaultTextBoldFont), parsed(theme.DefaultTextMonospaceFont), parsed(theme.DefaultEmojiFont)

// parsed reads one of Fyne's fonts when it is first needed.
func parsed(file func() fyne.Resource) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		if file() == nil { // a build without emoji
			return &font.Face{Font: &font.Font{}}
		}
		face, err := font.ParseTTF(bytes.NewReader(file().Content()))
		if err != nil {
			panic(err) // the fonts are part of Fyne
		}
		return face
	})
}

var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts("") // without them a rare letter is a box, as it is in the toy
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBold}})
	return fonts
})

// typeface chooses the font for each letter.
type typeface struct{ mono bool }

// ResolveFace implements shaping.Fontmap.
func (t typeface) ResolveFace(letter rune) *font.Face {
	own := []func() *font.Face{monoFont, boldFont, emojiFont}
	if !t.mono {
		own = own[1:]
	}
	for _, face := range own {
		if face().Cmap == nil {
			continue
		}
		if _, has := face().NominalGlyph(letter); has {
			return face()
		}
	}
	script := language.LookupScript(letter)
	if native := lang.Current().Letter; native != "" && (script == language.Han || !script.Strong()) {
		script = language.LookupScript([]rune(native)[0]) // Chinese and Japanese draw the same character differently
	}
	systemFonts().SetScript(script)
	if face := systemFonts().ResolveFace(letter); face != nil {
		return face
	}
	return own[0]()
}
