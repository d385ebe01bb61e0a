// Package fittest is TEMP.
package fittest

import (
	"testing"

	"foxling/assets/lang"
	"foxling/widgets/fittest"
)

const LongName = fittest.LongName

type Reader = fittest.Reader

var InBothWordings = fittest.InBothWordings

func InEveryLanguage(t *testing.T, least float64, test func(*testing.T, Reader)) {
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) { test(t, fittest.NewReader(t, fittest.Game(least))) })
}
