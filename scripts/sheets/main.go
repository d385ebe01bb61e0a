// Sheets writes a contact sheet of the art as a PNG, for a person to look at.
//
//	go run ./scripts/sheets [flags] SHEET FILE
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"

	"foxling/assets/cast"
	"foxling/assets/contact"
	"foxling/assets/vector"
)

var (
	only    = flag.String("ids", "", "the moves, garments, drawings, seasons or postcards to show, with commas between; by default all")
	foxes   = flag.String("looks", "", "the foxes: STAGE or STAGE:COAT, then +ID for each garment, feature or GENE=VARIANT, as in kit,grown:ember+crown; by default young for moves, and kit,elder for scenes")
	poses   = flag.String("poses", "", "the poses of each drawing to show; by default all")
	chosen  = flag.String("at", "", "the frames of each pose to show, with commas between, in place of -frames")
	across  = flag.Int("across", 0, "how many cells of a kind's sheet are in a row; by default one strip")
	subject = flag.String("subject", "prop acorn idle", "what fills a scene's subject, as KIND ID POSE")
	frames  = flag.Int("frames", 6, "how many frames of each move or pose to show")
	light   = flag.String("light", "day", "the light for festivals: dawn, day, dusk or night")
	scale   = flag.Float64("scale", 0.5, "pixels to the unit")
)

// sheet is a kind of contact sheet. Its lengths are in units.
type sheet struct {
	width, height, ground float64 // of a cell, whose origin is midway across and ground down; 0 fits labelled cells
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
	_, drawn := cast.InSlot(*subject)
	if !known || !drawn || flag.NArg() != 2 || *frames < 1 {
		flag.Usage()
		os.Exit(2)
	}
	report("sheets", s.write(flag.Arg(1)))
	if failed {
		os.Exit(1)
	}
}

var failed bool

// report prints a fault, if there is one. The sheet is written all the same.
func report(where string, err error) {
	if err != nil {
		failed = true
		fmt.Fprintf(os.Stderr, "%s: %v\n", where, err)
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
	var file bytes.Buffer
	return errors.Join(png.Encode(&file, s.layOut(cells)), os.WriteFile(path, file.Bytes(), 0o644))
}

func (s sheet) layOut(cells []vector.Picture) image.Image {
	if s.width == 0 {
		strip := *frames
		if *chosen != "" {
			strip = strings.Count(*chosen, ",") + 1
		}
		return fittedSheet(cells, cmp.Or(max(*across, 0), strip))
	}
	pixels := func(units float64) int { return int(units * *scale) }
	return contact.Grid{Cell: image.Pt(pixels(s.width), pixels(s.height)), Ground: pixels(s.ground), Across: s.across, Scale: *scale}.Sheet(cells)
}
