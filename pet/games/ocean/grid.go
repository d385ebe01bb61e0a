package ocean

import (
	"iter"
	"math"

	"foxling/pet/games"
)

const cellSize = 48

// spot is what the grid knows of a fish.
type spot struct {
	pos  games.Vec
	size float64
	fish int // its place in the slice that was indexed
}

// grid is the spatial index: the fish sorted by cell, row after row, so that
// the cells of a row are one run. A fish off the field is in the nearest cell.
type grid struct {
	columns, rows int
	starts        []int32 // of each cell in spots, and then the end
	spots         []spot
	largest       float64 // size
	spacing       float64 // the usual distance to the next fish
}

func newGrid(field games.Box) grid {
	columns, rows := int(field.Max.X/cellSize)+1, int(field.Max.Y/cellSize)+1
	return grid{columns: columns, rows: rows, starts: make([]int32, columns*rows+1)}
}

func cellAt(at float64, cells int) int { return min(max(int(at/cellSize), 0), cells-1) }

func (g *grid) cell(at games.Vec) int {
	return cellAt(at.Y, g.rows)*g.columns + cellAt(at.X, g.columns)
}

func (f *Fish) present() bool { return f.arriving == 0 && !f.gone }

// index replaces the contents with the fish that are present.
func (g *grid) index(fish []Fish) {
	clear(g.starts)
	g.spots, g.largest = g.spots[:0], 0
	for i := range fish {
		if f := &fish[i]; f.present() {
			g.starts[g.cell(f.Pos)]++
			g.spots = append(g.spots, spot{})
			g.largest = max(g.largest, f.Size)
		}
	}
	g.spacing = cellSize * math.Sqrt(float64(len(g.starts))/float64(len(g.spots)+1)) / 2
	var end int32
	for cell, count := range g.starts {
		end += count
		g.starts[cell] = end
	}
	for i := range fish {
		if f := &fish[i]; f.present() {
			cell := g.cell(f.Pos)
			g.starts[cell]--
			g.spots[g.starts[cell]] = spot{f.Pos, f.Size, i}
		}
	}
}

// near yields every fish whose centre is within reach of a point, and some beyond.
func (g *grid) near(at games.Vec, reach float64) iter.Seq[*spot] {
	return func(yield func(*spot) bool) {
		left, right := cellAt(at.X-reach, g.columns), cellAt(at.X+reach, g.columns)
		for row, last := cellAt(at.Y-reach, g.rows), cellAt(at.Y+reach, g.rows); row <= last; row++ {
			run := g.spots[g.starts[row*g.columns+left]:g.starts[row*g.columns+right+1]]
			for i := range run {
				if !yield(&run[i]) {
					return
				}
			}
		}
	}
}
