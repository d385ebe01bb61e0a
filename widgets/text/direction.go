package text

import (
	"strings"

	"github.com/go-text/typesetting/di"
	"golang.org/x/text/unicode/bidi"
)

// Unicode's marks of direction.
const (
	leftToRightMark    = "\u200E"
	rightToLeftIsolate = "\u2067"
	popIsolate         = "\u2069"
)

func rightToLeft(r rune) bool {
	p, _ := bidi.LookupRune(r)
	return p.Class() == bidi.R || p.Class() == bidi.AL
}

func strong(r rune) bool {
	p, _ := bidi.LookupRune(r)
	return p.Class() == bidi.L || rightToLeft(r)
}

// Isolate marks a name for Set, so that one that reads from the right keeps its own figures and
// punctuation, and takes none of the sentence round it.
func Isolate(name string) string {
	if first := strings.IndexFunc(name, strong); first < 0 || first != strings.IndexFunc(name, rightToLeft) {
		return name
	}
	return rightToLeftIsolate + name + popIsolate
}

type part struct {
	text      string
	direction di.Direction
}

// partsOf divides a line at its isolates, which the shaper cannot order. The rest reads
// from the left, as all of Foxling's languages do, whatever its first letter.
func partsOf(line string) (parts []part) {
	for line != "" {
		var sentence, name string
		sentence, line, _ = strings.Cut(line, rightToLeftIsolate)
		name, line, _ = strings.Cut(line, popIsolate)
		if strings.ContainsFunc(sentence, rightToLeft) {
			sentence = leftToRightMark + sentence
		}
		for _, p := range []part{{sentence, di.DirectionLTR}, {name, di.DirectionRTL}} {
			if p.text != "" {
				parts = append(parts, p)
			}
		}
	}
	return parts
}
