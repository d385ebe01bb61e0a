// Sheets writes a contact sheet of the art as a PNG, for a person to look at.
//
//	go run ./scripts/sheets [flags] SHEET FILE
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"

	"foxling/assets/contact"
	"foxling/assets/vector"
)

var (
	only   = flag.String("ids", "", "the moves, garments, drawings, seasons or postcards to show, with commas between; by default all")
	foxes  = flag.String("looks", "young", "the foxes for moves: STAGE or STAGE:COAT, then +ID for each garment or feature, as in kit,grown:ember+crown")
	frames = flag.Int("frames", 6, "how many frames of each move or pose to show")
	light  = flag.String("light", "day", "the light for festivals: dawn, day, dusk or night")
	scale  = flag.Float64("scale", 0.5, "pixels to the unit")
)

// sheet is a kind of contact sheet. Its lengths are in units.
type sheet struct {
	width, height, ground float64 // of a cell, whose origin is midway across and ground down
	across                int
	ids                   []string
	cells                 func(id string) []vector.Picture
}

func main() {
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: go run ./scripts/sheets [flags] %s FILE\n", strings.Join(slices.Sorted(maps.Keys(sheets)), "|"))
		flag.PrintDefaults()
	}
	flag.Parse()
	s, known := sheets[flag.Arg(0)]
	if !known || flag.NArg() != 2 || *frames < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := s.write(flag.Arg(1)); err != nil {
		fmt.Fprintln(os.Stderr, "sheets:", err)
		os.Exit(1)
	}
}

func (s sheet) write(path string) error {
	ids := s.ids
	if *only != "" {
		ids = strings.Split(*only, ",")
	}
	var cells []vector.Picture
	for _, id := range ids {
		if !slices.Contains(s.ids, id) {
			return fmt.Errorf("there is no %q among %v", id, s.ids)
		}
		cells = append(cells, s.cells(id)...)
	}
	pixels := func(units float64) int { return int(units * *scale) }
	grid := contact.Grid{Cell: image.Pt(pixels(s.width), pixels(s.height)), Ground: pixels(s.ground), Across: s.across, Scale: *scale}
	var file bytes.Buffer
	return errors.Join(png.Encode(&file, grid.Sheet(cells)), os.WriteFile(path, file.Bytes(), 0o644))
}
