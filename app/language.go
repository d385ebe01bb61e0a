package app

import (
	"github.com/jeandeaual/go-locale"

	"foxling/app/platform"
	"foxling/assets/lang"
	"foxling/widgets"
)

// languageFor finds the language of a tag, or the system's for "", and reports whether a font has its letters.
func languageFor(tag string) (l *lang.Language, legible bool) {
	if l = lang.Find(tag); tag == "" {
		system, _ := locale.GetLocales() // with none, it is English
		l = lang.Find(system...)
	}
	if !widgets.CanShow(l.Letter) {
		return l, false
	}
	if l.Letter != "" {
		platform.PreferFontOf(l.Letter)
	}
	return l, true
}
