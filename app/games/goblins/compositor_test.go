package goblins

import (
	"bytes"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

func TestACompositeKeptUpLayerByLayerEqualsOneDrawnAfresh(t *testing.T) {
	s := fighting(t)
	for turn := range 6 {
		s.challenge("Twin")
		s.key(fyne.Key1)
		s.Tick(time.Second / 5)
		kept, fresh := s.board.compositor, newCompositor(s.board.compositor.source)
		fresh.update(window, 1)
		for i, tile := range fresh.tiles {
			if !bytes.Equal(tile.pixels.Pix, kept.tiles[i].pixels.Pix) || tile.pixels.Pix[3] != 0xFF {
				t.Fatalf("tile %d is stale or blank on turn %d", i, turn)
			}
		}
	}
}
