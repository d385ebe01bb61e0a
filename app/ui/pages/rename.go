package pages

import (
	"image/color"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/meadow"
	"foxling/pet/name"
	"foxling/widgets"
)

func askName(p *page) {
	field, submit := p.nameField(p.Close)
	p.fill(lang.Say("rename.title"), field, p.pills(
		p.pill(lang.Say("menu.rename"), widgets.Teal, submit),
		p.pill(lang.Say("common.back"), widgets.Bark, p.back),
	))
}

// meet is the card for a first companion that has just hatched.
func meet(p *page) {
	field, submit := p.nameField(p.back)
	strict := lang.Say("meet.safe")
	if p.view.Settings.Strict {
		strict = lang.Say("meet.strict")
	}
	p.fill(lang.Say("meet.title"),
		p.picture(meadow.Day, fox.Portrait{Look: scene.Look(p.view.Fox)}, pageWidth, 96),
		field, p.footnote(lang.Sentences(lang.Say("meet.next"), strict)), p.pills(p.pill(lang.Say("meet.done"), widgets.Teal, submit)))
}

// nameField is an entry with a line of advice under it. A name that this
// computer cannot draw is taken only when it is submitted a second time.
func (p *page) nameField(named func()) (field fyne.CanvasObject, submit func()) {
	typed, warnedOf := p.view.Fox.Name, ""
	if p.entry != nil {
		typed = p.entry.Text
	}
	p.entry = p.NameEntry(typed)
	advice := widgets.Centred(p.Text("", 12, widgets.Bark))
	advise := func(message string, ink color.Color) {
		advice.Color = ink
		p.Fit(advice, lang.Say(message), 12, pageWidth).Refresh()
	}
	refuse := func(message string) {
		advise(message, widgets.Berry)
		p.Speaker.Play("toy/refuse")
		p.canvas.Focus(p.entry)
	}
	rename := func(typed string) {
		if clean, err := name.Clean(typed); err == nil && clean != warnedOf && !widgets.CanShow(clean) {
			warnedOf = clean
			refuse("rename.no_font_again")
		} else if err := p.Core.Do(core.Rename(typed)); err != nil {
			refuse("rename.fault." + name.Fault(err))
		} else {
			named()
		}
	}
	p.entry.OnChanged = func(typed string) {
		if widgets.CanShow(typed) {
			advise("rename.hint", widgets.Bark)
		} else {
			advise("rename.no_font", widgets.Berry)
		}
	}
	p.entry.OnChanged(typed)
	p.entry.OnSubmitted, p.entry.OnOverflow, p.entry.OnEscape = rename, rename, p.back
	return p.Column(8, p.Inset(widgets.EntryMargin, 0, p.entry), advice), func() { rename(p.entry.Text) }
}
