package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"foxling/assets/lang"
)

// NameEntry is a one-line entry that Esc leaves and a huge paste cannot stall.
type NameEntry struct {
	widget.Entry
	// Label is read out by screen readers, before the text. Without one, the text is said to be a name.
	Label string
	// OnEscape is called when the player presses Esc in the entry.
	OnEscape func()
	// OnOverflow is called in place of a paste far too long for any name.
	OnOverflow func(pasted string)

	zoom float32
}

// longestPaste is in bytes. Fyne takes many seconds to lay out a megabyte.
const longestPaste = 2048

// NameEntry returns an entry that holds name.
func (k *Kit) NameEntry(name string) *NameEntry {
	zoomEntries(k.Zoom)
	e := &NameEntry{zoom: k.Zoom}
	e.Text, e.Wrapping, e.Scroll = name, fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

// EntryMargin is how far an entry's frame reaches beyond each of its sides, at zoom 1.
// Fyne scrolls a long text right up to those sides, where it would cross the frame.
const EntryMargin = 7

// CreateRenderer implements fyne.Widget.
func (e *NameEntry) CreateRenderer() fyne.WidgetRenderer {
	return wideFrame{e.Entry.CreateRenderer(), e}
}

// wideFrame draws an entry whose background and border, its first two objects, take in the margin.
type wideFrame struct {
	fyne.WidgetRenderer
	entry *NameEntry
}

func (r wideFrame) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	margin := EntryMargin * r.entry.zoom
	for _, o := range r.Objects()[:2] {
		o.Move(o.Position().SubtractXY(margin, 0))
		o.Resize(o.Size().AddWidthHeight(2*margin, 0))
	}
}

// Refresh lays out again, as the entry's own Refresh may narrow the frame.
func (r wideFrame) Refresh() {
	r.WidgetRenderer.Refresh()
	r.Layout(r.entry.Size())
}

// TakeFocus gives the entry the keyboard with its text selected, ready to be typed over.
func (e *NameEntry) TakeFocus(c fyne.Canvas) {
	c.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// FocusGained implements fyne.Focusable.
func (e *NameEntry) FocusGained() {
	zoomEntries(e.zoom)
	e.Entry.FocusGained()
}

// TypedKey implements fyne.Focusable.
func (e *NameEntry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.OnEscape()
		return
	}
	e.Entry.TypedKey(key)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *NameEntry) TypedShortcut(s fyne.Shortcut) {
	if paste, ok := s.(*fyne.ShortcutPaste); ok {
		if pasted := paste.Clipboard.Content(); len(pasted) > longestPaste {
			e.OnOverflow(strings.Map(unbreak, pasted))
			return
		}
	}
	e.Entry.TypedShortcut(s)
}

// unbreak treats line ends as the entry's own paste does.
func unbreak(r rune) rune {
	if r == '\n' {
		return ' '
	}
	return r
}

// AccessibilityLabel implements fyne.Accessible.
func (e *NameEntry) AccessibilityLabel() string {
	if e.Label != "" {
		return e.Label + " " + e.Text
	}
	return lang.Say("rename.label", lang.With{"Name": e.Text})
}

// AccessibilityRole implements fyne.Accessible.
func (e *NameEntry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
