// Package book is the storybook's window, for what the toy's screen is too small for.
// It draws from the core's view and sends it commands.
package book

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"foxling/app/card"
	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/sound"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/input"
)

// The open book's size in units, which all its measures are in. Its ribbons reach headroom above the origin.
const width, height, headroom = 900, 600, 34

// Book lives on the UI thread.
type Book struct {
	core    *core.Core
	view    func() core.View // the core's, but in tests
	speaker *sound.Speaker
	window  fyne.Window
	frame   *fyne.Container // as much of the window as the book fills
	holder  *fyne.Container // at the origin
	surface *surface
	printer *printer // made afresh at each zoom

	chapter  Chapter
	open     []*page        // the chapter's first page, and those opened from it
	sheet    *sheet         // the top one, as it is drawn
	focus    widgets.Focus  // of the sheet
	fields   []*field       // of the sheet
	language *lang.Language // of the sheet
	forPad   bool           // its words are for a gamepad
	room     fyne.Size      // at the last beat
	unseen   bool
	beats    int  // since it was opened
	presses  int  // that sent a command, for scenes to take turns by
	strokes  int  // by key
	newKey   bool // one has gone down, and has not been typed yet
	// keyGoingDown holds while the book acts on one, which Fyne will then type into whatever has the keyboard.
	keyGoingDown bool
	// secondPress counts the beats in which a press may come again, and would take what has come under the mark.
	secondPress int

	slip   string        // a message that lies over the page, or ""
	saving <-chan string // gives the slip's next words; nil unless a picture is being saved

	answers   []card.Answer // to cards; the first lies over the page
	cardPrint cardPrint
}

// Open shows the book at the first chapter that this fox has, and calls closed once it has let go of everything.
func Open(a fyne.App, model *core.Core, speaker *sound.Speaker, closed func()) *Book {
	w := a.NewWindow(lang.Say("book.window"))
	b := &Book{core: model, view: model.View, speaker: speaker, window: w, holder: widgets.Loose()}
	b.frame, b.surface = widgets.Loose(b.holder), newSurface()
	size := fyne.NewSize(width, headroom+height)
	w.SetPadded(false)
	w.SetContent(container.NewStack(canvas.NewRectangle(widgets.Pine), widgets.Proportioned(size, b.frame)))
	w.Resize(size)
	w.CenterOnScreen()
	if c, ok := w.Canvas().(fynedesktop.Canvas); ok {
		c.SetOnKeyDown(b.keyDown)
	}
	w.Canvas().SetOnTypedKey(b.typed)
	w.SetOnClosed(func() {
		b.leavePage()
		platform.Forget(w)
		b.printer.forget()
		b.focus.Clear()
		b.holder.Objects, b.printer, b.sheet, b.open, b.fields, b.surface.report = nil, nil, nil, nil, nil, nil
		b.cardPrint = cardPrint{}
		cast.Forget()
		closed()
	})
	b.printer = newPrinter(w.Canvas(), 1)
	if model.View().HasMeadow {
		b.TurnTo(Today)
	} else {
		b.TurnTo(Coats)
	}
	b.secondPress = input.DoublePressBeats // the press that opened it may come again
	platform.ShowFloating(w)
	platform.OnSight(w, func(inSight bool) { b.unseen = !inSight })
	return b
}

// Raise brings the book to the player.
func (b *Book) Raise() { platform.Raise(b.window) }

// InSight reports whether the book is neither minimised nor on another workspace.
func (b *Book) InSight() bool { return !b.unseen }

// Focused reports whether the book's window has the keyboard.
func (b *Book) Focused() bool { return platform.Focused() == b.window }

// Beat follows the view and the window's size, and moves the page on by a twelfth of a second.
func (b *Book) Beat() {
	if b.unseen || b.printer == nil {
		return
	}
	b.secondPress = max(b.secondPress-1, 0)
	b.printer.FollowScale()
	room := b.frame.Size()
	settled := room == b.room // a drag would otherwise draw the whole book at each size on its way
	b.room = room
	if zoom := room.Width / width; settled && zoom > 0 && zoom != b.printer.Zoom {
		b.printer.forget()
		b.printer = newPrinter(b.window.Canvas(), zoom)
		b.draw()
	}
	b.follow()
	b.followSaving()
	b.beats++
	if b.perform(); b.sheet.beat != nil {
		b.sheet.beat()
	}
	if !b.sheet.view.Settings.ReducedMotion {
		b.sheet.animate()
	}
}

func (b *Book) follow() {
	if b.view().Revision != b.sheet.view.Revision || lang.WordedForPad() != b.forPad {
		b.draw()
	}
}

// draw lays the top page out afresh from the view.
func (b *Book) draw() {
	v := b.view()
	if title := lang.Say("book.window"); title != b.window.Title() {
		b.window.SetTitle(title)
	}
	if b.language != lang.Current() {
		for _, p := range b.open { // what they remember is in words
			p.told, p.den.remark = telling{}, ""
		}
	}
	b.language, b.forPad = lang.Current(), lang.WordedForPad()
	b.printer.begin()
	b.focus.Clear()
	s := &sheet{printer: b.printer, page: b.top(), book: b, view: v, spreads: 1}
	b.sheet, b.fields, b.surface.report = s, nil, nil
	s.followScenes()
	s.binding()
	if chapters[b.chapter].companions && !v.HasMeadow {
		companionsOnly(s)
	} else {
		s.build(s)
	}
	s.footer()
	s.tabs()
	if len(b.answers) > 0 {
		s.showAnswer()
	} else if b.slip != "" {
		s.showSlip()
	} else if _, playing := s.playing(); playing && s.onStage == nil {
		s.interlude()
	}
	s.finish()
	b.holder.Objects = b.printer.end()
	b.printer.Move(b.holder, 0, headroom)
	b.holder.Refresh()
	b.followFields()
}
