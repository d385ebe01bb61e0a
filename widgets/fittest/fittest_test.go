package fittest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/widgets"
)

func TestEachWayOfNotFittingIsFound(t *testing.T) {
	test.NewTempApp(t)
	text := func(words string, size, x float32) fyne.CanvasObject {
		return widgets.Put(widgets.Text(words, size, widgets.Ink), x, 0, 50, 20)
	}
	plate := func(x float32) fyne.CanvasObject { return widgets.Put(widgets.Card(0), x, 0, 50, 20) }
	for want, objects := range map[string][]fyne.CanvasObject{
		"":                  {plate(0), text("Fox", 13, 0)},
		"leaves the screen": {text("Fox", 13, 190)},
		"crosses the edge":  {plate(0), text("A very long fox", 13, 0)},
		"runs under":        {text("A very long fox", 13, 0), plate(60)},
		"runs into":         {text("A very long fox", 13, 0), text("Fox", 13, 60)},
		"cut short":         {text("A very…", 10, 0)},
		"shrunk":            {text("Fox", 8, 0)},
	} {
		got := strings.Join(Faults(widgets.Loose(objects...), Box{Width: 200, Height: 20}, 9), ", ")
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
