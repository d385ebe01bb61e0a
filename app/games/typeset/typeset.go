// Package typeset breaks a message into the lines of a box.
package typeset

import "foxling/widgets/text"

// Leading is from one line to the next, in sizes of the type.
const Leading = 1.2

// Box is the room for a message, with the largest and the smallest type that it may be set in.
type Box struct{ Width, Height, Size, Least float64 }

// Fill returns the lines of a message in the largest type that keeps them inside a box.
// At the smallest there may be too many. It measures much, so keep what it gives.
func (b Box) Fill(words string, widthOf func(line string, size float64) float64) (lines []string, size float64) {
	for size = b.Size; ; size = max(size-1, b.Least) {
		lines = text.WrapWell(words, b.Width, int(b.Height/(Leading*size)), func(line string) float64 { return widthOf(line, size) })
		if len(lines) <= 1 || float64(len(lines))*Leading*size <= b.Height || size <= b.Least {
			return lines, size
		}
	}
}
