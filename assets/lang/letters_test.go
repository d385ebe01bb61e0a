package lang

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"
)

// A letter that the fonts lack is borrowed from the system, which may not have it either.
func TestTheGamesOwnWordsNeedNoSystemFont(t *testing.T) {
	letters := map[rune]string{}
	note := func(text, place string) {
		for _, letter := range text {
			if letter > '~' {
				letters[letter] = place
			}
		}
	}
	for _, l := range Languages() {
		if l.Letter != "" {
			continue
		}
		note(fmt.Sprint(l.Name, l.Foxes, l.WildFoxes, l.Monsters, l.Challengers, l.Clock), l.Tag)
		for id, message := range l.messages() {
			note(message.One+message.Few+message.Many+message.Other, l.Tag+" "+id)
		}
	}
	for _, l := range literals(t) {
		note(l.text, l.place)
	}
	if letters['…'] == "" {
		t.Fatalf("found only %v", letters)
	}
	for _, file := range []fyne.Resource{theme.DefaultTextFont(), theme.DefaultTextBoldFont(), theme.DefaultTextMonospaceFont()} {
		font, err := sfnt.Parse(file.Content())
		if err != nil {
			t.Fatal(err)
		}
		for letter, place := range letters {
			if glyph, _ := font.GlyphIndex(nil, letter); glyph == 0 {
				t.Errorf("%s lacks %q, which %s uses", file.Name(), letter, place)
			}
		}
	}
}
