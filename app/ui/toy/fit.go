package toy

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/settings"

	"foxling/widgets/scaled"
)

var zooms = map[string]float32{"small": 0.7, "normal": 1, "large": 1.3}

const (
	leastZoom = 0.3
	fitBeats  = 24 // between two looks at the monitors, which nothing tells of
)

// fitting is what the toy was last fitted to.
type fitting struct {
	areas    []image.Rectangle
	frame    image.Rectangle
	zoom     float32
	scale    float32
	untilDue int // beats
}

// nearest is the area that holds a point, or else the one least far from it.
func nearest(areas []image.Rectangle, p image.Point) image.Rectangle {
	return slices.MinFunc(areas, func(a, b image.Rectangle) int { return distance(a, p) - distance(b, p) })
}

func distance(r image.Rectangle, p image.Point) int {
	return max(r.Min.X-p.X, p.X-r.Max.X, 0) + max(r.Min.Y-p.Y, p.Y-r.Max.Y, 0)
}

// zoomWithin is the zoom that is wanted, or the largest in steps of a fortieth that has room at a scale.
func zoomWithin(room image.Point, wanted, scale float32) float32 {
	most := min(float32(room.X)/toySize.Width, float32(room.Y)/toySize.Height) / scale
	return max(min(wanted, float32(math.Floor(float64(40*most)))/40), leastZoom)
}

func (t *Toy) pixels() image.Point {
	by := t.fitting.zoom * t.window.Canvas().Scale()
	return image.Pt(int(math.Ceil(float64(toySize.Width*by))), int(math.Ceil(float64(toySize.Height*by))))
}

// returnToPlace readies the window, before it is shown, to open where it was left.
func (t *Toy) returnToPlace() {
	settings := t.home.View().Settings
	t.setZoom(zooms[settings.Size])
	at, left := settings.LeftAt()
	if areas := platform.WorkAreas(t.window); left && len(areas) > 0 {
		box := image.Rectangle{at, at.Add(t.pixels())}
		platform.Move(t.window, at.Add(platform.Inside(box, nearest(areas, at.Add(t.pixels().Div(2))))))
	}
}

// RememberPlace notes where the window is, for the next launch.
func (t *Toy) RememberPlace() {
	if !t.inSight() {
		return
	}
	if at, _, known := platform.Place(t.window); known {
		t.home.Send(core.Adjust(func(s *settings.Settings) { s.LeaveAt(at) }))
	}
}

// keepFitting follows the monitors and the window's moves between them.
func (t *Toy) keepFitting() {
	if t.fitting.untilDue--; t.fitting.untilDue > 0 && t.fitting.scale == t.window.Canvas().Scale() {
		return
	}
	if t.fit(); !t.pages.Showing() { // a change of settings would lay the page out again under the player's hands
		t.RememberPlace()
	}
}

// fit makes the toy as large as the setting and the work area allow. It moves the window
// only if that or the monitors have changed, so the player can still push it over an edge.
func (t *Toy) fit() {
	was, scale := t.fitting, t.window.Canvas().Scale()
	zoom, areas := zooms[t.home.View().Settings.Size], platform.WorkAreas(t.window)
	at, frame, known := platform.Place(t.window)
	var area image.Rectangle
	if len(areas) > 0 {
		area = nearest(areas, at.Add(t.pixels().Div(2)))
		zoom = zoomWithin(area.Size().Sub(frame.Size()), zoom, scale)
	}
	t.fitting = fitting{areas: areas, frame: frame, zoom: was.zoom, scale: scale, untilDue: fitBeats}
	resized := zoom != was.zoom || scale != was.scale
	if resized {
		t.setZoom(zoom)
	}
	if known && len(areas) > 0 && (resized || frame != was.frame || !slices.Equal(areas, was.areas)) {
		box := image.Rectangle{at.Add(frame.Min), at.Add(t.pixels()).Add(frame.Max)}
		if by := platform.Inside(box, area); by != (image.Point{}) {
			platform.Move(t.window, at.Add(by))
		}
	}
}

func (t *Toy) setZoom(zoom float32) {
	if zoom != t.fitting.zoom {
		t.fitting.zoom = zoom
		t.makeScreen()
	}
	platform.Resize(t.window, fyne.NewSize(toySize.Width*zoom, toySize.Height*zoom))
}

func (t *Toy) makeScreen() {
	if t.screen != nil {
		t.screen.easel.Forget()
	}
	m := scaled.New(t.window.Canvas(), t.fitting.zoom)
	t.pages.SetMaker(m)
	t.screen = newScreen(m, t.pages.Root, t.fox, newBackdrop(t), t.act, t.outline != nil)
	t.holder.Objects = []fyne.CanvasObject{t.screen.root}
	t.holder.Refresh()
	t.draw()
}

// Middle is the middle of where the toy was last left, or else of the main monitor.
func (t *Toy) Middle() image.Point {
	if at, left := t.home.View().Settings.LeftAt(); left {
		return at.Add(t.pixels().Div(2))
	}
	if areas := platform.WorkAreas(t.window); len(areas) > 0 {
		return areas[0].Min.Add(areas[0].Size().Div(2))
	}
	return image.Point{}
}
