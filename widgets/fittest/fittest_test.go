package fittest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/widgets"
	"foxling/widgets/stage"
)

func TestEachWayOfNotFittingIsFoundAmongWidgets(t *testing.T) {
	k := widgets.NewKit(test.NewTempApp(t).NewWindow("").Canvas(), 1)
	text := func(words string, size, x float32) fyne.CanvasObject {
		return k.Put(k.Text(words, size, widgets.Ink), x, 0, 50, 20)
	}
	plate := func(x float32) fyne.CanvasObject { return k.Put(k.Card(0), x, 0, 50, 20) }
	for want, objects := range map[string][]fyne.CanvasObject{
		"":                    {plate(0), text("Fox", 13, 0)},
		"leaves the screen":   {text("Fox", 13, 190)},
		"crosses the edge":    {plate(0), text("A very long fox", 13, 0)},
		"runs into the 50×20": {text("A very long fox", 13, 0), plate(60)},
		`runs into "Fox"`:     {text("A very long fox", 13, 0), text("Fox", 13, 60)},
		"cut short":           {k.Put(k.Line("A very long fox", 14, 50, widgets.Ink), 0, 0, 50, 20)},
		"shrunk":              {text("Fox", 8, 0)},
	} {
		got := strings.Join(Page(Plate(0, 0, 200, 20), 9).faults(PartsOf(widgets.Loose(objects...), nil)), ", ")
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

type drawing func(*stage.Surface)

func (d drawing) Draw(s *stage.Surface) { d(s) }
func (drawing) Describe() string        { return "" }

func TestEachWayOfNotFittingIsFoundOnAStage(t *testing.T) {
	const short, long = "Start", "Start the whole game over from the beginning"
	style := stage.Type{Size: 16}
	for want, draw := range map[string]func(s *stage.Surface, words string){
		"crosses the edge of the 200×40 box": func(s *stage.Surface, words string) {
			s.Plate(100, 80, 200, 40, 0, widgets.Paper)
			s.Text(words, 110, 100, style)
		},
		"leaves the screen": func(s *stage.Surface, words string) { s.Text(words, 800, 100, style) },
		"runs into the 15×15 box": func(s *stage.Surface, words string) {
			s.Text(words, 100, 100, style)
			s.Draw(widgets.Star(true), 300, 100)
		},
		"is shrunk": func(s *stage.Surface, words string) { s.Text(words, 100, 100, style.Within(150)) },
	} {
		found := func(words string) string {
			return strings.Join(Game(12).faults(stage.Outline(drawing(func(s *stage.Surface) { draw(s, words) }), 960, 600)), "; ")
		}
		if found(short) != "" || !strings.Contains(found(long), want) {
			t.Errorf("a short text gives %q and a long one %q, want %q", found(short), found(long), want)
		}
	}
}
