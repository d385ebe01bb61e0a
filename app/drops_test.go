package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"foxling/app/card/cardtest"
	"foxling/app/core/coretest"
	"foxling/app/instance"
	"foxling/pet"
	"foxling/widgets/input"
)

func TestDroppedCardsAreAnsweredInTurnUpToEightInTheToyAndInTheBook(t *testing.T) {
	files := []fyne.URI{storage.NewFileURI(t.TempDir())}
	want := []string{"a folder"}
	for i := range 9 {
		files = append(files, storage.NewFileURI(cardtest.File(t, cardtest.Code(uint64(i)), fmt.Sprint("Pip ", i))))
		want = append(want, fmt.Sprint("Pip ", i))
	}
	want = append(want[:mostDropped], "Eight cards")
	for _, inBook := range []bool{false, true} {
		rig := coretest.Open(t, t.TempDir())
		rig.Sleep(time.Since(rig.Now) - time.Minute)
		rig.Hatch(pet.Companion)
		w, _ := launched(t, t.TempDir(), instance.Request{})
		w.core = rig.Core
		tell := w.answerInToy
		if inBook {
			tell = w.answerInBook
		}
		w.takingCards(tell).(dropApp).dropped(fyne.Position{}, files)
		w.answerDrop(<-w.drops)
		all := w.app.Driver().AllWindows()
		window := all[len(all)-1].Canvas()
		for _, words := range want {
			if shown := wordsIn(window.Content()); !strings.Contains(shown, words) {
				t.Fatalf("%q is not in %q", words, shown)
			}
			window.OnTypedKey()(input.PadKey(input.Back, false))
		}
		if shown, friends := wordsIn(window.Content()), len(rig.View().Family.Friends); strings.Contains(shown, "Eight cards") || friends != mostDropped-1 {
			t.Errorf("%d have come, and it shows %q", friends, shown)
		}
	}
}
