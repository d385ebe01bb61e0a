package app

import (
	"fmt"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/arcade"
	"foxling/app/arcade/cabinet"
	"foxling/app/desktop"
	"foxling/pet/play"
	"foxling/widgets"
)

// outing is the minigame that is open. Meanwhile the fox's time stands still.
type outing struct {
	game   cabinet.Game
	window fyne.Window
}

func (t *toy) showPicker() {
	t.closeAllPages()
	p := &page{}
	rows := widgets.Column(6)
	for _, game := range arcade.Games {
		record := t.records[game.Tuning.Name()]
		best := "Not played yet"
		if record.Best > 0 {
			best = fmt.Sprintf("Best %d", record.Best)
		}
		row := container.NewBorder(nil, nil, widgets.Inset(3, 0, widgets.NewSprite(t.screen.easel, game.Poster).Spanning(96, 60)), nil,
			widgets.Column(0,
				widgets.Bold(game.Title, 15, widgets.Ink),
				widgets.Text(game.Blurb, 12, widgets.Bark),
				container.NewBorder(nil, nil, widgets.Bold(best, 12, widgets.Teal), widgets.Stars(t.screen.easel, record.Stars)),
			))
		label := fmt.Sprintf("%s. %s. %d stars", game.Title, best, record.Stars)
		rows.Add(p.choices.Add(widgets.NewChoice(label, widgets.Cream, widgets.Inset(6, 7, row), t.clicking(func() { t.play(game) }))))
	}
	t.open(p, "What shall we play?", rows, pills(t.pill(p, "Back", widgets.Teal, t.closePage)))
}

// play opens a game, in place of any other.
func (t *toy) play(game cabinet.Game) {
	t.closeAllPages()
	id, before := game.Tuning.Name(), t.outing
	if before != nil && before.game.Tuning.Name() == id {
		desktop.Raise(before.window)
		return
	}
	o := &outing{game, fyne.CurrentApp().NewWindow(game.Title)}
	t.outing = o
	if before != nil {
		before.window.Close()
	}
	t.runs++
	t.putSettingsInForce() // the toy must not stay on top of the game
	c := &cabinet.Cabinet{
		Window: o.window, Speaker: t.speaker, Tuned: t.launch.Tuned, Calm: t.settings.ReducedMotion,
		Seed:   t.launch.Seed + (t.runs-1)<<32,
		Record: t.records[id], OnResult: func(run play.Record) { t.keepResult(id, run) },
		Muted: func() bool { return t.settings.Muted || t.launch.Mute }, ToggleMute: t.toggleMute,
	}
	var err error
	t.sizer.unzoomed(func() { err = arcade.Open(game, c, func() { t.comeBack(o) }) })
	if err != nil {
		t.outing = nil
		t.tell(game.Title+" cannot start", err.Error())
		t.raise()
	}
	t.draw()
}

func (t *toy) keepResult(id string, run play.Record) {
	if !t.launch.Tuned.Given() {
		t.records[id] = t.records[id].With(run)
		t.family.Scored(id, run.Best)
		t.save()
	}
}

// comeBack returns to the fox, or quits if only the game was asked for.
func (t *toy) comeBack(from *outing) {
	if t.outing != from {
		return
	}
	t.outing = nil
	if t.place == unopened {
		t.quit()
		return
	}
	if old, earned := t.screen.keepsakes, t.keepsakes(); earned != old {
		t.screen.setKeepsakes(earned)
		t.showKeepsakes(old)
		t.speaker.Play("family/keepsake")
	}
	t.raise()
	go debug.FreeOSMemory() // a game's pictures take more than the whole toy
}
