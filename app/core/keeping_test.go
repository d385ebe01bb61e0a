package core_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // for zones on any system

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/pet"
	"foxling/pet/games"
)

const day = 24 * time.Hour

// look shows the toy, and returns the notice that is then queued.
func look(r *coretest.Rig) *core.Notice {
	r.Send(core.SetSight(core.InSight))
	r.Sleep(0)
	return r.View().Notice
}

func TestWhatIsQueuedToThePlayerSurvivesQuitsCommandsAndTheOtherFoxUntilItIsSeen(t *testing.T) {
	for kind, bring := range map[core.NoticeKind]func(*coretest.Rig){
		core.Returned: func(r *coretest.Rig) { r.Sleep(5 * day) },
		core.Won:      func(r *coretest.Rig) { r.Send(core.Score{Game: "ocean", Run: games.Record{Stars: 2}}) },
		core.Met: func(r *coretest.Rig) {
			r.Send(core.NewEgg{})
			r.Send(core.Press(pet.Middle))
			r.Wait(4 * time.Second)
		},
	} {
		r := hatched(t, pet.Companion)
		bring(r)
		want := look(r)
		r.Kill(0)
		r.PressFor("", []pet.Button{pet.Left})
		r.Restart(0)
		r.Send(core.Show(pet.Classic))
		r.Send(core.Show(pet.Companion))
		got := look(r)
		if got == nil || got.Kind != kind || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		r.Send(core.DismissNotice{Notice: got})
		r.Kill(0)
		if again := look(r); again != nil && again.Kind == kind {
			t.Errorf("%+v came again", again)
		}
	}
}

func TestTheCardOnReturnTakesInWhatHappensBehindIt(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Sleep(2 * day)
	if r.Sleep(3 * day); r.View().Notice.News.Nights != 5 {
		t.Errorf("got %+v", r.View().Notice)
	}
}

func TestACommandNeverChangesWhichFoxIsShown(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Events = nil
	if after, _ := r.PressFor(pet.Classic, []pet.Button{pet.Middle}); after.Pace != pet.Classic || after.State != pet.Hatching || len(r.Events) > 0 {
		t.Fatalf("the classic fox is %+v, and the windows heard %+v", after, r.Events)
	}
	r.Kill(0)
	if _, refusal := r.PressFor(pet.Classic, []pet.Button{pet.Middle}); r.Fox().Pace != pet.Companion || refusal != "hatching" {
		t.Errorf("after a kill the %s fox is shown, and the classic one answers %v", r.Fox().Pace, refusal)
	}
}

func setAside(t *testing.T, r *coretest.Rig) (all string) {
	files, _ := filepath.Glob(filepath.Join(r.Dir, "set-aside", "*"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		check(t, err)
		all += string(text)
	}
	return all
}

func TestASaveThatArrivesDuringPlayIsOfferedAndNeitherIsLost(t *testing.T) {
	elsewhere := hatched(t, pet.Companion)
	_ = elsewhere.Do(core.Rename("Faraway"))
	elsewhere.Restart(0)
	synced, err := os.ReadFile(filepath.Join(elsewhere.Dir, "save.json"))
	check(t, err)
	for _, keep := range []string{"Nearby", "Faraway"} {
		r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
		_ = r.Do(core.Rename("Nearby"))
		r.Replace("save.json", synced)
		r.Restart(0)
		n := look(r)
		if n == nil || n.Other == nil || n.Other.Fox.Name != "Faraway" || r.GameSummary().Fox.Name != "Nearby" || !r.View().Trouble {
			t.Fatalf("the notice is %+v", n)
		}
		left := "Faraway"
		if keep == left {
			left = "Nearby"
			r.Send(core.PlayOther{Notice: n})
		} else {
			r.Send(core.DismissNotice{Notice: n})
		}
		if r.Kill(0); r.Fox().Name != keep || r.View().Trouble || !strings.Contains(setAside(t, r), left) {
			t.Errorf("after choosing %s: %+v", keep, r.View())
		}
	}
}

func TestAfterALeapOfTheClockIsUndoneThePlayerIsToldAndCanHaveTheOtherGame(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Restart(400 * day)
	r.Restart(-400 * day)
	r.Restart(time.Minute)
	n := look(r)
	if r.Fox().Nights != 0 || n == nil || n.Other == nil || n.Other.Fox.Nights != 400 {
		t.Fatalf("the fox is %+v, and the notice %+v", r.Fox(), n)
	}
	r.Send(core.PlayOther{Notice: n})
	if r.Restart(time.Hour); r.Fox().Nights != 400 || r.View().Trouble {
		t.Errorf("the other game became %+v", r.View())
	}
}

func TestTheHemisphereIsGuessedOnceAndKept(t *testing.T) {
	r := hatched(t, pet.Companion)
	t.Setenv("TZ", "Australia/Sydney")
	if v, err := core.Peek(t.TempDir(), "", pet.DefaultTuning(), r.Now); err != nil || !v.South {
		t.Errorf("a new game in Sydney is in the north: %v", err)
	}
	lines := len(r.View().Meadow.Journal)
	t.Setenv("TZ", "Australia/Brisbane")
	t.Setenv("LC_ALL", "en_AU.UTF-8")
	if r.Restart(time.Second); r.View().South || len(r.View().Meadow.Journal) != lines {
		t.Errorf("it moved south: %+v", r.View().Meadow.Journal)
	}
}

func TestMidnightIsToldAndARunIsKeptAcrossAKill(t *testing.T) {
	r, run := hatched(t, pet.Classic), games.Run{Level: "rank/1", Seed: 1 << 63, Moves: []string{"attack 1"}}
	before := r.Today()
	r.Send(core.KeepRun{Name: "goblins", Run: run})
	if r.Sleep(day); r.Count(core.DateChanged) != 1 || r.Today() == before {
		t.Errorf("today is %s", r.Today())
	}
	if r.Kill(0); !reflect.DeepEqual(r.KeptRun("goblins"), run) {
		t.Errorf("the run is %+v", r.KeptRun("goblins"))
	}
}
