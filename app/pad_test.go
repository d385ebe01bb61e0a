package app

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	screens "foxling/app/games"
	"foxling/app/games/cabinet"
	"foxling/app/instance"
	"foxling/app/platform/pad"
	"foxling/app/platform/pad/padtest"
	"foxling/app/sound"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/widgets/fittest"
	"foxling/widgets/input"
)

// onPad launches the toy with a fake pad. The newest window has the focus.
func onPad(t *testing.T, pace pet.Pace) (*windows, *padtest.Desk) {
	w, _ := launched(t, t.TempDir(), instance.Request{Pace: pace})
	d := &padtest.Desk{Focus: func() fyne.Window {
		all := w.app.Driver().AllWindows()
		return all[len(all)-1]
	}}
	now, frames := time.Now(), 0
	w.readPads(d)
	d.OnFrame = func(time.Time) {
		now = now.Add(time.Second / 60)
		w.pads.Frame(now)
		if frames++; frames%4 == 0 {
			w.core.Tick(now)
			if w.toy.Beat(); w.book != nil {
				w.book.Beat()
			}
		}
	}
	t.Cleanup(func() { lang.WordForPad(false) })
	d.Plug()
	return w, d
}

// wordsIn is all the text that shows in an object.
func wordsIn(o fyne.CanvasObject) (words string) {
	for _, part := range fittest.PartsOf(o, nil) {
		if part.Words != "" {
			words += part.Words + " "
		}
	}
	return words
}

func mustShow(t *testing.T, d *padtest.Desk, words string) {
	t.Helper()
	if all := wordsIn(d.Focus().Content()); !strings.Contains(all, words) {
		t.Fatalf("%q is not in %q", words, all)
	}
}

func TestAPadHatchesAndFeedsAFoxAndUnpluggingItPauses(t *testing.T) {
	w, d := onPad(t, "classic")
	fox := func() pet.View { return w.core.View().Fox }
	d.Tap(input.PadDown)
	mustShow(t, d, "Press A to hatch")
	d.Tap(input.PadA)
	for seconds := 0; fox().State != pet.Hungry; seconds++ {
		if d.Frames(60); seconds == 120 {
			t.Fatalf("the fox is %s", fox().State)
		}
	}
	if d.Hold(input.PadRight, 90); fox().Lit != pet.PoopIcon {
		t.Fatalf("a held button lit %v", fox().Lit)
	}
	if d.Tap(input.PadLeft, input.PadA); fox().State == pet.Hungry {
		t.Fatal("the fox was not fed")
	}
	if d.Unplug(); !fox().Paused {
		t.Fatal("the fox lives on with nobody at the buttons")
	}
	d.Frames(4)
	mustShow(t, d, "Press the middle button to go on")
	d.Plug()
	if d.Tap(input.PadA); fox().Paused {
		t.Error("the pad did not come back")
	}
}

func TestAPadGetsPastTheNameOfACompanionWhichLivesOnWithoutIt(t *testing.T) {
	w, d := onPad(t, "companion")
	d.Tap(input.PadA)
	if d.Frames(360); d.Focus().Canvas().Focused() == nil {
		t.Fatal("no name is asked for")
	}
	if d.Tap(input.PadA); w.core.View().Notice != nil {
		t.Error("A did not take the name")
	}
	if d.Unplug(); w.core.View().Fox.Paused {
		t.Error("the companion was paused")
	}
}

func TestAPadWorksAPageWhoseWordsFollowTheDevice(t *testing.T) {
	_, d := onPad(t, "classic")
	d.Tap(input.PadStart)
	d.Hold(input.PadDown, 38) // a press and two repeats
	d.Tap(input.PadA)
	mustShow(t, d, "Y pets the fox")
	d.Keyed = true
	d.Frames(1)
	mustShow(t, d, "press T to pet it")
	d.Tap(input.PadB)
	mustShow(t, d, lang.Say("common.quit"))
}

