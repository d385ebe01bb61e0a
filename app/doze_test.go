package app

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// dozes says whether either of the next two frames would sleep.
func (r *rig) dozes() bool { return r.nap(r.now)+r.nap(r.now) > 0 }

func TestAToyLeftAloneDozesUntilTheNextBeatButNeverTwiceRunning(t *testing.T) {
	r := hatched(t)
	if first, second := r.nap(r.now), r.nap(r.now); first != time.Second/12 || second != 0 {
		t.Errorf("it slept for %v and then %v, not for a beat and then not at all", first, second)
	}
}

func TestAKeyOrThePointerKeepsTheToyAwakeForAWhile(t *testing.T) {
	for name, stir := range map[string]func(*rig){
		"a button":    func(r *rig) { r.keys(fyne.KeyRight) },
		"another key": func(r *rig) { r.keys(fyne.KeyX) },
		"the pointer": func(r *rig) { test.MoveMouse(r.window.Canvas(), fyne.NewPos(240, 300)) },
	} {
		r := hatched(t)
		stir(r)
		if r.wait(dozeAfter / 2); r.dozes() {
			t.Errorf("it dozes just after %s", name)
		}
		if r.wait(dozeAfter); !r.dozes() {
			t.Errorf("it stays awake long after %s", name)
		}
	}
}

func TestTheToyNeverDozesUnderAPageOrBesideAGame(t *testing.T) {
	for name, keys := range map[string][]fyne.KeyName{"a page": {fyne.KeyM}, "a game": {fyne.KeyG, fyne.KeyReturn}} {
		r := hatched(t)
		r.keys(keys...)
		if r.wait(2 * dozeAfter); r.dozes() {
			t.Errorf("it dozes with %s open", name)
		}
	}
}
