// Package scaled is TEMP.
package scaled

import (
	"fyne.io/fyne/v2"

	"foxling/widgets"
)

type Maker struct {
	*widgets.Kit
	Easel *widgets.Kit
}

func New(c fyne.Canvas, zoom float32) Maker {
	k := widgets.NewKit(c, zoom)
	return Maker{k, k}
}
