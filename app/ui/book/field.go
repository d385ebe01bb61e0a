package book

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/pet/name"
	"foxling/widgets"
)

// field is a line that the player types. A page makes one outside the function that draws it, so that it
// lasts from one drawing to the next. The page is drawn again at each change of the text.
type field struct {
	text string
	// eager has it take the keyboard when it is next drawn, with its text selected.
	eager bool
	// keepCaret has it do so that once without selecting, for a slip to be mended.
	keepCaret bool
	// optional lets a name be left empty.
	optional bool

	entry    *widgets.NameEntry
	kit      *widgets.Kit // that made the entry
	overflow bool         // a paste far too long was dropped, and nothing has been typed since
	refusal  string       // of a name: the id of the message for one that was submitted and not taken
}

const fieldHeight = 44

// field prints one that is fieldHeight high. Taking it, or a click, gives it the keyboard, and the book then has no keys.
// Esc gives them back, and so does Enter, before it calls submit.
func (s *sheet) field(at box, f *field, label string, submit func()) {
	const zoom = 1.15 // the book's print is larger than the toy's
	b, c := s.book, s.book.window.Canvas()
	if f.kit != s.Kit {
		f.eager = f.eager || f.typing(c)
		f.kit, f.entry = s.Kit, widgets.NewKit(c, zoom*s.Zoom).NameEntry(f.text)
	}
	if f.entry.Text != f.text {
		f.entry.OnChanged = nil
		f.entry.SetText(f.text)
	}
	f.entry.Label, f.entry.OnEscape = label, c.Unfocus
	f.entry.OnChanged = func(text string) {
		f.text, f.overflow, f.refusal = text, false, ""
		b.draw()
	}
	f.entry.OnOverflow = func(string) {
		f.overflow = true
		b.draw()
	}
	f.entry.OnSubmitted = func(string) {
		c.Unfocus()
		submit()
	}
	start := func() {
		f.eager = true
		b.draw()
	}
	s.chooseWithin(at, 17, label, start)
	if f.eager || f.typing(c) {
		s.marked = at
	}
	const margin = zoom * widgets.EntryMargin
	tall := max(at.h, f.entry.MinSize().Height/s.Zoom) // or it would have a scroll bar
	s.hotspots = append(s.hotspots, s.Put(f.entry, at.x+margin, at.midY()-tall/2, at.w-2*margin, tall))
	b.fields = append(b.fields, f)
}

func (f *field) typing(c fyne.Canvas) bool { return f.entry != nil && c.Focused() == f.entry }

// paste puts what is on the clipboard in place of the text.
func (f *field) paste(b *Book) {
	f.entry.SetText("")
	f.entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
	b.draw()
}

// followFields moves the keyboard after a drawing: from a field that no longer shows, and to an eager one.
func (b *Book) followFields() {
	c := b.window.Canvas()
	b.fields = slices.DeleteFunc(b.fields, func(f *field) bool { return !slices.Contains(b.sheet.hotspots, fyne.CanvasObject(f.entry)) })
	if c.Focused() != nil && !slices.ContainsFunc(b.fields, func(f *field) bool { return f.typing(c) }) {
		c.Unfocus()
	}
	if f := b.eagerField(); f != nil && !b.keyGoingDown {
		if f.keepCaret {
			c.Focus(f.entry)
		} else {
			f.entry.TakeFocus(c)
		}
		f.eager, f.keepCaret = false, false
	}
}

// eagerField is the one that waits for the keyboard, or nil.
func (b *Book) eagerField() *field {
	if i := slices.IndexFunc(b.fields, func(f *field) bool { return f.eager }); i >= 0 {
		return b.fields[i]
	}
	return nil
}

// nameField is a field for a name, with a line of advice under it, 40 high. Enter, and the function that it returns,
// call named with a clean name, or else show what is wrong. One that this computer cannot draw is taken the second time.
func (s *sheet) nameField(at box, f *field, named func(string)) (submit func()) {
	const noFont = "rename.no_font_again"
	submit = func() {
		switch clean, err := name.Clean(f.text); {
		case err != nil && (!f.optional || strings.TrimSpace(f.text) != ""):
			f.refusal = "rename.fault." + name.Fault(err)
		case f.refusal != noFont && !widgets.CanShow(clean):
			f.refusal = noFont
		default:
			named(clean)
			return
		}
		f.eager, f.overflow = true, false
		s.book.speaker.Play("toy/refuse")
		s.book.draw()
	}
	s.field(at, f, lang.Say("rename.title"), submit)
	advice, ink := "rename.hint", widgets.Berry
	switch {
	case f.overflow:
		advice = "rename.fault.long"
	case f.refusal != "":
		advice = f.refusal
	case !widgets.CanShow(f.text):
		advice = "rename.no_font"
	default:
		ink = widgets.Bark
	}
	s.passage(lang.Say(advice), 14, ink, box{at.x - 20, at.y + at.h + 4, at.w + 40, 36})
	return submit
}
