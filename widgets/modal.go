package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Modal is a message on the toy's screen that stays until it is answered. It
// takes no input, so it can never block the button that it asks for.
type Modal struct {
	widget.BaseWidget
	title, hint       string
	titleText, hinted *canvas.Text
	width             float32 // the most that its text may take
	kit               *Kit
}

// Modal returns a hidden modal that will grow to at most width.
func (k *Kit) Modal(width float32) *Modal {
	m := &Modal{kit: k, titleText: Centred(k.Bold("", 0, Ink)), hinted: Centred(k.Text("", 0, Bark)), width: width - 2*modalMargin}
	m.Hidden = true
	m.ExtendBaseWidget(m)
	return m
}

const modalMargin = 16

// Say shows a title and a hint, either of which may be empty, centred on x, y.
// With neither it hides the modal.
func (m *Modal) Say(title, hint string, x, y float32) {
	if title != m.title || hint != m.hint {
		m.title, m.hint = title, hint
		m.kit.Fit(m.titleText, title, 16, m.width)
		m.kit.Fit(m.hinted, hint, 13, m.width)
		m.hinted.Hidden = hint == ""
		m.Refresh()
		m.Resize(m.MinSize())
		m.kit.Centre(m, x, y)
	}
	SetVisible(m, title+hint != "")
}

// CreateRenderer implements fyne.Widget.
func (m *Modal) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(m.kit.Card(16), m.kit.Inset(modalMargin, 6, m.kit.Column(0, m.titleText, m.hinted))))
}

// AccessibilityLabel implements fyne.Accessible.
func (m *Modal) AccessibilityLabel() string { return m.title + " " + m.hint }

// AccessibilityRole implements fyne.Accessible.
func (m *Modal) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
