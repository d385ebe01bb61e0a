package platform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/ebitengine/purego"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// OverOpaque readies objects to lie over something opaque in a clear window. Fyne blends
// a shape's alpha as it does a colour, so a veil, a shadow or a smooth edge would let the
// desktop through what is beneath. Between these two marks the window's alpha is left alone.
func OverOpaque(objects ...fyne.CanvasObject) []fyne.CanvasObject {
	if desk() == nil {
		return objects
	}
	return append(append([]fyne.CanvasObject{&alphaMark{written: 0}}, objects...), &alphaMark{written: 1})
}

// alphaMark shows nothing. Fyne asks each object in turn whether it is visible, just before it would paint it.
type alphaMark struct {
	canvas.Rectangle
	written uintptr
}

func (m *alphaMark) Visible() bool {
	if glfw.GetCurrentContext() != nil {
		if colorMask := glfw.GetProcAddress("glColorMask"); colorMask != nil {
			purego.SyscallN(uintptr(colorMask), 1, 1, 1, m.written)
		}
	}
	return false
}
