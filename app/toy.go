package app

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/arcade"
	"foxling/app/cli"
	"foxling/app/host"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets"
)

const (
	saveEvery = 15 * time.Second // between changes of state, only timers move
	sleepGap  = 5 * time.Second  // longer between two ticks, and the computer slept
)

// toy joins the fox to its window, its save and its sounds. It lives on the UI thread.
type toy struct {
	launch   cli.Launch
	window   fyne.Window
	screen   *screen
	pages    []*page // the last one is on the screen
	fox      *pet.Fox
	folder   *save.Folder
	settings save.Settings
	speaker  *sound.Speaker
	records  map[string]play.Record
	outing   *outing // nil unless a minigame is open
	runs     uint64  // minigames opened
	shown    bool    // false while only a minigame was asked for

	beat               widgets.Beat
	lastTick, lastSave time.Time
}

func newToy(w fyne.Window, launch cli.Launch, folder *save.Folder, speaker *sound.Speaker) (*toy, error) {
	t := &toy{launch: launch, window: w, folder: folder, settings: folder.Settings(), speaker: speaker}
	t.fox = pet.New(launch.Tuning, launch.Seed)
	if snapshot, ok := folder.Game().Foxes[pet.Classic]; ok {
		var err error
		if t.fox, err = pet.Restore(snapshot, launch.Tuning); err != nil {
			return nil, err
		}
	}
	t.records = folder.Game().Records
	applySound(speaker, t.settings)
	t.screen = newScreen(w.Canvas(), launch.Seed, t.press, t.toggleMenu, t.clicking(t.showPicker))
	t.listenToKeys()
	w.SetPadded(false)
	w.SetFixedSize(true)
	w.SetContent(t.screen.root)
	w.Resize(toySize)
	if notice := folder.Notice(); notice != "" {
		t.tell("About your save", notice)
	}
	return t, nil
}

// tick is called at least as often as there are frames.
func (t *toy) tick(now time.Time) {
	if !t.beat.Due(now) {
		return
	}
	if t.outing != nil && len(t.pages) == 0 { // the toy holds still, and leaves the frames to the game
		t.lastTick = now
		t.screen.releaseButtons()
		t.draw()
		return
	}
	if passed := now.Sub(t.lastTick); passed <= sleepGap && len(t.pages) == 0 {
		t.answer(t.fox.Advance(time.Duration(float64(passed) * t.launch.Speed)))
	}
	t.lastTick = now
	if now.Sub(t.lastSave).Abs() >= saveEvery {
		t.save()
	}
	t.focusPage()
	t.screen.nextFrame()
	t.draw()
}

func (t *toy) draw() {
	playing := ""
	if t.outing != nil {
		playing = t.outing.game.Title
	}
	t.screen.draw(t.fox.View(), playing)
}

// press takes one of the three buttons, from the mouse or the keys.
func (t *toy) press(b pet.Button) {
	switch {
	case len(t.pages) > 0:
		t.pressOnPage(b)
	case t.outing == nil:
		t.answer(t.fox.Press(b))
	case b == pet.Middle:
		t.outing.window.Close()
	}
	t.draw()
}

var cues = map[pet.EventKind]score.Cue{
	pet.LightMoved: "toy/move",
	pet.HatchBegan: "toy/hatch",
	pet.GotHungry:  "toy/call",
	pet.Fed:        "toy/meal",
	pet.Celebrated: "toy/cheer",
	pet.Soiled:     "toy/poop",
	pet.Cleaned:    "toy/clean",
	pet.FellAsleep: "toy/night",
	pet.Woke:       "toy/wake",
	pet.Died:       "toy/death",
	pet.Resumed:    "toy/press",
	pet.Refused:    "toy/refuse",
}

var weatherCues = map[pet.Weather]score.Cue{pet.Day: "toy/sun", pet.Rain: "toy/rain"}

// answer sounds and saves what the fox did. Of many events at once, as at high
// speed, only the last is heard.
func (t *toy) answer(events []pet.Event) {
	if len(events) == 0 {
		return
	}
	var cue score.Cue
	for _, e := range events {
		if c, ok := cues[e.Kind]; ok {
			cue = c
		}
		switch e.Kind {
		case pet.WeatherChanged:
			cue = weatherCues[t.fox.View().Weather]
		case pet.Refused:
			t.screen.refuse(e.Refusal.Words())
		}
	}
	if cue != "" {
		t.speaker.Play(cue)
	}
	t.save()
}

func (t *toy) save() {
	t.lastSave = t.lastTick
	t.folder.Save(save.Game{Foxes: map[pet.Pace]pet.Snapshot{pet.Classic: t.fox.Snapshot()}, Records: t.records})
}

func (t *toy) togglePause() {
	t.fox.SetPaused(!t.fox.View().Paused)
	t.save()
}

// raise brings the game to the front, or else the toy.
func (t *toy) raise() {
	w := t.window
	if t.outing != nil {
		w = t.outing.window
	} else {
		t.shown = true
	}
	w.Show()
	w.RequestFocus()
}

// grant does what this launch, or a second one, asks for.
func (t *toy) grant(r host.Request) {
	if game, ok := arcade.Find(r.Play); ok {
		t.play(game)
		return
	}
	t.shown = true
	t.window.Show()
	t.raise()
}
