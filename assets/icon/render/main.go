// Render writes the app's icon into a folder, in every size and format that the packages need.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"

	"foxling/assets/icon"
	"foxling/assets/vector"
)

const largestSmall = 32 // pixels

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./assets/icon/render FOLDER")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func write(folder string) error {
	files := map[string][]byte{"foxling.ico": ico(), "foxling.icns": icns()}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512, 1024} {
		files[fmt.Sprintf("foxling-%d.png", size)] = asPNG(square(size, 0))
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// square draws the icon size pixels wide, of which margin on each side stay clear.
func square(size, margin int) *image.NRGBA {
	tile := vector.Render(icon.App{Small: size <= largestSmall}, float64(size-2*margin)/icon.Width)
	img := image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.Draw(img, img.Rect, tile, image.Pt(-size/2, -size/2), draw.Src)
	return img
}

func asPNG(img *image.NRGBA) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err) // only an empty image can fail
	}
	return file.Bytes()
}
