package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foxling/app/card"
	"foxling/app/card/cardtest"
	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/instance"
	"foxling/app/save"
	"foxling/app/settings"
	"foxling/pet"
)

// companionBehindClassic has a companion that hatched a minute ago, and shows the classic fox.
func companionBehindClassic(t *testing.T) *coretest.Rig {
	rig := coretest.Open(t, t.TempDir(), coretest.Breeding)
	rig.Sleep(time.Since(rig.Now) - time.Minute)
	rig.Hatch(pet.Companion).Send(core.Show(pet.Classic))
	return rig
}

func mustFail(t *testing.T, dir string, code int, why string, args ...string) {
	t.Helper()
	if o := try(append(args, "--data-dir", dir)...); o.code != code || o.out != "" || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, why) {
		t.Errorf("%q got %+v, want %d and %s", args, o, code, why)
	}
}

func savedFriends(t *testing.T, dir string) (names []string) {
	v, err := core.Peek(dir, pet.Companion, pet.DefaultTuning(), time.Now())
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range v.Family.Friends {
		names = append(names, f.Name)
	}
	return names
}

func TestACardIsTheCompanionsAndItsCodeIsPrintedLast(t *testing.T) {
	dir, path := copyOf(t, companionBehindClassic(t)), filepath.Join(t.TempDir(), "mine.png")
	mustKeepSave(t, dir)
	o := try("card", path, "--data-dir", dir)
	written, err := card.Read(path)
	if o.code != 0 || err != nil || !strings.HasSuffix(o.out, "\n"+written.String()+"\n") {
		t.Fatalf("got %+v, and a card with %v", o, err)
	}
	mustPrint(t, dir, "status --json --pace companion", `"code":"`+written.String()+"\"}\n")
	mustPrint(t, dir, "status --pace companion", written.Name+" is")
	mustPrint(t, dir, "status --json", `"code":""}`)
	mustFail(t, dir, 1, "is there already", "card", path)
	mustFail(t, dir, 2, "one file", "card")
}

func TestOnlyALivingCompanionHasACardAndOnlyAMeadowTakesAGuest(t *testing.T) {
	dir, path, code := t.TempDir(), filepath.Join(t.TempDir(), "mine.png"), cardtest.Code(1).String()
	mustFail(t, dir, 1, "no companion", "card", path)
	mustFail(t, dir, 1, "Hatch a companion", "invite", code)
	mustHaveNoSave(t, dir)
	mustPrint(t, dir, "press left --pace companion", "egg")
	mustFail(t, dir, 1, "An egg", "card", path)
	mustFail(t, dir, 1, "Hatch a companion", "invite", code)

	rig := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
	rig.Send(core.ChangeSettings(func(s *settings.Settings) { s.Strict = true }))
	rig.Sleep(0)
	rig.Sleep(72 * time.Hour)
	mustFail(t, copyOf(t, rig), 1, "died", "card", path)
	if _, err := os.Stat(path); err == nil {
		t.Error("a card was written")
	}
}

func TestAFoxIsInvitedByFileOrByCodeAndSavedWhetherOrNotFoxlingRuns(t *testing.T) {
	running := companionBehindClassic(t)
	closed := copyOf(t, running)
	stop, err := instance.Serve(running.Dir, func(take func()) { take() }, func(r instance.Request) { instance.AnswerInvite(running.Core, running.Dir, r) })
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	for _, dir := range []string{closed, running.Dir} {
		if o := try("invite", cardtest.File(t, cardtest.Code(1), "小狐"), "--data-dir", dir); o != (outcome{out: "小狐 is invited to the meadow.\n"}) {
			t.Errorf("got %+v", o)
		}
		mustPrint(t, dir, "invite --name Pip "+strings.ToLower(strings.ReplaceAll(cardtest.Code(2).String(), "-", " ")), "Pip is")
		if o := try("invite", cardtest.File(t, cardtest.Code(3), "a\nb"), "--data-dir", dir); o.code != 0 {
			t.Errorf("a card with a bad name got %+v", o)
		}
		if got := savedFriends(t, dir); len(got) != 3 || got[0] != "小狐" || got[1] != "Pip" || got[2] == "" || strings.Contains(got[2], "\n") {
			t.Errorf("the saved friends are %q", got)
		}
		mustPrint(t, dir, "invite here is mine: "+cardtest.Code(2).String()+" :)", "Pip is")
		mustPrint(t, dir, "status --json", `"pace":"classic"`)
	}
}

func TestARunningFoxlingWithNoCompanionGainsNoneByAnInvitation(t *testing.T) {
	rig := coretest.Open(t, t.TempDir()).Hatch(pet.Classic)
	_, why := rig.Invite(pet.Invitation{Code: cardtest.Code(1)})
	rig.Restart(0)
	if game, err := save.Peek(rig.Dir); err != nil || why != pet.NoMeadow || len(game.Foxes) != 1 {
		t.Errorf("it answered %q, and has %d foxes; error %v", why, len(game.Foxes), err)
	}
}

func TestTheClassicFoxHearsNothingOfAnInvitation(t *testing.T) {
	rig := companionBehindClassic(t)
	rig.Listen(func(events []core.Event) {
		for _, e := range events {
			if e.Kind == core.EntryNoted || e.Kind == core.FoxEvent {
				t.Errorf("its toy is told %+v", e)
			}
		}
	})
	if _, why := rig.Invite(pet.Invitation{Code: cardtest.Code(1)}); why != "" {
		t.Error(why)
	}
}

func TestANameThatWasEditedIntoTheJournalReachesNoTerminal(t *testing.T) {
	dir := copyOf(t, companionBehindClassic(t))
	mustPrint(t, dir, "invite --name Zed "+cardtest.Code(1).String(), "Zed is")
	path := filepath.Join(dir, "save.json")
	saved, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	meadow, family, _ := strings.Cut(string(saved), `"family"`)
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(meadow, "Zed", `Z\u001b[2Jed`)+`"family"`+family), 0o600); err != nil {
		t.Fatal(err)
	}
	mustPrint(t, dir, "journal", "Z[2Jed")
}

func TestASlipIsAWrongCallAndABadFileIsAFailure(t *testing.T) {
	dir := copyOf(t, companionBehindClassic(t))
	mustKeepSave(t, dir)
	mustFail(t, dir, 2, "needs a card", "invite")
	mustFail(t, dir, 2, "4 of group 5", "invite", "J287J-XX9T6-ET3F0-CT6ET-3F16D")
	mustFail(t, dir, 2, "too short", "invite", "J287J.XX9T6.ET3F0.CT6ET.3F15")
	mustFail(t, dir, 2, "one file or one code", "invite", "a.png", "b.png")
	mustFail(t, dir, 2, "24 characters", "invite", cardtest.Code(1).String(), "--name", strings.Repeat("a", 25))
	mustFail(t, dir, 1, "no such file", "invite", "gone.png")
	mustFail(t, dir, 1, "no such file", "invite", cardtest.Code(1).String()+".png")
	mustFail(t, dir, 1, "no such file", "invite", filepath.Join(dir, "gone"))
	mustFail(t, dir, 1, "folder", "invite", dir)
	mustFail(t, dir, 1, "not a card", "invite", filepath.Join(dir, "save.json"))
}
