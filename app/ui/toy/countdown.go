package toy

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/scaled"
)

const countdownWidth, countdownBar = 112, 92

// countdown is a tag under the status line that shows while a companion's time is running out.
type countdown struct {
	zoom float32
	root *fyne.Container
	bar  *canvas.Rectangle
}

func newCountdown(m scaled.Maker) *countdown {
	c := &countdown{zoom: m.Zoom, bar: m.Plate(widgets.Berry, 2.5)}
	label := widgets.Centred(m.BoldLine(lang.Say("toy.countdown"), 11, countdownWidth-8, widgets.Berry))
	c.root = widgets.Loose(
		m.Put(m.Card(11), 0, 0, countdownWidth, 30),
		m.Put(label, 0, 2, countdownWidth, 16),
		m.Put(m.Plate(widgets.Sand, 2.5), 10, 19, countdownBar, 5),
		m.Put(c.bar, 10, 19, countdownBar, 5))
	m.Put(c.root, 16, 42, countdownWidth, 30).Hide()
	return c
}

// draw shows the share of the countdown that is left, if it is running. It can make way for words above it.
func (c *countdown) draw(running bool, left float64, makeWay bool) {
	widgets.SetVisible(c.root, running)
	if running {
		y := float32(42)
		if makeWay {
			y = 82
		}
		c.root.Move(fyne.NewPos(16*c.zoom, y*c.zoom))
		c.bar.Resize(fyne.NewSize(float32(max(int(left*countdownBar), 5))*c.zoom, 5*c.zoom))
	}
}
