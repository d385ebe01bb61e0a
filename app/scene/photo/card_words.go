package photo

import (
	"image"
	"image/color"
	"math"
	"slices"

	"foxling/app/words"
	art "foxling/assets/card"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets/text"
)

// The middles of a card's rows, and the width of its print, in units.
const nameY, kindY, traitsY, howY, codeY, printWidth = 484, 541, 635, 732, 789, 516

// cardLine is words about a point.
type cardLine struct {
	words      string
	x, y, size float64
	ink        color.Color
	code       bool // it is in the monospace, whose nought has a stroke, and made bold
}

// chip is the plate under a trait's name, about its middle.
type chip struct {
	x, y, width, height float64
	rare                bool
}

func measure(line string, size float64) (width, height float64) {
	return text.Set(line, false).Width * size, 1.25 * size
}

// layOut places all that is written on the card.
func (c FoxCard) layOut() (chips []chip, lines []cardLine) {
	const middle, traitsHeight, sayingHeight = art.Width / 2, 150, 42
	passage := func(words string, y float64, room text.Box, ink color.Color) {
		room.Measure, room.Least = measure, 4
		rows, size := room.Lines(words)
		for i, row := range rows {
			lines = append(lines, cardLine{words: row, x: middle, y: y + 1.25*size*(float64(i)-float64(len(rows)-1)/2), size: size, ink: ink})
		}
	}
	single := func(words string, y, size, width float64, ink color.Color) {
		size = min(size, width/max(text.Set(words, false).Width, 1))
		lines = append(lines, cardLine{words: words, x: middle, y: y, size: size, ink: ink})
	}
	single(text.Isolate(c.Name), nameY-1, 38, 436, paper)
	single(words.Kind(pet.AlbumPage{Stage: pet.Stage(c.Code.Stage), Coat: pet.Coat(c.Code.Coat)}), kindY, 22, printWidth, ink)

	var rows [][]gene.Variant
	size := text.Largest(20, 8, func(size float64) bool {
		rows = chipRows(named(c.Code.Genes), size)
		return float64(len(rows))*chipStep*size <= traitsHeight-sayingHeight
	})
	y := traitsY - (float64(len(rows))*chipStep*size+sayingHeight)/2
	for _, row := range rows {
		x := middle - rowWidth(row, size)/2
		for _, v := range row {
			plate := chip{width: chipWidth(v, size), height: 1.7 * size, y: y + chipStep*size/2, rare: rare(v)}
			plate.x, x = x+plate.width/2, x+plate.width+chipGap
			chips, lines = append(chips, plate), append(lines, cardLine{words: words.Variant(v), x: plate.x + 0.5*size, y: plate.y, size: size, ink: ink})
		}
		y += chipStep * size
	}
	passage(saying(c.Code.Genes), y+sayingHeight/2+3, text.Box{Width: printWidth, Height: sayingHeight, Size: 16}, bark)
	passage(lang.Say("card.how"), howY, text.Box{Width: printWidth + 8, Height: 38, Size: 16}, ink)
	return chips, append(lines, cardLine{words: c.Code.String(), x: middle, y: codeY, size: 28.5, ink: color.RGBA{0x24, 0x14, 0x20, 0xFF}, code: true})
}

// The space between two chips in units, and from one row to the next in ems.
const chipGap, chipStep = 7, 2

func chipWidth(v gene.Variant, size float64) float64 {
	width, _ := measure(words.Variant(v), size)
	return width + 2.4*size
}

func rowWidth(row []gene.Variant, size float64) float64 {
	width := -float64(chipGap)
	for _, v := range row {
		width += chipWidth(v, size) + chipGap
	}
	return width
}

// chipRows shares traits evenly among as few rows as they fit.
func chipRows(traits []gene.Variant, size float64) (rows [][]gene.Variant) {
	for n := 1; n <= len(traits); n++ {
		rows = nil
		for i := range n {
			rows = append(rows, traits[(i*len(traits)+n-1)/n:((i+1)*len(traits)+n-1)/n])
		}
		if !slices.ContainsFunc(rows, func(row []gene.Variant) bool { return rowWidth(row, size) > printWidth }) {
			break
		}
	}
	return rows
}

func (l cardLine) write(img *image.RGBA, scale float64) {
	const halfCapital, boldness = 0.36, 0.05 // ems
	line, size := text.Set(l.words, l.code), max(int(l.size*scale), 1)
	start := image.Pt(int(math.Round(l.x*scale-line.Width*float64(size)/2)), int(math.Round(l.y*scale+halfCapital*float64(size))))
	spread := 0
	if l.code {
		spread = int(boldness * float64(size))
	}
	for dx := range spread + 1 {
		for dy := range spread + 1 {
			letter(img, line, start.Add(image.Pt(dx-spread/2, dy-spread/2)), size, l.ink)
		}
	}
}
