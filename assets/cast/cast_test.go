package cast

import (
	"bytes"
	"flag"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"foxling/assets/contact"
	"foxling/assets/vector"
)

var (
	sheetFile  = flag.String("sheet", "", "write a contact sheet to this PNG")
	sheetIDs   = flag.String("ids", "", "the drawings for -sheet, with commas between; by default all")
	sheetCells = flag.Int("cells", 1, "how many frames of each pose -sheet shows")
	sheetScale = flag.Float64("scale", 1, "pixels to the unit for -sheet")
)

// poses are those that each kind must have, and whether they must move.
var poses = map[Kind][]struct {
	name  string
	moves bool
}{
	Visitor: {{"idle", true}, {"greet", true}, {"use", true}, {"trace", false}, {"memento", false}},
	Thing:   {{"idle", false}},
	Place:   {{"idle", false}},
	Prop:    {{"idle", false}},
}

func TestEveryDrawingHasItsPosesAndThoseThatShouldMoveDo(t *testing.T) {
	var cells []vector.Picture
	for _, kind := range slices.Sorted(maps.Keys(poses)) {
		for _, id := range kind.IDs() {
			if *sheetIDs != "" && !slices.Contains(strings.Split(*sheetIDs, ","), id) {
				continue
			}
			if _, err := (Drawing{Kind: kind, ID: id}).load(); err != nil {
				t.Errorf("%s: %v", id, err)
			}
			for _, pose := range poses[kind] {
				d := Drawing{Kind: kind, ID: id, Pose: pose.name}
				first, later := vector.Render(d, 0.25), vector.Render(d.At(d.Frames()/3), 0.25)
				if first.Rect.Empty() || pose.moves && bytes.Equal(first.Pix, later.Pix) {
					t.Errorf("%+v is missing or holds still", d)
				}
				for cell := range *sheetCells {
					if pose.moves || cell == 0 {
						cells = append(cells, d.At(cell*d.Frames() / *sheetCells))
					}
				}
			}
			if used := (Drawing{Kind: kind, ID: id, Pose: "used"}); used.Exists() {
				for cell := range *sheetCells {
					cells = append(cells, used.At((2*cell+1)*used.Frames() / *sheetCells / 2))
				}
			}
		}
	}
	if *sheetFile != "" {
		writeSheet(t, cells)
	}
}

func writeSheet(t *testing.T, cells []vector.Picture) {
	cell := image.Pt(int(200**sheetScale), int(210**sheetScale))
	grid := contact.Grid{Cell: cell, Ground: cell.Y * 9 / 10, Across: max(1600/cell.X, 1), Scale: *sheetScale}
	contact.Write(t, *sheetFile, grid.Sheet(cells))
}

func TestADrawingThatThisBuildLacksPaintsNothing(t *testing.T) {
	if d := (Drawing{Kind: Visitor, ID: "../dragon", Pose: "idle"}); d.Exists() || !vector.Render(d.At(3), 1).Rect.Empty() {
		t.Error("something was drawn")
	}
}