func TestAPadOpensTurnsAndClosesTheBook(t *testing.T) {
	w, d := onPad(t, "companion")
	if d.Tap(input.PadSelect); w.book == nil {
		t.Fatal("the book did not open")
	}
	first := wordsIn(d.Focus().Content())
	if d.Tap(input.PadRightTrigger); wordsIn(d.Focus().Content()) == first {
		t.Error("the chapter did not turn")
	}
	if d.Tap(input.PadA); w.core.View().Fox.State != pet.Egg {
		t.Error("a press in the book reached the toy")
	}
	for tries := 0; w.book != nil; tries++ {
		if d.Tap(input.PadB); tries == 3 {
			t.Fatal("B does not close the book")
		}
	}
}

func gameOnPad(t *testing.T, id string) (cabinet.Screen, *padtest.Desk) {
	game, _ := screens.Find(id)
	window := test.NewTempApp(t).NewWindow("")
	screen, err := game.Open(&cabinet.Cabinet{
		Window: window, Speaker: sound.New(true), Seed: 1, Today: "2026-03-02", OnResult: func(games.Record) {}, Muted: func() bool { return true },
	})
	if err != nil {
		t.Fatal(err)
	}
	window.SetPadded(false)
	window.SetContent(screen.Content())
	window.Resize(game.Size)
	window.Canvas().Focus(screen.Content().(fyne.Focusable))
	d := &padtest.Desk{Focus: func() fyne.Window { return window }}
	reader := pad.NewReader(d, func() {})
	d.OnFrame = func(now time.Time) {
		reader.Frame(now)
		screen.Tick(time.Second / 60)
	}
	t.Cleanup(func() { lang.WordForPad(false) })
	d.Plug()
	return screen, d
}

func TestAPadStartsSteersAndPausesEachRealTimeGame(t *testing.T) {
	for _, id := range []string{"ocean", "garbage"} {
		var pictures [3][]byte
		for i, tilt := range []float64{0, 0, 1} {
			screen, d := gameOnPad(t, id)
			playing := screen.(cabinet.Action).Playing
			if d.Tap(input.PadA); !playing() {
				t.Fatalf("A did not start %s", id)
			}
			d.Tilt(tilt, 0)
			d.Frames(20)
			d.Tilt(0, 0)
			raster := test.WidgetRenderer(screen.Content().(fyne.Widget)).Objects()[0].(*canvas.Raster)
			pictures[i] = slices.Clone(raster.Generator(192, 120).(*image.RGBA).Pix)
			if d.Tap(input.PadB); playing() {
				t.Fatalf("B did not pause %s", id)
			}
			if d.Tap(input.PadStart); !playing() {
				t.Fatalf("Start did not resume %s", id)
			}
			for range 2 { // the second time it is paused already
				if d.Unplug(); playing() {
					t.Fatalf("%s goes on with no pad", id)
				}
				d.Plug()
				d.Tap(input.PadY)
			}
			if d.Tap(input.PadA); !playing() {
				t.Fatalf("A did not resume %s", id)
			}
		}
		if !bytes.Equal(pictures[0], pictures[1]) || bytes.Equal(pictures[0], pictures[2]) {
			t.Errorf("the stick is not what steers in %s", id)
		}
	}
}

func TestAPadFightsGoblinsAndSurvivesUnplugging(t *testing.T) {
	screen, d := gameOnPad(t, "goblins")
	fox := screen.Content().(fyne.Accessible).AccessibilityLabel
	d.Tap(input.PadA)
	for range 2 {
		for before, blows := fox(), 0; fox() == before; blows++ {
			d.Frames(30)
			if d.Tap(input.PadA); blows == 20 {
				t.Fatalf("no blow tells: %s", before)
			}
		}
		before := fox()
		if d.Unplug(); fox() != before {
			t.Error("unplugging made a move")
		}
		d.Plug()
	}
}
