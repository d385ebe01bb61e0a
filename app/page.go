package app

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/pet"
	"foxling/widgets"
)

// page is a card over the meadow: the menu, a question or a notice. The toy's
// three buttons work its choices, and classic time stops while it is up.
type page struct {
	card    fyne.CanvasObject
	choices widgets.Choices
	columns int                // of its choices, for the up and down keys
	scroll  func(rows int)     // takes the up and down keys instead, if set
	entry   *widgets.NameEntry // takes the keyboard, if there is one
}

// pageWidth is the room for a page's content, in units.
const pageWidth = 312

// open lays out a page's title and parts, and puts it on top.
func (t *toy) open(p *page, title string, parts ...fyne.CanvasObject) {
	heading := widgets.Centred(widgets.Bold("", 0, widgets.Ink))
	widgets.Fit(heading, title, 18, pageWidth)
	head := widgets.Sized(pageWidth, 26, heading)
	body := widgets.Column(8, append([]fyne.CanvasObject{head}, parts...)...)
	p.card = container.NewStack(widgets.Card(22), widgets.Inset(14, 12, body))
	t.pages = append(t.pages, p)
	t.turnPage()
}

func (t *toy) topPage() *page {
	if len(t.pages) == 0 {
		return nil
	}
	return t.pages[len(t.pages)-1]
}

func (t *toy) closePage() {
	t.pages = t.pages[:max(len(t.pages)-1, 0)]
	t.turnPage()
}

func (t *toy) closeAllPages() {
	t.pages = nil
	t.turnPage()
}

func (t *toy) turnPage() {
	t.window.Canvas().Unfocus()
	t.screen.showPage(t.topPage())
}

// focusPage gives a page's entry the keyboard. It waits for a frame, so that
// the key which opened the page is not typed into it.
func (t *toy) focusPage() {
	if p := t.topPage(); p != nil && p.entry != nil {
		p.entry.TakeFocus(t.window.Canvas())
		p.entry = nil
		t.screen.buttons[pet.Middle].Release() // its key will come up in the entry
	}
}

func (t *toy) pressOnPage(b pet.Button) {
	switch b {
	case pet.Left:
		t.moveMark(-1)
	case pet.Right:
		t.moveMark(1)
	case pet.Middle:
		t.topPage().choices.Current().Take()
	}
}

func (t *toy) moveMark(by int) {
	choices := &t.topPage().choices
	choices.Mark(choices.Marked() + by)
	t.speaker.Play("toy/move")
}

func (t *toy) moveMarkByRows(rows int) {
	switch p := t.topPage(); {
	case p == nil:
	case p.scroll != nil:
		p.scroll(rows)
	default:
		t.moveMark(rows * max(p.columns, 1))
	}
}

// clicking returns do with a touch of the toy, and its sound, before it.
func (t *toy) clicking(do func()) func() {
	return func() {
		t.touch()
		t.speaker.Play("toy/press")
		do()
	}
}

// pill adds a choice of a few words to a page.
func (t *toy) pill(p *page, label string, fill color.NRGBA, do func()) fyne.CanvasObject {
	return p.choices.Add(widgets.NewPill(t.screen.easel, nil, label, fill, t.clicking(do)))
}

func pills(all ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewCenter(widgets.Row(10, all...))
}

func paragraph(text string) fyne.CanvasObject {
	return widgets.Paragraph(text, 13, pageWidth, widgets.Ink)
}

// tell shows a notice, which Enter or Esc closes.
func (t *toy) tell(title, text string) {
	p := &page{}
	t.open(p, title, paragraph(text), pills(t.pill(p, "All right", widgets.Teal, t.closePage)))
}

func (t *toy) tellSavingFails(err error) {
	t.tell("Your fox cannot be saved", "You can play on, and Foxling will keep trying.\n("+err.Error()+")")
}
