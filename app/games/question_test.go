package games

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"foxling/app/games/cabinet"
	"foxling/app/sound"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/widgets/fittest"
	"foxling/widgets/stage"
)

// running is a real-time game in which a run has begun.
type running struct {
	cabinet.Screen
	cabinet *cabinet.Cabinet
	closed  bool
}

func run(t *testing.T, id string) *running {
	game, _ := Find(id)
	r := &running{cabinet: &cabinet.Cabinet{
		Window: test.NewTempApp(t).NewWindow(""), Speaker: sound.New(true), Seed: 1,
		OnResult: func(games.Record) {}, Muted: func() bool { return true },
	}}
	var err error
	if r.Screen, err = game.Open(r.cabinet); err != nil {
		t.Fatal(err)
	}
	r.cabinet.Window.SetOnClosed(func() { r.closed = true })
	r.keys(fyne.KeyReturn)
	return r
}

func (r *running) keys(names ...fyne.KeyName) {
	for _, name := range names {
		keys := r.Content().(desktop.Keyable)
		keys.KeyDown(&fyne.KeyEvent{Name: name})
		keys.KeyUp(&fyne.KeyEvent{Name: name})
		r.Tick(20 * time.Millisecond)
	}
}

func TestNoNumberOfEscapesOrEntersEndsARunUntilThePlayerSaysSo(t *testing.T) {
	for _, id := range []string{"ocean", "garbage"} {
		r := run(t, id)
		game := r.Screen.(cabinet.Action)
		r.keys(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyP, fyne.KeyEscape, fyne.KeyEscape)
		for range 600 { // long enough to be eaten or bitten
			r.Tick(100 * time.Millisecond)
		}
		if r.keys(fyne.KeyReturn); r.closed || !game.Playing() || game.Describe() == "End this run?" {
			t.Fatalf("%s does not go on", id)
		}
		if !r.cabinet.EndRun(r.cabinet.Leave) || r.closed || game.Describe() != "End this run?" {
			t.Fatalf("the toy's button did not stop %s to ask", id)
		}
		if r.keys(fyne.KeyRight, fyne.KeyReturn); !r.closed {
			t.Errorf("%s cannot be left", id)
		}
	}
}

func TestTheQuestionFitsInEveryLanguage(t *testing.T) {
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		for _, id := range []string{"ocean", "garbage"} {
			r := run(t, id)
			r.keys(fyne.KeyEscape)
			fittest.NewReader(t, fittest.Game(12)).Show(id, r.Screen.(stage.Show))
		}
	})
}
