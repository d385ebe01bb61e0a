package toy

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/settings"
	"foxling/app/sound"
	"foxling/app/ui/pages"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/roam"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

// bench is a toy in a test window, on a core whose clock is moved by hand.
type bench struct {
	*Toy
	core *coretest.Rig
	t    *testing.T
}

func newRig(t *testing.T, dir string) *bench {
	return benchOn(t, coretest.Open(t, dir))
}

func benchOn(t *testing.T, game *coretest.Rig) *bench {
	app := pages.App{Core: game.Core, Speaker: sound.New(true), Play: func(id string) { game.Send(core.SetGame(id)) }, Quit: func() {}}
	app.InBook = func() bool { return false }
	a := test.NewTempApp(t)
	a.Settings().SetTheme(widgets.Theme())
	r := &bench{New(a, app, 1, func() {}, func() { game.Send(core.SetGame("")) }), game, t}
	game.OnTick = r.Beat
	r.Raise()
	return r
}

func hatched(t *testing.T, pace pet.Pace) *bench {
	r := newRig(t, t.TempDir())
	r.core.Hatch(pace)
	return r
}

func (r *bench) keys(names ...fyne.KeyName) {
	for _, name := range names {
		r.keyDown(&fyne.KeyEvent{Name: name})
		r.keyUp(&fyne.KeyEvent{Name: name})
	}
}

func (r *bench) beats(n int) {
	for range n {
		r.Beat()
	}
}

func (r *bench) dismissPages() {
	for r.Beat(); r.pages.Showing(); r.Beat() {
		r.keys(fyne.KeyEscape)
	}
}

// careUntil lets time pass in steps and meets each need. The fish must be lit.
func (r *bench) careUntil(done func(core.View) bool, step time.Duration) {
	for r.dismissPages(); !done(r.core.View()); r.dismissPages() {
		switch r.core.Sleep(step); r.core.Fox().State {
		case pet.Hungry:
			r.keys(fyne.KeyReturn)
		case pet.Pooped:
			r.keys(fyne.KeyRight, fyne.KeyReturn, fyne.KeyLeft)
		}
	}
}

// choose takes a choice of the top page by each label in turn, with the toy's buttons.
func (r *bench) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		for tries := 0; r.pages.Marked() != label; tries++ {
			if r.keys(fyne.KeyRight); tries == 40 {
				r.t.Fatalf("no choice is labelled %q", label)
			}
		}
		r.keys(fyne.KeyReturn)
	}
}

// menu opens it, and chooses.
func (r *bench) menu(labels ...string) {
	r.t.Helper()
	r.keys(fyne.KeyM)
	r.choose(labels...)
}

func TestTheFirstScreenOffersTheCompanionAndStaysOnePressFromAHatch(t *testing.T) {
	r := newRig(t, t.TempDir())
	if r.Beat(); !r.screen.offer.Visible() || r.pages.Showing() {
		t.Fatal("the offer is not shown, or a page is in the way")
	}
	if r.keys(fyne.KeyReturn); r.core.Fox().Pace != pet.Classic || r.core.Fox().State != pet.Hatching || r.screen.offer.Visible() {
		t.Errorf("after one press: %+v", r.core.Fox())
	}
}

func TestClassicTimeWaitsWhileThePlayerIsNotWithTheFox(t *testing.T) {
	point := func(r *bench, x float32) { test.MoveMouse(r.window.Canvas(), fyne.NewPos(x, 300)) }
	for name, player := range map[string]struct{ leave, comeBack func(*bench) }{
		"reading a page":    {func(r *bench) { r.keys(fyne.KeyF1) }, func(r *bench) { r.keys(fyne.KeyEscape) }},
		"in another window": {func(r *bench) { r.SetOtherWindow(true) }, func(r *bench) { r.SetOtherWindow(false) }},
		"with the pointer at rest on a toy that opened by itself": {func(r *bench) {
			r.AwaitPlayer()
			for range 3 {
				point(r, 240)
			}
		}, func(r *bench) { point(r, 250) }},
	} {
		r := hatched(t, pet.Classic)
		player.leave(r)
		r.Beat()
		if r.core.Wait(2 * time.Minute); r.core.Fox().State != pet.Idle {
			t.Fatalf("%s, the fox is %s", name, r.core.Fox().State)
		}
		player.comeBack(r)
		if r.core.Wait(40 * time.Second); r.core.Fox().State == pet.Idle {
			t.Errorf("%s, coming back did not start its time", name)
		}
	}
}

func TestAMinimisedToyDrawsNothingAndOnlyACompanionLivesOn(t *testing.T) {
	for pace, want := range map[pet.Pace]pet.State{pet.Classic: pet.Idle, pet.Companion: pet.Hungry} {
		r := hatched(t, pace)
		r.setVisible(false)
		frame, idle := r.screen.frame, words.Summary(r.core.Fox())
		if r.core.Wait(time.Minute); r.core.Fox().State != want || r.screen.frame != frame || r.screen.layers.fox.Description != idle {
			t.Errorf("the %s fox is %s and drawn as %s", pace, r.core.Fox().State, r.screen.layers.fox.Description)
		}
		if r.setVisible(true); r.screen.layers.fox.Description != words.Summary(r.core.Fox()) {
			t.Errorf("back in sight, it is drawn as %s", r.screen.layers.fox.Description)
		}
	}
}

