package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"foxling/assets/vector"
)

// StatusLine is the bar at the top of the toy's screen: a face, a name and an age.
type StatusLine struct {
	widget.BaseWidget
	face              *Sprite
	kit               *Kit
	name, age         string
	nameText, ageText *canvas.Text
}

// StatusLine returns an empty status line of that width.
func (k *Kit) StatusLine(width float32) *StatusLine {
	s := &StatusLine{face: k.Sprite(nil).Spanning(26, 26), nameText: k.Bold("", 14, Ink), ageText: k.Bold("", 12, Bark), kit: k}
	s.ExtendBaseWidget(s)
	s.Resize(fyne.NewSize(width*k.Zoom, 26*k.Zoom))
	return s
}

// Set changes what the line says. A long name is made to fit.
func (s *StatusLine) Set(face vector.Picture, name, age string) {
	s.face.SetPicture(face)
	if name == s.name && age == s.age {
		return
	}
	s.name, s.age, s.ageText.Text = name, age, age
	const faceAndMargins = 62
	s.kit.Fit(s.nameText, name, 14, (s.Size().Width-s.ageText.MinSize().Width)/s.kit.Zoom-faceAndMargins)
	s.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (s *StatusLine) CreateRenderer() fyne.WidgetRenderer {
	line := container.NewBorder(nil, nil, s.face, s.kit.Inset(5, 0, s.ageText), s.nameText)
	return widget.NewSimpleRenderer(container.NewStack(s.kit.Card(13), s.kit.Inset(7, 0, line)))
}

// AccessibilityLabel implements fyne.Accessible.
func (s *StatusLine) AccessibilityLabel() string { return s.name + ", " + s.age }

// AccessibilityRole implements fyne.Accessible.
func (s *StatusLine) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
