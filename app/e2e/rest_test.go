//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// watchPaints has Mesa log every frame of the games launched after it. The
// function returned says whether a frame is painted within the next second.
func (d *desk) watchPaints() (paints func() bool) {
	dir := d.TempDir()
	d.env = append(d.env, "GALLIUM_HUD=frametime", "GALLIUM_HUD_PERIOD=0", "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_DUMP_DIR="+dir)
	latest := func() (at time.Time) {
		if logs, _ := filepath.Glob(filepath.Join(dir, "*")); len(logs) > 0 {
			log, err := os.Stat(logs[0])
			d.must(err)
			at = log.ModTime()
		}
		return at
	}
	return func() bool {
		before := latest()
		time.Sleep(time.Second)
		return latest().After(before)
	}
}

func (w window) minimise() { w.run("xdotool", "windowminimize", "--sync", w.id) }

func TestAMinimisedToyPaintsNothingAndTheFoxLivesOn(t *testing.T) {
	d := newDesk(t)
	paints := d.watchPaints()
	g := d.launch("--mute", d.tuned("[fox]\nhatch = '1s'\nto_hunger = { min = '6s', max = '7s' }"))
	w := g.window("^Foxling$")
	w.keys("Return")
	d.awaitState("idle")
	d.await("it paints", paints)

	w.minimise()
	d.await("it stops painting", func() bool { return !paints() })
	d.awaitState("hungry")
	if paints() {
		t.Fatal("hunger set it painting again")
	}

	d.launch().awaitCleanExit()
	d.await("a second launch has brought it back", func() bool { return g.find("^Foxling$") != "" && paints() })
}

func TestAMinimisedGamePaintsNothingEvenAsADemo(t *testing.T) {
	d := newDesk(t)
	paints := d.watchPaints()
	for id, title := range map[string]string{"ocean": "Ocean Dream", "garbage": "Garbage Boy", "goblins": "Goblin Fight"} {
		g := d.launch("--mute", "--play", id, "--demo", "--data-dir", t.TempDir())
		w := g.window(title)
		d.await(title+" paints", paints)
		w.minimise()
		d.await(title+" stops painting", func() bool { return !paints() })
		d.run("xdotool", "windowactivate", "--sync", w.id)
		d.await(title+" paints again", paints)
		w.keys("Escape")
		g.awaitCleanExit()
	}
}
