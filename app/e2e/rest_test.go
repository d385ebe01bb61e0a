//go:build linux

package e2e

import (
	"testing"
	"time"
)

var gameTitles = map[string]string{"ocean": "Ocean Dream", "garbage": "Garbage Boy", "goblins": "Goblin Fight"}

func (w window) minimise() { w.run("xdotool", "windowminimize", "--sync", w.id) }

func TestAMinimisedToyPaintsNothingAndAClassicFoxWaits(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	frames := d.logFrames()
	g := d.launch("--mute", d.tuned("[fox]\nhatch = '1s'\nto_hunger = { min = '4s', max = '4s' }"))
	w := g.window("^Foxling$")
	w.keys("Return")
	d.awaitState("idle")
	d.await("it paints", frames.paints)

	w.minimise()
	d.await("it stops painting", func() bool { return !frames.paints() })
	painted := frames.count()
	d.never("unseen, the fox lived on or was painted", 5*time.Second, func() bool { return d.status().State != "idle" || frames.count() > painted })

	d.launch().awaitCleanExit()
	d.await("a second launch has brought it back", func() bool { return g.find("^Foxling$") != "" && frames.paints() })
	d.awaitState("hungry")
}

func TestAMinimisedGamePaintsNothingEvenAsADemo(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for id, title := range gameTitles {
		frames := d.logFrames()
		g := d.launch("--mute", "--play", id, "--demo")
		w := g.window(title)
		d.await(title+" paints", frames.paints)
		w.minimise()
		d.await(title+" stops painting", func() bool { return !frames.paints() })
		d.run("xdotool", "windowactivate", "--sync", w.id)
		d.await(title+" paints again", frames.paints)
		w.keys("Escape")
		g.awaitCleanExit()
	}
}

func TestTheSoundDeviceRunsOnlyWhileThereIsSomethingToHear(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	ear := d.listen()
	rests := func() bool {
		before := ear.samples.Load()
		return !within(time.Second, func() bool { return ear.samples.Load() > before })
	}
	w := d.launch().window("^Foxling$")
	w.sees("the meadow", skyOf(daySky))
	if !rests() || ear.samples.Load() > 0 {
		t.Fatal("the device ran before there was a sound")
	}
	w.keys("Right")
	d.await("the button is heard", func() bool { return ear.loud.Load() > 0 })
	d.await("the device rests again", rests)
}
