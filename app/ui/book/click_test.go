//go:build !race

package book

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/widgets/fittest"
	"foxling/widgets/input"
)

func TestADoubleClickOnAnyChoiceDoesNoMoreThanOneClickInEveryLanguage(t *testing.T) {
	defer input.Pass(input.DoublePress)
	fittest.EachLanguage(t, func(t *testing.T, l *lang.Language) {
		lang.Use(lang.Find())
		r, sent := traveller(t).meet(), 0
		r.paintTiny() // only the choices are looked at
		r.core.Send(core.UseLanguage(l.Tag))
		outcome := func() string {
			return fmt.Sprintf("%v %d %p %q", r.core.Fox(), r.core.View().Meadow.Revision, r.top(), r.slip)
		}
		var explore func(chapter Chapter, way []box)
		explore = func(chapter Chapter, way []box) {
			open := func() {
				if r.closed {
					r.reopen()
					r.paintTiny()
				}
				r.core.Send(core.CallHome{})
				r.TurnTo(chapter)
				for _, at := range way {
					r.mark(at)
					r.sheet.current().Take()
				}
			}
			open()
			explored := false // the pages that one page opens are alike, so one stands for all
			for _, c := range slices.Clone(r.sheet.choices) {
				leaves := c.Label == lang.Say("common.back") && len(way) == 0
				if leaves || c.repeats || c.at == saveButton || c.at.y < 64 && (chapter != Meadow || len(way) > 0) {
					continue // it closes the book, is meant to repeat, writes a file or is on every page
				}
				open()
				at := fyne.NewPos(c.at.midX(), headroom+c.at.midY())
				if c.at == sendButton {
					at = at.AddXY(c.at.w/2-12, 0) // where Call home will be
				}
				fittest.Click(r.window.Canvas(), at)
				if r.closed { // for something that is played in the toy
					continue
				}
				once := outcome()
				if r.core.Fox().Trip.To != "" {
					sent++
				}
				if fittest.ClickAgain(r.window.Canvas(), at); r.closed || outcome() != once {
					t.Errorf("in %s, the second click on %q did something too", chapters[chapter].message, c.Label)
				}
				if !r.closed && len(r.open) > len(way)+1 && !explored {
					explored = true
					explore(chapter, append(slices.Clone(way), c.at))
				}
			}
		}
		for chapter := range chapters {
			explore(Chapter(chapter), nil)
		}
		if sent == 0 {
			t.Error("the fox was never sent away")
		}
	})
}
