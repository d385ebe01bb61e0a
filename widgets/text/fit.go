package text

import (
	"math"
	"strings"

	"github.com/rivo/uniseg"
)

// Measure gives the width of a line in type of a size, and the height from it to the next.
type Measure func(line string, size float64) (width, height float64)

// Box is the room for some words, with the largest and the smallest type that they may be set in.
// Its methods measure much, so keep what they give.
type Box struct {
	Width, Height float64 // a Height of 0 is no limit
	Size, Least   float64
	Measure       Measure
}

// Largest returns the largest size, from size down through whole numbers to least, at which something fits, or else least.
func Largest(size, least float64, fits func(size float64) bool) float64 {
	for size > least && !fits(size) {
		size = max(math.Ceil(size)-1, least)
	}
	return size
}

func (b Box) width(line string, size float64) float64 {
	width, _ := b.Measure(strings.TrimSpace(line), size)
	return width
}

// Line sets words on one line: smaller if they must be, and at last cut short between two characters.
func (b Box) Line(words string) (line string, size float64) {
	size = Largest(b.Size, b.Least, func(size float64) bool { return b.width(words, size) <= b.Width })
	if b.width(words, size) <= b.Width {
		return words, size
	}
	for g := uniseg.NewGraphemes(words); g.Next() && b.width(line+g.Str()+"…", size) <= b.Width; {
		line += g.Str()
	}
	return line + "…", size
}

// Lines wraps words, in the largest type that keeps them in the box. They are never cut, so at the smallest there may be too many lines.
func (b Box) Lines(words string) (lines []string, size float64) {
	wrapped := 0.0
	fits := func(size float64) bool {
		_, leading := b.Measure("", size)
		lines, wrapped = nil, size
		for part := range strings.Lines(words) {
			room := int(b.Height/leading) - len(lines)
			lines = append(lines, wrapWell(strings.TrimSuffix(part, "\n"), b.Width, room, func(line string) float64 { return b.width(line, size) })...)
		}
		total := 0.0
		for _, line := range lines {
			_, height := b.Measure(line, size)
			total += height
		}
		return b.Height == 0 || total <= b.Height
	}
	if size = Largest(b.Size, b.Least, fits); wrapped != size {
		fits(size)
	}
	return lines, size
}

// Halves breaks a name that is too wide at Size into two lines, as even as can be. It breaks
// inside a word only if a line would otherwise be too wide even at Least. The second may be empty.
func (b Box) Halves(name string) (first, second string) {
	first = name
	wider := func(first, second string, size float64) float64 {
		return max(b.width(first, size), b.width(second, size))
	}
	tryBreaks := func(pieces []string) {
		for i := range pieces {
			if head, rest := strings.Join(pieces[:i], ""), strings.Join(pieces[i:], ""); wider(head, rest, b.Size) < wider(first, second, b.Size) {
				first, second = head, rest
			}
		}
	}
	if b.width(name, b.Size) > b.Width {
		tryBreaks(segments(name))
	}
	if wider(first, second, b.Least) > b.Width {
		var characters []string
		for g := uniseg.NewGraphemes(name); g.Next(); {
			characters = append(characters, g.Str())
		}
		tryBreaks(characters)
	}
	return strings.TrimSpace(first), strings.TrimSpace(second)
}
