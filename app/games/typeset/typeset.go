// Package typeset is TEMP.
package typeset

import "foxling/widgets/text"

const Leading = 1.2

type Box struct{ Width, Height, Size, Least float64 }

func (b Box) Fill(words string, widthOf func(line string, size float64) float64) (lines []string, size float64) {
	return text.Box{Width: b.Width, Height: b.Height, Size: b.Size, Least: b.Least, Measure: func(line string, size float64) (float64, float64) {
		return widthOf(line, size), Leading * size
	}}.Lines(words)
}
