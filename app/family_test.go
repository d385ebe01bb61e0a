package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/arcade"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/pet"
	"foxling/pet/play"
)

func companion(t *testing.T) *rig {
	r := newRig(t, t.TempDir())
	r.keys(fyne.KeyC)
	r.choose(t, "Companion")
	r.wait(time.Second)
	r.keys(fyne.KeyReturn)
	r.wait(4 * time.Second)
	return r
}

// sleep is the computer's: the clock jumps between two ticks.
func (r *rig) sleep(d time.Duration) {
	r.now = r.now.Add(d)
	r.tick(r.now)
}

func TestTheFirstScreenOffersTheCompanionAndStaysOnePressFromAHatch(t *testing.T) {
	r := newRig(t, t.TempDir())
	if !r.screen.offer.Visible() || r.topPage() != nil {
		t.Fatal("the offer is not shown, or a page is in the way")
	}
	if r.keys(fyne.KeyReturn); r.family.View().Pace != pet.Classic || r.family.View().State != pet.Hatching || r.screen.offer.Visible() {
		t.Errorf("after one press: %+v", r.family.View())
	}
}

func TestAWeekendAwayEndsInOneCardAndALivingCompanion(t *testing.T) {
	r := companion(t)
	r.sleep(72 * time.Hour)
	if v := r.family.View(); v.State == pet.Dead || v.Nights != 3 || len(r.pages) != 1 {
		t.Fatalf("%d pages, and the fox is %+v", len(r.pages), v)
	}
	r.keys(fyne.KeyReturn)
	if r.wait(time.Second); r.topPage() != nil {
		t.Error("the card came back")
	}
}

func TestAnElderRetiresToTheAlbumAndLeavesAnEggThatTakesAfterIt(t *testing.T) {
	r := companion(t)
	r.sleep(15 * 24 * time.Hour)
	elder := r.family.View()
	r.keys(fyne.KeyEscape, fyne.KeyM)
	r.choose(t, "Retire")
	r.choose(t, "Retire")
	egg, album := r.family.View(), r.family.Album()
	if egg.State != pet.Egg || egg.Trait != elder.Coat || len(album) != 1 || album[0].Name != elder.Name {
		t.Errorf("the egg is %+v and the album %+v", egg, album)
	}
}

func TestWithNoTrayClosingNeverHidesTheCompanion(t *testing.T) {
	r := companion(t)
	if r.putAway(); r.place == inTray {
		t.Error("the fox is out of reach")
	}
}

func TestSettingsLastAcrossARestart(t *testing.T) {
	r := hatched(t)
	r.showSettings()
	for _, label := range []string{"Bedtime down from 22:00", "Turn Strict on", "Turn Notifications off", "Turn Reduced motion on", "Music up from 70%"} {
		r.choose(t, label)
	}
	if err := r.folder.Close(); err != nil {
		t.Fatal(err)
	}
	again := newRig(t, r.launch.DataDir)
	if s := again.settings; s.Bedtime != "21:30" || !s.Strict || s.Notifications || s.Music != 80 || !again.screen.actor.calm {
		t.Errorf("got %+v", s)
	}
}

func TestAStarPutsAKeepsakeInTheMeadowAndSaysSo(t *testing.T) {
	r := hatched(t)
	r.play(arcade.Games[0])
	r.keepResult("ocean", play.Record{Best: 5, Stars: 1})
	r.outing.window.Close()
	if !r.screen.keepsakes.Has("float") || !strings.Contains(r.topPage().choices.Current().AccessibilityLabel(), "New!") {
		t.Errorf("the meadow holds %b", r.screen.keepsakes)
	}
}

// actsOf lists the acts that a fox goes through in some seconds.
func actsOf(a *actor, v pet.View, seconds int) (seen []fox.Act) {
	for range 12 * seconds {
		seen = append(seen, a.pose(v).Act)
		a.nextFrame()
	}
	return slices.Compact(seen)
}

func TestAGrownFoxHasAllItsHabitsButNotWithReducedMotion(t *testing.T) {
	a, grown := newActor(1), pet.View{State: pet.Idle, Weather: pet.Day, Stage: pet.Grown}
	a.playthings = []keepsake.Thing{"tin"}
	seen := actsOf(&a, grown, 600)
	for _, habit := range []fox.Act{fox.Chase, fox.Nap, fox.Play} {
		if !slices.Contains(seen, habit) {
			t.Errorf("act %v never came", habit)
		}
	}
	a = newActor(1)
	if a.calm = true; !slices.Equal(actsOf(&a, grown, 600), []fox.Act{fox.Idle}) {
		t.Error("a habit came in spite of reduced motion")
	}
}

func TestAFoxWakesInItsOldShapeAndThenGrows(t *testing.T) {
	a, young := newActor(1), pet.View{State: pet.Idle, Stage: pet.Young}
	a.pose(pet.View{State: pet.Asleep, Stage: pet.Kit})
	if first := a.pose(young); first.Stage != string(pet.Kit) {
		t.Errorf("it wakes as %q", first.Stage)
	}
	if seen := actsOf(&a, young, 5); !slices.Equal(seen, []fox.Act{fox.Wake, fox.Grow, fox.Idle}) {
		t.Errorf("it goes through %v", seen)
	}
}
