package app

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/app/arcade"
	"foxling/app/cli"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/app/tuning"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/play"
)

// rig is a toy in a test window, under a clock that is moved by hand.
type rig struct {
	*toy
	now time.Time
}

func newRig(t *testing.T, dir string) *rig {
	folder, err := save.Open(dir, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = folder.Close() })
	launch := cli.Launch{DataDir: dir, Tuning: pet.DefaultTuning(), Seed: 1, Speed: 1}
	toy, err := newToy(test.NewTempApp(t), launch, folder, sound.New(true))
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{toy, time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)}
	r.tick(r.now)
	r.raise()
	return r
}

// fox is all that is saved of the fox in the toy.
func (r *rig) fox() pet.Snapshot { return r.family.Saved().Foxes[r.family.View().Pace] }

func hatched(t *testing.T) *rig {
	r := newRig(t, t.TempDir())
	r.keys(fyne.KeyReturn)
	r.wait(4 * time.Second)
	return r
}

// wait lets time pass in ticks short enough not to count as the computer's sleep.
func (r *rig) wait(d time.Duration) {
	for ; d > 0; d -= sleepGap {
		r.now = r.now.Add(min(d, sleepGap))
		r.tick(r.now)
	}
}

func (r *rig) keys(names ...fyne.KeyName) {
	for _, key := range names {
		r.keyDown(key)
		r.keyUp(key)
	}
}

// choose takes the top page's choice with that label, by the toy's buttons.
func (r *rig) choose(t *testing.T, label string) {
	t.Helper()
	for range 30 {
		if r.topPage().choices.Current().AccessibilityLabel() == label {
			r.keys(fyne.KeyReturn)
			return
		}
		r.keys(fyne.KeyRight)
	}
	t.Fatalf("no choice is labelled %q", label)
}

func TestClassicTimeStopsWhileTheComputerSleepsOrItsClockIsSetBack(t *testing.T) {
	r := hatched(t)
	before := r.fox()
	for _, jump := range []time.Duration{time.Hour, -24 * time.Hour} {
		r.now = r.now.Add(jump)
		if r.tick(r.now); r.fox() != before {
			t.Errorf("a jump of %v changed the fox", jump)
		}
	}
	if r.wait(30 * time.Second); r.family.View().State != pet.Hungry {
		t.Errorf("afterwards the fox stalled: it is %s", r.family.View().State)
	}
}

func TestClassicTimeStopsWhileAPageHidesTheFox(t *testing.T) {
	r := hatched(t)
	before := r.fox()
	r.keys(fyne.KeyF1)
	r.wait(time.Minute)
	if r.keys(fyne.KeyEscape); r.fox() != before || r.topPage() != nil {
		t.Error("reading the help changed the fox, or Esc did not close it")
	}
}

func TestAMinimisedToyDrawsNothingWhileTheFoxLivesOn(t *testing.T) {
	r := hatched(t)
	r.minimised = true
	frame := r.screen.frame
	r.wait(30 * time.Second)
	if r.family.View().State != pet.Hungry || r.screen.frame != frame || r.screen.drawn.State != pet.Idle {
		t.Errorf("the fox is %s and drawn as %s, %d frames on", r.family.View().State, r.screen.drawn.State, r.screen.frame-frame)
	}
	r.minimised = false
	if r.wait(time.Second); r.screen.drawn.State != pet.Hungry {
		t.Errorf("back in sight, it is drawn as %s", r.screen.drawn.State)
	}
}

func TestARefusalShakesTheHeadAndSaysWhy(t *testing.T) {
	r := hatched(t)
	r.keys(fyne.KeySpace)
	if said := r.screen.remark.AccessibilityLabel(); !r.screen.remark.Visible() || !strings.Contains(said, "Not hungry yet") || r.screen.actor.shake == 0 {
		t.Errorf("the toy said %q", said)
	}
}

