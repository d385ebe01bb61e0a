package lang

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// literal is a string in the product's source.
type literal struct {
	text, place string
	said        bool // it is the whole id in a call of Say or Count
}

func literals(t *testing.T) (all []literal) {
	const root = "../.."
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		file := token.NewFileSet().AddFile(path, -1, len(source))
		s.Init(file, source, nil, 0)
		for at, kind, text := s.Scan(); kind != token.EOF; at, kind, text = s.Scan() {
			if kind == token.STRING {
				before, after := string(source[:file.Offset(at)]), source[file.Offset(at)+len(text)]
				called := strings.HasSuffix(before, "lang.Say(") || strings.HasSuffix(before, "lang.Count(")
				all = append(all, literal{text[1 : len(text)-1], path, called && (after == ',' || after == ')')})
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestNoMessageIsMissing(t *testing.T) {
	said := slices.DeleteFunc(literals(t), func(l literal) bool { return !l.said })
	if len(said) < 100 {
		t.Fatalf("found only %d calls", len(said))
	}
	for _, l := range said {
		if !Has(l.text) {
			t.Errorf("%s asks for %q", l.place, l.text)
		}
	}
}

// A message is used if the source has its id, or a start of it with a dot in it.
func TestNoMessageIsUnused(t *testing.T) {
	all := literals(t)
	for id := range english().messages() {
		id = strings.TrimSuffix(id, padSuffix)
		if !slices.ContainsFunc(all, func(l literal) bool {
			return l.text == id || strings.Contains(l.text, ".") && strings.HasPrefix(id, strings.TrimSuffix(l.text, ".")+".")
		}) {
			t.Errorf("nothing says %q", id)
		}
	}
}

func TestAPadsWordingStandsInOnlyWhileAPadIsInUse(t *testing.T) {
	for id := range english().messages() {
		if plain, ok := strings.CutSuffix(id, padSuffix); ok && !Has(plain) {
			t.Errorf("%q stands in for nothing", id)
		}
	}
	keys, title := Say("toy.egg.hint"), Say("toy.egg.title")
	WordForPad(true)
	if got := Say("toy.egg.hint"); got != "Press A to hatch the egg" || Say("toy.egg.title") != title {
		t.Errorf("with a pad: %q, %q", got, Say("toy.egg.title"))
	}
	if WordForPad(false); Say("toy.egg.hint") != keys {
		t.Error("the pad's wording stayed")
	}
}

func TestACountTakesItsPluralAndANameStaysPlainText(t *testing.T) {
	if one, two := Count("age.days", 1), Count("age.days", 2); one != "1 day old" || two != "2 days old" {
		t.Errorf("got %q and %q", one, two)
	}
	const name = "<b>{{.Count}} %s"
	if got := Say("toy.farewell", With{"Name": name}); got != "Goodbye, "+name {
		t.Errorf("got %q", got)
	}
}
