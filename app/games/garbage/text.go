package garbage

import (
	"strings"

	"foxling/pet/games"
	"foxling/widgets/stage"
	"foxling/widgets/text"
)

const smallestType = 12

// prose is paragraphs that are wrapped into a box, and again only when they change.
type prose struct {
	words string
	lines []string
	size  float64
}

func (p *prose) write(surface *stage.Surface, paragraphs []string, box games.Box) {
	const leading, gap = 1.3, 0.5 // times the type's size
	if words := strings.Join(paragraphs, "\n\n"); words != p.words {
		room := text.Box{Width: box.Size().X, Height: box.Size().Y, Size: look.Text.Size, Least: smallestType,
			Measure: func(line string, size float64) (float64, float64) {
				return text.Set(line, look.Text.Mono).Width * size, 1.2 * size
			}}
		p.words = words
		p.lines, p.size = room.Lines(words)
	}
	y := box.Min.Y + gap*p.size
	for _, line := range p.lines {
		if line == "" {
			y += gap * p.size
			continue
		}
		surface.Text(line, box.Min.X, y, look.Text.Sized(p.size).Within(box.Size().X))
		y += leading * p.size
	}
}

// cursor is on or off for each whole blink, and as wide either way.
func cursor(blinks float64) string {
	if int(blinks)%2 == 0 {
		return "_"
	}
	return " "
}
