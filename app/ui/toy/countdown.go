package toy

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/lang"
	"foxling/widgets"
)

const countdownWidth, countdownBar = 112, 92

// countdown is a tag under the status line that shows while a companion's time is running out.
type countdown struct {
	kit  *widgets.Kit
	root *fyne.Container
	bar  *canvas.Rectangle
}

func newCountdown(k *widgets.Kit) *countdown {
	c := &countdown{kit: k, bar: k.Plate(widgets.Berry, 2.5)}
	label := widgets.Centred(k.BoldLine(lang.Say("toy.countdown"), 11, countdownWidth-8, widgets.Berry))
	c.root = widgets.Loose(
		k.Put(k.Card(11), 0, 0, countdownWidth, 30),
		k.Put(label, 0, 2, countdownWidth, 16),
		k.Put(k.Plate(widgets.Sand, 2.5), 10, 19, countdownBar, 5), c.bar)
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
		c.kit.Put(c.root, 16, y, countdownWidth, 30)
		c.kit.Put(c.bar, 10, 19, float32(max(int(left*countdownBar), 5)), 5)
	}
}