func TestANewFoxIsAskedForFirstAndTheSafeAnswerIsMarked(t *testing.T) {
	r := hatched(t)
	r.keys(fyne.KeyM)
	r.choose(t, "New fox")
	if r.keys(fyne.KeyReturn); r.family.View().State != pet.Idle {
		t.Fatal("Enter gave the fox away")
	}
	r.keys(fyne.KeyM)
	r.choose(t, "New fox")
	if r.choose(t, "New egg"); r.family.View().State != pet.Egg {
		t.Error("there is no new egg")
	}
}

func TestARefusedNameLeavesThePageOpenAndTheOldName(t *testing.T) {
	r := hatched(t)
	old := r.family.View().Name
	r.askName()
	entry := r.topPage().entry
	if entry.OnSubmitted("   "); r.topPage() == nil || r.family.View().Name != old {
		t.Error("a blank name was taken")
	}
	if entry.OnSubmitted(" ثعلب "); r.topPage() != nil || r.family.View().Name != "ثعلب" {
		t.Errorf("the fox is called %q", r.family.View().Name)
	}
}

func TestPauseAndMuteLastAcrossARestart(t *testing.T) {
	r := hatched(t)
	for _, item := range []string{"Pause", "Mute"} {
		r.keys(fyne.KeyM)
		r.choose(t, item)
	}
	if err := r.folder.Close(); err != nil {
		t.Fatal(err)
	}
	again := newRig(t, r.launch.DataDir)
	if again.fox() != r.fox() || !again.settings.Muted || !strings.Contains(again.screen.modal.AccessibilityLabel(), "Paused") {
		t.Errorf("got %+v, %+v", again.family.View(), again.settings)
	}
}

func TestAMinigameStopsTheFoxAndLeavesItAsItWas(t *testing.T) {
	for _, game := range arcade.Games {
		r := hatched(t)
		before := r.fox()
		r.play(game)
		r.wait(time.Hour)
		r.keys(fyne.KeyRight, fyne.KeyReturn)
		before.Games = r.fox().Games // all that it notes is which game it likes
		if r.outing != nil || r.fox() != before {
			t.Errorf("%s changed the fox, or the middle button did not come back from it", game.Title)
		}
	}
}

func TestRecordsAreSavedUnlessTheRunIsTuned(t *testing.T) {
	r := hatched(t)
	r.keepResult("ocean", play.Record{Best: 7})
	path := filepath.Join(t.TempDir(), "easy.toml")
	err := os.WriteFile(path, nil, 0o600)
	if err == nil {
		r.launch.Tuned, err = tuning.Read(path)
	}
	r.keepResult("ocean", play.Record{Best: 9000})
	if err := errors.Join(err, r.folder.Close()); err != nil {
		t.Fatal(err)
	}
	if best := newRig(t, r.launch.DataDir).records["ocean"].Best; best != 7 {
		t.Errorf("the best score is %d, want 7", best)
	}
}

func TestTheCleanUpPlaysOnceAndNeverIntoTheNight(t *testing.T) {
	a := newActor(1)
	a.pose(pet.View{State: pet.Pooped})
	if act := a.pose(pet.View{State: pet.Celebrating, Cleaned: true}).Act; act != fox.Clean {
		t.Fatalf("the celebration opens with act %v", act)
	}
	for range fox.Doze.Frames() {
		if a.pose(pet.View{State: pet.Asleep}).Act != fox.Doze {
			t.Fatal("the fox is not dozing off")
		}
		a.nextFrame()
	}
	if act := a.pose(pet.View{State: pet.Asleep}).Act; act != fox.Sleep {
		t.Errorf("the night shows act %v", act)
	}
}

func TestTheFoxBlinksEveryTwoToFiveSeconds(t *testing.T) {
	a := newActor(1)
	var gaps []int
	for frame, last := 0, 0; frame < 12*600; frame++ {
		if a.nextFrame(); a.pose(pet.View{State: pet.Idle}).Lids == fox.Shut {
			if frame-last > len(doubleBlink) {
				gaps = append(gaps, frame-last)
			}
			last = frame
		}
	}
	if slices.Min(gaps) < 24 || slices.Max(gaps) > 60 {
		t.Errorf("blinks come %d to %d frames apart", slices.Min(gaps), slices.Max(gaps))
	}
}
