package app

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"
)

// A letter that the fonts lack is borrowed from the system, which may not have it either.
func TestTheGamesOwnWordsNeedNoSystemFont(t *testing.T) {
	letters := map[rune]string{}
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != ".." && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			for _, letter := range text {
				if kind == token.STRING && letter > '~' {
					letters[letter] = path
				}
			}
		}
		return err
	})
	if err != nil || letters['…'] == "" {
		t.Fatalf("found only %v: %v", letters, err)
	}
	for _, file := range []fyne.Resource{theme.DefaultTextFont(), theme.DefaultTextBoldFont(), theme.DefaultTextMonospaceFont()} {
		font, err := sfnt.Parse(file.Content())
		if err != nil {
			t.Fatal(err)
		}
		for letter, path := range letters {
			if glyph, _ := font.GlyphIndex(nil, letter); glyph == 0 {
				t.Errorf("%s lacks %q, which %s uses", file.Name(), letter, path)
			}
		}
	}
}