func TestARefusalShakesTheHeadAndSaysWhy(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.keys(fyne.KeySpace)
	if said := r.screen.remark.AccessibilityLabel(); !r.screen.remark.Visible() || !strings.Contains(said, "Not hungry yet") || r.screen.layers.fox.Picture().(fox.Pose).Shake == 0 {
		t.Errorf("the toy said %q", said)
	}
}

func TestTheScreenShowsACompanionsCountdownOnlyUnderStrict(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.core.Wait(6 * time.Minute)
	r.keys(fyne.KeyX)
	if r.core.Wait(time.Second); r.screen.countdown.root.Visible() {
		t.Fatal("it shows without Strict")
	}
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Strict = true }))
	if r.core.Wait(10 * time.Second); !r.screen.countdown.root.Visible() {
		t.Error("it does not show under Strict")
	}
}

func TestBackAndEscEachGoBackOnePage(t *testing.T) {
	r := hatched(t, pet.Classic)
	for _, way := range [][]string{
		{"Your fox…"}, {"Your fox…", "Companion…"}, {"Your fox…", "Profile"}, {"Your fox…", "New fox"}, {"Your fox…", "Tricks"},
		{"Play a game"}, {"How to play"}, {"Settings"}, {"Settings", "Language"}, {"Settings", "About"},
	} {
		if r.menu(append(way, "Back")...); r.pages.Marked() != way[len(way)-1] {
			t.Errorf("Back from %s led to %q", way, r.pages.Marked())
		}
		r.keys(fyne.KeyReturn)
		for _, item := range slices.Backward(append([]string{""}, way...)) { // with no page up, nothing is marked
			if r.keys(fyne.KeyEscape); r.pages.Marked() != item {
				t.Fatalf("Esc from %s led to %q, not to %q", way, r.pages.Marked(), item)
			}
		}
	}
}

func TestANewFoxIsAskedForFirstAndTheSafeAnswerIsMarked(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.menu("Your fox…", "New fox")
	if r.keys(fyne.KeyReturn); r.core.Fox().State != pet.Idle {
		t.Fatal("Enter gave the fox away")
	}
	if r.choose("New fox", "New egg"); r.core.Fox().State != pet.Egg || r.pages.Showing() {
		t.Error("there is no new egg")
	}
}

func TestARefusedNameLeavesThePageOpenAndTheOldName(t *testing.T) {
	r := hatched(t, pet.Classic)
	old := r.core.Fox().Name
	r.menu("Your fox…", "Profile", "Rename")
	r.Beat()
	entry := r.window.Canvas().Focused().(*widgets.NameEntry)
	if entry.OnSubmitted("   "); !r.pages.Showing() || r.core.Fox().Name != old {
		t.Error("a blank name was taken")
	}
	if !widgets.CanShow("ثعلب") {
		entry.OnSubmitted(" ثعلب ") // the first time only warns
	}
	if entry.OnSubmitted(" ثعلب "); r.pages.Showing() || r.core.Fox().Name != "ثعلب" {
		t.Errorf("the fox is called %q", r.core.Fox().Name)
	}
}

func TestTheSettingsPageChangesTheSettings(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.menu("Settings", "Companion", "Bedtime down from 22:00", "Turn Strict on", "Turn Notifications off", "Back")
	r.choose("Toy", "Turn Reduced motion on", "Back", "Sound", "Music up from 70%")
	if s := r.core.View().Settings; s.Bedtime != "21:30" || !s.Strict || s.Notifications || s.Music != 80 || !r.fox.Calm {
		t.Errorf("got %+v", s)
	}
}

func TestAnElderRetiresToTheAlbumAndLeavesAnEggThatTakesAfterIt(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.core.Sleep(61 * 24 * time.Hour)
	elder := r.core.Fox()
	r.keys(fyne.KeyEscape, fyne.KeyM)
	r.choose("Your fox…", "Retire", "Retire")
	if v := r.core.View(); v.Fox.State != pet.Egg || v.Fox.Trait != elder.Coat || len(v.Album) != 1 || v.Album[0].Name != elder.Name {
		t.Errorf("the egg is %+v and the album %+v", v.Fox, v.Album)
	}
}

// says reports whether the lines of an object, run together, hold a text.
func says(o fyne.CanvasObject, text string) bool {
	var lines []string
	for _, part := range fittest.PartsOf(o, nil) {
		lines = append(lines, part.Words)
	}
	return strings.Contains(" "+strings.Join(lines, " ")+" ", " "+text+" ")
}

func TestAStarPutsAKeepsakeInTheMeadowAndSaysSoAfterTheGame(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.keys(fyne.KeyG, fyne.KeyReturn)
	r.core.Send(core.Score{Game: "ocean", Run: games.Record{Best: 5, Stars: 1}})
	r.keys(fyne.KeyRight)
	if r.Beat(); r.pages.Showing() || r.screen.remark.Visible() || r.core.Fox().Lit != pet.FishIcon {
		t.Fatal("a page came up during the game, or a press was answered")
	}
	r.keys(fyne.KeyReturn)
	if r.Beat(); !r.fox.keepsakes.Has("float") || !says(r.pages.Root, "Glass float") {
		t.Errorf("the meadow holds %b", r.fox.keepsakes)
	}
}

