package input

import "testing"

func TestAnArrowGoesToTheNearestChoiceThatWayAndRoundAtTheEdge(t *testing.T) {
	row := []Box{{0, 0, 40, 20}, {50, 0, 40, 20}, {100, 0, 40, 20}}
	column := []Box{{0, 0, 40, 20}, {0, 30, 40, 20}, {0, 60, 40, 20}}
	grid := []Box{{0, 0, 40, 20}, {50, 0, 40, 20}, {0, 30, 40, 20}, {50, 30, 40, 20}, {0, 60, 40, 20}}
	for name, c := range map[string]struct {
		boxes    []Box
		from, to int
		arrow    Action
	}{
		"along a row": {row, 0, 1, Right}, "round a row": {row, 0, 2, Left}, "down in a lone row": {row, 1, 2, Down},
		"round a column": {column, 2, 0, Down}, "left in a lone column": {column, 1, 0, Left},
		"down a grid": {grid, 1, 3, Down}, "down to a short row": {grid, 3, 4, Down}, "round a grid": {grid, 0, 4, Up},
		"one alone": {row[:1], 0, 0, Up},
	} {
		if got := Neighbour(c.boxes, c.from, c.arrow); got != c.to {
			t.Errorf("%s: got %d, want %d", name, got, c.to)
		}
	}
}
