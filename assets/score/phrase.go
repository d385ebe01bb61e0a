package score

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const mostWords = 10000 // in one line, once it is written out

var (
	phraseName = regexp.MustCompile(`^\$\w+$`)
	phraseUse  = regexp.MustCompile(`^(\$\w+)([+-]\d{1,2})?$`)
	brackets   = strings.NewReplacer("(", " ( ", ")", " ) ", "*", " *", "|", " | ")
)

// word is a note, chord, rest, hold or bar line.
type word struct {
	text      string
	transpose float64 // semitones
}

// expand writes out the phrases, groups and repeats of a line.
func expand(fields []string, phrases map[string][]word) ([]word, error) {
	var words []word
	var groups []int // where each open group starts
	last := 0        // where the thing that a repeat would copy starts
	for _, text := range strings.Fields(brackets.Replace(strings.Join(fields, " "))) {
		var more []word
		var err error
		switch text[0] {
		case '(':
			last, groups = len(words), append(groups, len(words))
		case ')':
			if len(groups) == 0 {
				return nil, errors.New("a ) has no (")
			}
			last, groups = groups[len(groups)-1], groups[:len(groups)-1]
		case '*':
			more, err = repeat(text, words[last:])
		case '$':
			last = len(words)
			more, err = quote(text, phrases)
		default:
			last, more = len(words), []word{{text: text}}
		}
		if err != nil {
			return nil, err
		}
		if words = append(words, more...); len(words) > mostWords {
			return nil, fmt.Errorf("the line has more than %d notes", mostWords)
		}
	}
	if len(groups) > 0 {
		return nil, errors.New("a ( has no )")
	}
	return words, nil
}

// repeat gives the further copies that a mark such as *4 asks for.
func repeat(mark string, words []word) ([]word, error) {
	times, err := strconv.Atoi(mark[1:])
	if err != nil || times < 1 || times > 128 || len(words) == 0 {
		return nil, fmt.Errorf("%q: a repeat follows a note, group or phrase and counts from 1 to 128", mark)
	}
	return slices.Repeat(words, times-1), nil
}

// quote gives the words of a use such as $tune or $tune+5.
func quote(use string, phrases map[string][]word) ([]word, error) {
	m := phraseUse.FindStringSubmatch(use)
	if m == nil || phrases[m[1]] == nil {
		return nil, fmt.Errorf("unknown phrase %q", use)
	}
	semitones, _ := strconv.Atoi(m[2]) // Absent means 0.
	words := slices.Clone(phrases[m[1]])
	for i := range words {
		words[i].transpose += float64(semitones)
	}
	return words, nil
}
