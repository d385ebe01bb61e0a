package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Wrap breaks words into lines that fit: where Unicode allows it, and inside a word too long for a line.
func Wrap(words string, lineFits func(string) bool) []string {
	fits := func(s string) bool { return lineFits(strings.TrimSpace(s)) }
	var lines []string
	line := ""
	endLine := func() { lines, line = append(lines, strings.TrimSpace(line)), "" }
	for state := -1; words != ""; {
		var word string
		var mustBreak bool
		word, words, mustBreak, state = uniseg.FirstLineSegmentInString(words, state)
		for last, _ := utf8.DecodeLastRuneInString(word); words != "" && unicode.Is(unicode.Hangul, last); last, _ = utf8.DecodeLastRuneInString(word) {
			var syllable string // Unicode allows a break between them, but Korean print keeps a word whole
			syllable, words, mustBreak, state = uniseg.FirstLineSegmentInString(words, state)
			word += syllable
		}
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

// wrapWell is Wrap between phrases, with no scrap for a last line. It gives that
// up only where it would take more lines than both Wrap and the room that there is.
func wrapWell(words string, width float64, room int, widthOf func(string) float64) []string {
	within := func(width float64) func(string) bool {
		return func(line string) bool { return widthOf(strings.TrimSpace(line)) <= width }
	}
	if within(width)(words) {
		return []string{words}
	}
	phrases := phrasesOf(words, within(width))
	lines, plain := linesOf(phrases, within(width)), Wrap(words, within(width))
	if len(lines) > max(room, len(plain)) || slices.ContainsFunc(lines, func(line string) bool { return !within(width)(line) }) {
		return plain
	}
	for _, share := range []float64{0.6, 0.7, 0.8, 0.9} {
		if even := linesOf(phrases, within(share*width)); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

// segments parts words wherever Unicode allows a line to end.
func segments(words string) (all []string) {
	for state := -1; words != ""; {
		var piece string
		piece, words, _, state = uniseg.FirstLineSegmentInString(words, state)
		all = append(all, piece)
	}
	return all
}

// phrasesOf parts words where a line ends well. Unicode would allow it inside
// any word of Chinese, Japanese or Korean, which is only for a phrase that does not fit.
func phrasesOf(words string, fits func(string) bool) (phrases []string) {
	var pieces []string
	all := segments(words)
	for i, piece := range all {
		if pieces = append(pieces, piece); i+1 < len(all) && !partsWell(piece, all[i+1]) {
			continue
		}
		if whole := strings.Join(pieces, ""); fits(whole) {
			pieces = []string{whole}
		}
		phrases, pieces = append(phrases, pieces...), nil
	}
	return phrases
}

// partsWell holds at a space, at punctuation, and after the hiragana that end a Japanese word.
// A figure stays with its unit.
func partsWell(before, after string) bool {
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " ")); unicode.IsDigit(last) {
		return false
	}
	end, _ := utf8.DecodeLastRuneInString(before)
	start, _ := utf8.DecodeRuneInString(after)
	return unicode.In(end, unicode.White_Space, unicode.Punct) || unicode.Is(unicode.Ps, start) ||
		unicode.Is(unicode.Hiragana, end) && !unicode.Is(unicode.Hiragana, start)
}

func linesOf(phrases []string, fits func(string) bool) (lines []string) {
	line := ""
	for _, phrase := range phrases {
		if line != "" && !fits(line+phrase) {
			lines, line = append(lines, strings.TrimSpace(line)), ""
		}
		line += phrase
	}
	return append(lines, strings.TrimSpace(line))
}
