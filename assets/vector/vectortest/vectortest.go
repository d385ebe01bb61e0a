// Package vectortest measures and compares pictures, for the art's tests.
package vectortest

import (
	"bytes"
	"image"
	"testing"

	"foxling/assets/vector"
)

// Inked is the box round the pixels that are more opaque than alpha.
func Inked(img *image.RGBA, alpha uint8) (box image.Rectangle) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] > alpha {
			at := img.Rect.Min.Add(image.Pt(i%img.Stride/4, i/img.Stride))
			box = box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	return box
}

// Same fails the test for each picture that is not painted exactly as the one that it maps to.
func Same[P interface {
	comparable
	vector.Picture
}](t *testing.T, scale float64, pairs map[P]P) {
	t.Helper()
	for got, want := range pairs {
		if a, b := vector.Render(got, scale), vector.Render(want, scale); a.Rect != b.Rect || !bytes.Equal(a.Pix, b.Pix) {
			t.Errorf("%#v does not look like %#v", got, want)
		}
	}
}

// AllDiffer fails the test for each picture that is blank or looks like another.
func AllDiffer(t *testing.T, scale float64, pictures ...vector.Picture) {
	t.Helper()
	seen := map[string]vector.Picture{}
	for _, p := range pictures {
		pixels := vector.Render(p, scale).Pix
		if twin := seen[string(pixels)]; twin != nil || len(bytes.Trim(pixels, "\x00")) == 0 {
			t.Errorf("%#v is blank or looks like %#v", p, twin)
		}
		seen[string(pixels)] = p
	}
}
