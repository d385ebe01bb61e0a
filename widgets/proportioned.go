package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Proportioned centres an object, as large as fits in the proportions of shape,
// and lets it shrink to half of shape.
func Proportioned(shape fyne.Size, o fyne.CanvasObject) *fyne.Container {
	return container.New(proportions(shape), o)
}

type proportions fyne.Size

func (p proportions) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(p.Width/2, p.Height/2)
}

func (p proportions) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	zoom := min(room.Width/p.Width, room.Height/p.Height)
	width, height := p.Width*zoom, p.Height*zoom
	put(objects[0], (room.Width-width)/2, (room.Height-height)/2, width, height)
}

// Matted is Proportioned's container on a backdrop, which fills the room that its object leaves.
func Matted(proportioned *fyne.Container) *fyne.Container {
	return container.New(mat{}, canvas.NewRectangle(Pine), canvas.NewRectangle(Pine), proportioned)
}

// mat paints only the two margins: without a GPU every pixel that is painted twice costs.
type mat struct{}

func (mat) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[2].MinSize() }

func (mat) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	objects[2].Resize(room)
	const overlap = 2 // leaves no seam at any scale
	margin := objects[2].(*fyne.Container).Objects[0].Position()
	size := fyne.NewSize(room.Width, margin.Y+overlap)
	if margin.X > margin.Y {
		size = fyne.NewSize(margin.X+overlap, room.Height)
	}
	put(objects[0], 0, 0, size.Width, size.Height)
	put(objects[1], room.Width-size.Width, room.Height-size.Height, size.Width, size.Height)
}