func TestANoticeStaysUpWhenAnotherLaunchChangesTheFox(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "save.json"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, dir)
	r.Beat()
	r.core.Send(core.Show(pet.Companion))
	if r.Beat(); !r.pages.Showing() {
		t.Fatal("the notice has gone")
	}
	if r.keys(fyne.KeyEscape); r.pages.Showing() || r.core.View().Notice != nil {
		t.Error("Esc did not close it")
	}
}

func TestAKeyThePointerOrAPageKeepsTheToyBusy(t *testing.T) {
	for name, use := range map[string]func(*bench){
		"a button":    func(r *bench) { r.keys(fyne.KeyRight) },
		"another key": func(r *bench) { r.keys(fyne.KeyX) },
		"the pointer": func(r *bench) { test.MoveMouse(r.window.Canvas(), fyne.NewPos(240, 300)) },
		"a page":      func(r *bench) { r.keys(fyne.KeyM); r.Busy() },
	} {
		r := hatched(t, pet.Classic)
		if r.Busy() {
			t.Fatal("it is busy untouched")
		}
		if use(r); !r.Busy() {
			t.Errorf("it is not busy after %s", name)
		}
	}
}

func TestAfterAGameTheFoxSaysHowItWentAndAcornsComeOnceADay(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Beat()
	r.keys(fyne.KeyEscape)
	for i, sitting := range []struct {
		run  games.Record
		says string
	}{{r.core.Today().Result(80, 0), "best"}, {r.core.Today().Result(50, 0), "fair"}, {r.core.Today().Result(10, 0), "poor"}} {
		purse := r.core.View().Meadow.Acorns
		r.core.Send(core.SetGame("ocean"))
		r.core.Send(core.Score{Game: "ocean", Run: sitting.run})
		r.core.Send(core.SetGame(""))
		r.fox.Do()
		if r.Beat(); !says(r.screen.remark, lang.Say("after_game."+sitting.says, lang.With{"Name": r.core.Fox().Name})) {
			t.Errorf("it did not say that the run was %s", sitting.says)
		}
		if paid := r.core.View().Meadow.Acorns > purse; paid != (i == 0) {
			t.Errorf("sitting %d was paid: %v", i, paid)
		}
	}
}

func TestTheCalendarTellsTheScoresOfAnyDay(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.core.Send(core.Score{Game: "garbage", Run: games.Day("2026-02-14").Result(321, 2)})
	r.keys(fyne.KeyG)
	if r.choose("Daily challenges", "Calendar", "Earlier", "14 February"); !says(r.pages.Root, "14 February: Garbage 321") {
		t.Error("the score is not told")
	}
}

func TestAFoxThatMadeWayIsBroughtBackFromTheMenu(t *testing.T) {
	r := hatched(t, pet.Companion)
	before := r.core.Fox()
	r.menu("Your fox…", "New fox", "New egg")
	if r.menu("Your fox…", "Bring back…", before.Name); r.core.Fox() != before || len(r.core.View().Album) > 0 {
		t.Errorf("the fox is %+v", r.core.Fox())
	}
}

func TestTheToyShrinksOnlyAsFarAsItMust(t *testing.T) {
	for _, c := range []struct {
		room                image.Point
		wanted, scale, want float32
	}{{image.Pt(1920, 1040), 1.3, 1, 1.3}, {image.Pt(1024, 570), 1.3, 1, 0.875}, {image.Pt(1920, 1040), 1.3, 1.5, 1.075}, {image.Pt(9, 9), 1, 1, leastZoom}} {
		if got := zoomWithin(c.room, c.wanted, c.scale); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestAToyLeftOnAMonitorThatHasGoneComesToTheNearest(t *testing.T) {
	monitors := []roam.Monitor{{Work: image.Rect(0, 30, 1000, 800)}, {Work: image.Rect(-1000, 0, 0, 800)}}
	box := image.Rect(2000, -50, 2480, 590)
	if got := roam.Nearest(monitors, box.Min).Confine(box); got != image.Rect(520, 30, 1000, 670) {
		t.Errorf("got %v", got)
	}
}

func TestTheFrameComesOffAndGoesBackWithThePageStillOpen(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.keys(fyne.KeyF10)
	for _, frameless := range []bool{true, false} {
		old := r.window
		r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Frameless = frameless }))
		r.Beat()
		body, _ := r.screen.body.Pixels()
		if bare := body.RGBAAt(2, 637).A == 0; bare != frameless {
			t.Errorf("frameless is %v, and the corner's being bare is %v", frameless, bare)
		}
		if slices.Contains(r.app.Driver().AllWindows(), old) || !r.inSight() || !r.pages.Showing() {
			t.Errorf("frameless is %v: the old window should be gone, and the new one show the menu", frameless)
		}
	}
}
