package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"foxling/app/cli"
	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/games"
	"foxling/app/instance"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/app/ui/toy"
	"foxling/pet"
)

// launched opens the windows under Fyne's test driver, and counts the times that they ask to quit.
func launched(t *testing.T, dir string, r instance.Request) (w *windows, quits *int) {
	folder, err := save.Open(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = folder.Close() })
	quits = new(int)
	launch := cli.Launch{DataDir: dir, Tuning: pet.DefaultTuning(), Seed: 1, Speed: 1, Request: instance.Request{Lang: "en"}}
	if w, err = openWindows(test.NewTempApp(t), launch, folder, sound.New(true), func() { *quits++ }); err != nil {
		t.Fatal(err)
	}
	w.carryOut(r)
	return w, quits
}

func TestWithNoTrayClosingQuitsAndNeverHidesTheCompanion(t *testing.T) {
	w, quits := launched(t, t.TempDir(), instance.Request{Pace: "companion"})
	if w.closeToy(); w.toy.Place() == toy.PutAway || *quits != 1 {
		t.Error("the fox is out of reach")
	}
}

func TestLeavingAGameReturnsToTheToy(t *testing.T) {
	for _, game := range games.Games {
		w, quits := launched(t, t.TempDir(), instance.Request{})
		if w.play(game.Tuning.Name()); w.core.View().Playing != game.Tuning.Name() {
			t.Fatalf("%s did not open", game.Title())
		}
		if w.leaveGame(); w.core.View().Playing != "" || *quits != 0 {
			t.Errorf("%s did not return to the toy", game.Title())
		}
	}
}

func TestAGameOpenedAloneQuitsUnlessThereIsDamageToTellOf(t *testing.T) {
	dir := t.TempDir()
	w, quits := launched(t, t.TempDir(), instance.Request{Play: "ocean"})
	if w.leaveGame(); *quits != 1 {
		t.Error("the program stayed")
	}
	if err := os.WriteFile(filepath.Join(dir, "save.json"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	w, quits = launched(t, dir, instance.Request{Play: "ocean"})
	if w.leaveGame(); *quits != 0 || w.toy.Place() != toy.OnDesk {
		t.Error("the player never saw the notice")
	}
}

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func TestAToyLeftAloneSleepsButNeverTwiceRunning(t *testing.T) {
	var d idleTimer
	if first, second := d.maySleep(noon, false), d.maySleep(noon, false); !first || second {
		t.Errorf("it may sleep: %v and then %v", first, second)
	}
}

func TestUseKeepsTheToyAwakeForAWhile(t *testing.T) {
	var d idleTimer
	if d.maySleep(noon, true) || d.maySleep(noon.Add(idleAfter/2), false) {
		t.Error("it sleeps just after it was used")
	}
	if !d.maySleep(noon.Add(idleAfter), false) {
		t.Error("it stays awake long afterwards")
	}
}

func TestNoWindowOpensWhileTheFoxIsPutAwayAndTheToyIsThereAfterwards(t *testing.T) {
	w, _ := launched(t, t.TempDir(), instance.Request{Pace: "companion"})
	w.serve(instance.Request{Shortcut: instance.Hide})
	for _, c := range []struct {
		what    string
		happens func()
	}{
		{"hiding", func() {}},
		{"trouble", func() { w.savingFails(os.ErrPermission) }},
		{"the loss of the tray", w.trayLost},
		{"a login", func() { w.start(instance.Request{AtLogin: true, Desktop: true}) }},
		{"a game", func() { w.play("ocean"); w.leaveGame() }},
	} {
		c.happens()
		if w.followPlace(); w.toy.Place() == toy.OnDesk || !w.core.View().PutAway {
			t.Fatalf("the fox is back after %s", c.what)
		}
	}
	w.serve(instance.Request{Shortcut: instance.Show})
	if w.followPlace(); w.toy.Place() != toy.OnDesk {
		t.Error("the fox is out of reach")
	}
}

func TestAToyThatIsClosedOverARelativeComesBackWhenThatGoesInside(t *testing.T) {
	rig := coretest.Open(t, t.TempDir(), coretest.Breeding).Hatch(pet.Companion).Raise(1)
	kit := rig.View().Family.Home[0].Genes
	rig.Change(pet.Change{Kind: pet.ComeOut, Fox: kit}).Restart(0)
	dir := t.TempDir() // the rig has the lock of its own
	if err := os.CopyFS(dir, os.DirFS(rig.Dir)); err != nil {
		t.Fatal(err)
	}
	w, quits := launched(t, dir, instance.Request{})
	if w.closeToy(); !w.anyoneIsOut() || w.toy.Place() != toy.PutAway || *quits != 0 {
		t.Fatalf("after a restart the kit is out: %v, and closing the toy quit %d times", w.anyoneIsOut(), *quits)
	}
	w.core.Send(core.ChangeFamily{Kind: pet.GoInside, Fox: kit})
	if w.followPlace(); w.toy.Place() != toy.OnDesk {
		t.Error("nothing of the program shows")
	}
}
