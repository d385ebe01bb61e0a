package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	windows "github.com/fyne-io/image/ico"
)

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// alike allows for rounding, which differs between processors.
func alike(a, b image.Image) bool {
	near := func(p, q uint32) bool { return max(p, q)-min(p, q) <= 8<<8 }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x, y).RGBA()
			if !near(r1, r2) || !near(g1, g2) || !near(b1, b2) || !near(a1, a2) {
				return false
			}
		}
	}
	return a.Bounds() == b.Bounds()
}

func TestTheCommittedIconIsTheDrawing(t *testing.T) {
	if !alike(readPNG(t, "../foxling.png"), square(1024, 0)) {
		t.Error("assets/icon/foxling.png is stale: run `go run ./assets/icon/render FOLDER` and copy foxling-1024.png over it")
	}
}

func TestEveryPNGIsATileWithRoundCornersThatFillsItsSize(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	if err := write(folder); err != nil {
		t.Fatal(err)
	}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512, 1024} {
		img := readPNG(t, filepath.Join(folder, fmt.Sprintf("foxling-%d.png", size)))
		alpha := func(x, y int) uint8 { return color.AlphaModel.Convert(img.At(x, y)).(color.Alpha).A }
		if img.Bounds() != image.Rect(0, 0, size, size) || alpha(0, 0) > 16 || alpha(0, size/2) < 250 || alpha(size-1, size/2) < 250 {
			t.Errorf("at %d: bounds %v, corner %d, sides %d and %d", size, img.Bounds(), alpha(0, 0), alpha(0, size/2), alpha(size-1, size/2))
		}
	}
}

func TestTheWindowsIconHoldsADrawingForEachSize(t *testing.T) {
	images, err := windows.DecodeAll(bytes.NewReader(ico()))
	if err != nil || len(images) != 9 {
		t.Fatalf("%d images, error %v", len(images), err)
	}
	for _, img := range images {
		if size := img.Bounds().Dx(); !alike(img, square(size, 0)) {
			t.Errorf("the image at %d is not the drawing", size)
		}
	}
}

func TestTheMacIconKeepsApplesMargin(t *testing.T) {
	chunks := map[string][]byte{}
	for rest := icns()[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		chunks[string(rest[:4])], rest = rest[8:length], rest[length:]
	}
	img, err := png.Decode(bytes.NewReader(chunks["ic10"]))
	if err != nil {
		t.Fatal(err)
	}
	for x, want := range map[int]bool{99: false, 100: true, 923: true, 924: false} {
		if _, _, _, a := img.At(x, 512).RGBA(); (a > 0x8000) != want {
			t.Errorf("column %d is covered: %v", x, !want)
		}
	}
}
