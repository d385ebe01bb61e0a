// Package golden compares, in tests, a picture with the one kept in testdata/golden.
// With UPDATE_GOLDEN=1 in the environment it writes the picture there instead.
package golden

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"
)

// arm64 fuses multiplications with additions, which moves an edge by a fraction of a pixel.
// So a channel may be off by slack, and in each square tile a few pixels may be off by more.
const slack, tileSide, strayPixelsPerTile = 12, 24, 3

// Check fails the test unless img, at half its size, looks like the golden of that name.
// It then leaves img, at full size, in the system's temporary folder.
func Check(t testing.TB, name string, img image.Image) {
	t.Helper()
	path, got := filepath.Join("testdata", "golden", name+".png"), halved(img)
	want, err := read(path)
	if err == nil {
		err = Compare(got, want)
	}
	switch {
	case err == nil:
	case os.Getenv("UPDATE_GOLDEN") != "":
		if err := Write(path, got); err != nil {
			t.Fatal(err)
		}
	default:
		actual := filepath.Join(os.TempDir(), "foxling-golden", name+".png")
		t.Errorf("%s: %v; see %s, and accept it with UPDATE_GOLDEN=1", path, errors.Join(err, Write(actual, img)), actual)
	}
}

// Compare says where two pictures differ by more than rounding explains, or returns nil.
func Compare(got, want *image.RGBA) error {
	if got.Rect != want.Rect {
		return fmt.Errorf("the picture is %v, want %v", got.Rect.Size(), want.Rect.Size())
	}
	strays := map[image.Point]int{}
	for i := 0; i < len(got.Pix); i += 4 {
		if most := max(gap(got, want, i), gap(got, want, i+1), gap(got, want, i+2), gap(got, want, i+3)); most > slack {
			at := image.Pt(i%got.Stride/4, i/got.Stride)
			tile := at.Div(tileSide)
			if strays[tile]++; strays[tile] > strayPixelsPerTile {
				return fmt.Errorf("the picture differs near %v", at)
			}
		}
	}
	return nil
}

func gap(a, b *image.RGBA, i int) uint8 { return max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]) }

func halved(img image.Image) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size().Div(2)})
	draw.ApproxBiLinear.Scale(half, half.Rect, img, img.Bounds(), draw.Src, nil)
	return half
}

func read(path string) (*image.RGBA, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	pixels := image.NewRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, image.Point{}, draw.Src)
	return pixels, nil
}

// Write saves a picture as a PNG, and makes its folder.
func Write(path string, img image.Image) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return errors.Join(encoder.Encode(&file, img), os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, file.Bytes(), 0o644))
}
