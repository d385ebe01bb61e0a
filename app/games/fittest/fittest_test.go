package fittest

import (
	"strings"
	"testing"

	"foxling/widgets"
	"foxling/widgets/stage"
)

type drawing func(*stage.Surface)

func (d drawing) Draw(s *stage.Surface) { d(s) }
func (drawing) Describe() string        { return "" }

func TestEachWayOfNotFittingIsFound(t *testing.T) {
	const short, long = "Start", "Start the whole game over from the beginning"
	style := stage.Type{Size: 16}
	for want, draw := range map[string]func(s *stage.Surface, words string){
		"crosses the edge of the 200×40 box": func(s *stage.Surface, words string) {
			s.Plate(100, 80, 200, 40, 0, widgets.Paper)
			s.Text(words, 110, 100, style)
		},
		"crosses the edge of the 960×600 box": func(s *stage.Surface, words string) { s.Text(words, 800, 100, style) },
		`runs into "Next"`: func(s *stage.Surface, words string) {
			s.Text(words, 100, 100, style)
			s.Text("Next", 300, 100, style)
		},
		"runs into the 15×15 box": func(s *stage.Surface, words string) {
			s.Text(words, 100, 100, style)
			s.Draw(widgets.Star(true), 300, 100)
		},
		"is shrunk": func(s *stage.Surface, words string) { s.Text(words, 100, 100, style.Within(150)) },
		"is cut short": func(s *stage.Surface, words string) {
			s.Text(strings.Replace(words, " beginning", "…", 1), 100, 100, style)
		},
	} {
		found := func(words string) string {
			return strings.Join(faults(stage.Outline(drawing(func(s *stage.Surface) { draw(s, words) }), width, height), 12), "; ")
		}
		if found(short) != "" || !strings.Contains(found(long), want) {
			t.Errorf("a short text gives %q and a long one %q, want %q", found(short), found(long), want)
		}
	}
}
