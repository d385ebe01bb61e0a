package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Loose leaves objects where they were put, and asks for no room. Fyne's own
// container without a layout measures all that it holds, even hidden, at every frame.
func Loose(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(loose{}, objects...)
}

type loose struct{}

func (loose) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(1) }
func (loose) Layout([]fyne.CanvasObject, fyne.Size) {}

// Put gives an object its place and size in a Loose container.
func (k *Kit) Put(o fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
	put(o, x*k.Zoom, y*k.Zoom, width*k.Zoom, height*k.Zoom)
	return o
}

func put(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// Move puts an object's top left corner at x, y.
func (k *Kit) Move(o fyne.CanvasObject, x, y float32) fyne.CanvasObject {
	o.Move(fyne.NewPos(x*k.Zoom, y*k.Zoom))
	return o
}

// Centre moves an object's centre to x, y.
func (k *Kit) Centre(o fyne.CanvasObject, x, y float32) fyne.CanvasObject {
	o.Move(fyne.NewPos(x*k.Zoom-o.Size().Width/2, y*k.Zoom-o.Size().Height/2))
	return o
}

// Column stacks objects with a gap between them.
func (k *Kit) Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap*k.Zoom), objects...)
}

// Row lines objects up with a gap between them.
func (k *Kit) Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap*k.Zoom), objects...)
}

// Inset leaves a margin of x at the sides of an object, and of y above and below.
func (k *Kit) Inset(x, y float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(y*k.Zoom, y*k.Zoom, x*k.Zoom, x*k.Zoom), o)
}

// Sized gives an object a fixed size in a layout.
func (k *Kit) Sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.NewGridWrap(fyne.NewSize(width*k.Zoom, height*k.Zoom), o)
}

// Plate returns a rectangle with round corners.
func (k *Kit) Plate(fill color.Color, radius float32) *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: fill, CornerRadius: radius * k.Zoom}
}

// Card returns a plate of paper with the hard shade that all the art has.
func (k *Kit) Card(radius float32) *canvas.Rectangle {
	card := k.Plate(Paper, radius)
	card.Shadow = canvas.Shadow{Color: Faded(Ink, 0.25), Offset: fyne.NewPos(0, 2)}
	return card
}

// SetVisible shows or hides an object, and repaints only if that is a change.
func SetVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
		o.Refresh()
	default:
		o.Hide()
	}
}

// Grid sets objects in equal cells.
func (k *Kit) Grid(columns int, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid{columns, 4 * k.Zoom}, objects...)
}

type grid struct {
	columns int
	gap     float32
}

func (g grid) rows(objects []fyne.CanvasObject) int {
	return (len(objects) + g.columns - 1) / g.columns
}

func (g grid) MinSize(objects []fyne.CanvasObject) (cell fyne.Size) {
	for _, o := range objects {
		cell = cell.Max(o.MinSize())
	}
	return fyne.NewSize((cell.Width+g.gap)*float32(g.columns)-g.gap, (cell.Height+g.gap)*float32(g.rows(objects))-g.gap)
}

func (g grid) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	across, down := (room.Width+g.gap)/float32(g.columns), (room.Height+g.gap)/float32(g.rows(objects))
	for i, o := range objects {
		put(o, across*float32(i%g.columns), down*float32(i/g.columns), across-g.gap, down-g.gap)
	}
}
