package fox

import (
	"flag"
	"image"
	"slices"
	"strings"
	"testing"

	"foxling/assets/contact"
	"foxling/assets/vector"
)

var (
	stripFile  = flag.String("strip", "", "write a strip of frames for each of -moves to this PNG")
	stripMoves = flag.String("moves", "", "the moves for -strip, with commas between; by default all")
	stripLooks = flag.String("looks", "young", "the foxes for -strip, such as kit,grown:ember+crown+lei; or all")
	stripCells = flag.Int("cells", 12, "how many frames of each move -strip shows")
	stripScale = flag.Float64("scale", 0.4, "pixels to the unit for -strip")
)

func looksToDraw() (looks []Look) {
	if *stripLooks == "all" {
		looks = []Look{{Stage: "kit"}, {Stage: "young"}}
		for _, stage := range []string{"grown", "elder"} {
			for coat := range coats {
				looks = append(looks, Look{Stage: stage, Coat: coat})
			}
		}
		return looks
	}
	for name := range strings.SplitSeq(*stripLooks, ",") {
		worn := strings.Split(name, "+")
		stage, coat, _ := strings.Cut(worn[0], ":")
		looks = append(looks, wearing(Look{Stage: stage, Coat: coat}, worn[1:]...))
	}
	return looks
}

// Every move is painted whole; with -strip, some are laid out to be looked at.
func TestEveryMoveCanBeLookedAt(t *testing.T) {
	var frames []vector.Picture
	for _, move := range Moves() {
		if vector.Render(Motion{Move: move}, draft).Rect.Empty() {
			t.Errorf("%s begins with nothing", move)
		}
		if *stripMoves != "" && !slices.Contains(strings.Split(*stripMoves, ","), string(move)) {
			continue
		}
		for _, look := range looksToDraw() {
			for cell := range *stripCells {
				frames = append(frames, Motion{Look: look, Move: move, Frame: cell * move.Frames() / *stripCells})
			}
		}
	}
	if *stripFile != "" {
		writeStrip(t, *stripFile, frames)
	}
}

func writeStrip(t *testing.T, name string, frames []vector.Picture) {
	cell := image.Pt(int(340**stripScale), int(290**stripScale))
	grid := contact.Grid{Cell: cell, Ground: cell.Y * 13 / 14, Across: 12, Scale: *stripScale}
	contact.Write(t, name, grid.Sheet(frames))
}
