package save

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func day(n int) time.Time { return time.Date(2030, time.March, n, 12, 0, 0, 0, time.UTC) }

func dailyName(n int) string { return copiesName + "/" + day(n).Format(dailyLayout) }

// saveOnDay opens a folder and saves game n, under a clock set to a day of March.
func saveOnDay(t *testing.T, dir string, date, n int) {
	t.Helper()
	f, err := open(dir, nil, func() time.Time { return day(date) })
	check(t, err)
	saveAndClose(t, f, n)
}

func TestThePreviousSaveAndSevenDaysAreKept(t *testing.T) {
	dir := folderWith(t, "copies/mine.json", "the player's own")
	now := day(1)
	d := &disk{dir: dir, now: func() time.Time { return now }}
	defer func() { check(t, d.release()) }()
	for date := 1; date <= 10; date++ {
		now = day(date)
		for _, n := range []int{date * 10, date*10 + 1, date*10 + 1} {
			check(t, d.store(numbered(n)))
		}
	}
	wantFile(t, dir, saveName, 101)
	wantFile(t, dir, previousName, 100)
	for date := 4; date <= 10; date++ {
		wantFile(t, dir, dailyName(date), (date-1)*10+1)
	}
	if files := contents(t, dir); len(files) != 3+daysKept || files["copies/mine.json"] == "" {
		t.Errorf("the folder holds %d files", len(files))
	}
}

func TestAClockSetBackStillGetsItsDailyCopies(t *testing.T) {
	dir := t.TempDir()
	for _, date := range []int{21, 22, 23, 24, 25, 26, 27, 1, 2, 3} {
		saveOnDay(t, dir, date, date)
	}
	for date, began := range map[int]int{1: 27, 2: 1, 3: 2, 24: 23, 25: 24, 26: 25, 27: 26} {
		wantFile(t, dir, dailyName(date), began)
	}
}

func TestADamagedCopyDoesNotPushOutAGoodOne(t *testing.T) {
	dir := t.TempDir()
	for date := 1; date <= daysKept; date++ {
		saveOnDay(t, dir, date, date)
	}
	put(t, dir, dailyName(5), "damaged")
	put(t, dir, dailyName(8), "damaged today")
	saveOnDay(t, dir, 8, 8)
	wantFile(t, dir, dailyName(1), 1)
	wantFile(t, dir, dailyName(8), 7)
	wantSetAside(t, dir, "damaged")
	wantSetAside(t, dir, "damaged today")
}

func TestASaveDamagedDuringPlayNeverBecomesThePreviousCopy(t *testing.T) {
	dir := savedInTurn(t, 1, 2)
	f := opened(t, dir, nil)
	put(t, dir, saveName, "damaged")
	saveAndClose(t, f, 3)
	wantFile(t, dir, saveName, 3)
	wantFile(t, dir, previousName, 1)
	wantSetAside(t, dir, "damaged")
}

func TestABusyFileIsTriedAgainButNotForEver(t *testing.T) {
	for _, c := range []struct {
		fault           error
		failures, calls int
		works           bool
	}{
		{fs.ErrPermission, 2, 3, true},
		{fs.ErrPermission, 9, 4, false},
		{fs.ErrNotExist, 9, 1, false},
	} {
		calls := 0
		err := persist(4, func() error {
			if calls++; calls <= c.failures {
				return c.fault
			}
			return nil
		})
		if calls != c.calls || (err == nil) != c.works {
			t.Errorf("%+v: %d calls gave %v", c, calls, err)
		}
	}
}

const childDir = "FOXLING_TEST_SAVE_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(childDir); dir != "" {
		fmt.Fprintln(os.Stderr, saveUntilKilled(dir))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// saveUntilKilled saves without rest, a day later each time, and prints the number of each game once it is saved.
func saveUntilKilled(dir string) error {
	n := 0
	f, err := open(dir, nil, func() time.Time { return day(n) })
	if err != nil {
		return err
	}
	game := f.Game()
	for fox := game.Foxes["classic"]; ; {
		fox.Nights++
		n, game.Foxes["classic"] = fox.Nights, fox
		if err := f.disk.store(game); err != nil {
			return err
		}
		fmt.Println(n)
	}
}

// killWhileSaving kills a child some time after its first save, and returns the last game that it reported.
func killWhileSaving(t *testing.T, dir string, after time.Duration) (saved int) {
	t.Helper()
	child := exec.Command(os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), childDir+"="+dir), os.Stderr
	pipe, err := child.StdoutPipe()
	check(t, err)
	check(t, child.Start())
	out := bufio.NewReader(pipe)
	_, started := fmt.Fscanln(out, &saved)
	_, locked := Open(dir, nil)
	time.Sleep(after)
	check(t, child.Process.Kill())
	rest, _ := io.ReadAll(out)
	_ = child.Wait()
	check(t, started)
	if !errors.Is(locked, ErrInUse) {
		t.Fatalf("opening beside another process gave %v", locked)
	}
	return saved + strings.Count(string(rest), "\n")
}

func TestAKillAtAnyInstantLeavesAWholeSaveAndNoLock(t *testing.T) {
	dir := t.TempDir()
	saveOnDay(t, dir, 0, 0)
	dice := rand.New(rand.NewPCG(1, 2))
	midWrite := 0
	for range 40 {
		saved := killWhileSaving(t, dir, time.Duration(dice.Int64N(int64(10*time.Millisecond))))
		if left, _ := filepath.Glob(filepath.Join(dir, "*.tmp")); left != nil {
			midWrite++
		}
		f := opened(t, dir, nil)
		if n := f.Game().Foxes["classic"].Nights; toldOfSave(f) != "" || n != saved && n != saved+1 {
			t.Fatalf("game %d was saved, but %d opened with the notice %q", saved, n, toldOfSave(f))
		}
		check(t, f.Close())
		for name, text := range contents(t, dir) {
			if _, err := decode([]byte(text)); err != nil || name != saveName && !strings.HasPrefix(name, copiesName) {
				t.Fatalf("the kill left %s (%v)", name, err)
			}
		}
	}
	t.Logf("%d kills came in the middle of a write", midWrite)
}
