package platform

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	childEnding = "FOXLING_TEST_ENDING"
	childDir    = "FOXLING_TEST_DIR"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMain(m *testing.M) {
	if ending := os.Getenv(childEnding); ending != "" {
		live(os.Getenv(childDir), ending)
		return
	}
	m.Run()
}

// live is a launch that ends in the given way.
func live(dir, ending string) {
	cleanExit := WatchCrashes(dir, "1.2.3")
	switch ending {
	case "panic on main":
		panic(ending)
	case "panic elsewhere":
		go panic(ending)
		time.Sleep(time.Minute)
	case "kill":
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		time.Sleep(time.Minute)
	case "display":
		_, err := NewLoop()
		fmt.Println(err)
	case "signal":
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // undoes a nohup around the tests
		quit := make(chan struct{})
		takeSignals(func() { close(quit) })
		fmt.Println("ready")
		select {
		case <-quit:
		case <-time.After(time.Minute):
			panic("quit was never called")
		}
	}
	cleanExit()
}

func launch(dir, ending string) *exec.Cmd {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), childEnding+"="+ending, childDir+"="+dir, "GORACE=atexit_sleep_ms=0")
	return child
}

// logAfter returns the crash log after launches that end in the given ways.
func logAfter(t *testing.T, dir string, endings ...string) string {
	t.Helper()
	for _, ending := range endings {
		if err := launch(dir, ending).Run(); (err == nil) != (ending == "clean") {
			t.Fatalf("the ending %q gave %v", ending, err)
		}
	}
	text, _ := os.ReadFile(filepath.Join(dir, crashName))
	return string(text)
}

func TestAPanicOnAnyGoroutineLeavesALog(t *testing.T) {
	for _, ending := range []string{"panic on main", "panic elsewhere"} {
		log := logAfter(t, t.TempDir(), ending)
		for _, want := range []string{"Foxling 1.2.3", "panic: " + ending, "process_test.go"} {
			if !strings.Contains(log, want) {
				t.Errorf("no %q in:\n%s", want, log)
			}
		}
	}
}

func TestACleanExitLeavesNoLogEvenAfterAKill(t *testing.T) {
	dir := t.TempDir()
	logAfter(t, dir, "kill", "kill", "clean")
	if left, _ := os.ReadDir(dir); len(left) != 0 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestLaterLaunchesKeepTheLastCrash(t *testing.T) {
	dir := t.TempDir()
	first := logAfter(t, dir, "panic elsewhere")
	if log := logAfter(t, dir, "clean", "kill", "clean"); log != first {
		t.Fatalf("the log became:\n%s", log)
	}
	if log := logAfter(t, dir, "panic on main"); !strings.HasPrefix(log, first) || !strings.Contains(log, "panic on main") {
		t.Errorf("the log became:\n%s", log)
	}
}

func TestALongCrashLogMovesOver(t *testing.T) {
	dir := t.TempDir()
	long := strings.Repeat("trace\n", maxCrashLog/5)
	check(t, os.WriteFile(filepath.Join(dir, crashName), []byte(long), 0o600))
	log := logAfter(t, dir, "clean")
	if old, _ := os.ReadFile(filepath.Join(dir, oldCrashName)); log != "" || string(old) != long {
		t.Errorf("the log has %d bytes and the old one %d", len(log), len(old))
	}
}

func TestInterruptTerminateAndHangUpQuitCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		child := launch(t.TempDir(), "signal")
		out, err := child.StdoutPipe()
		check(t, err)
		check(t, child.Start())
		_, err = bufio.NewReader(out).ReadString('\n')
		check(t, err)
		check(t, child.Process.Signal(sig))
		if err := child.Wait(); err != nil {
			t.Errorf("%v gave %v", sig, err)
		}
	}
}

func TestADisplayThatIsNotThereGivesOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems always have one")
	}
	dir := t.TempDir()
	for _, env := range [][]string{
		{}, {"DISPLAY=two\nlines"}, {"WAYLAND_DISPLAY=gone"}, {"WAYLAND_DISPLAY=" + dir + "/gone"}, {"FYNE_PLATFORM=x11"},
		{"XDG_RUNTIME_DIR=" + dir, "WAYLAND_DISPLAY=gone", "XDG_SESSION_TYPE=wayland"}, {"XDG_RUNTIME_DIR=" + dir, "FYNE_PLATFORM=wayland"},
	} {
		child := launch(dir, "display")
		child.Env = append(child.Env, "DISPLAY=", "WAYLAND_DISPLAY=", "XDG_RUNTIME_DIR=")
		child.Env = append(child.Env, env...)
		said, err := child.CombinedOutput()
		if err != nil || !strings.HasPrefix(string(said), "no display") || strings.Count(string(said), "\n") != 1 {
			t.Errorf("%q gave %q and %v", env, said, err)
		}
	}
}
