package platform

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestFyneStillHasTheLinesThatWeLeanOn(t *testing.T) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "fyne.io/fyne/v2").Output()
	check(t, err)
	for _, lean := range []struct {
		ours, file string
		lines      []string // in this order
	}{
		{"leaveRun", "driver/glfw/loop.go", []string{"func (d *gLDriver) runGL() {", ".OnStarted(); f != nil {\n\t\tf()", "case f := <-funcQueue.Out():\n\t\t\tf.f()"}},
		{"awaitFynesSignalListener", "driver/glfw/driver.go", []string{"go d.catchTerm()\n\td.runGL()"}},
		{"awaitFynesSignalListener", "driver/glfw/driver_desktop.go", []string{"catchTerm() {", "signal.Notify(terminateSignal, syscall.SIGINT, syscall.SIGTERM)\n\n\t<-terminateSignal"}},
		{"fyneLog", "driver/glfw/driver.go", []string{"initFailed(msg string, err error) {\n\tfyne.LogError(msg, err)"}},
		{"fyneLog", "driver/glfw/window_desktop.go", []string{`initFailed("window creation error", err)`}},
		{"fyneLog and connectDisplay", "driver/glfw/loop_desktop.go", []string{"err := glfw.Init()", `fyne.LogError("failed to initialise GLFW", err)`, "if glfw.GetPlatform() == glfw.PlatformWayland {"}},
		{"withGLFW", "driver/glfw/window.go", []string{"func (w *window) RunWithContext(f func()) {", "w.view().MakeContextCurrent()\n\n\tf()"}},
		{"wrapCallbacks", "driver/glfw/window_desktop.go", []string{"win.SetMouseButtonCallback(w.", "win.SetKeyCallback(w.", "win.SetFocusCallback(w."}},
		{"beforeShow", "driver/glfw/window_desktop.go", []string{"create() {", "glfw.WindowHint(glfw.Visible, glfw.False)", "w.viewport = win", "w.fitContent()"}},
		{"beforeShow", "driver/glfw/window.go", []string{"func (w *window) Show() {", "w.create()", "view.Show()"}},
		{"alphaMark", "driver/glfw/canvas.go", []string{"c.Painter().Paint(obj,", "c.WalkTrees(paint, afterPaint)"}},
		{"alphaMark", "driver/util.go", []string{"if requireVisible && !obj.Visible() {", "if beforeChildren(obj,"}},
		{"PreferFontOf", "painter/font.go", []string{"ResolveFace(r rune) *font.Face {\n\tfor _, f := range d.faces {", "d.addFace(toAdd)"}},
	} {
		source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(module)), "internal", lean.file))
		rest, found := string(source), false
		for _, line := range lean.lines {
			if _, rest, found = strings.Cut(rest, line); !found {
				t.Errorf("FYNE HAS CHANGED: %s relies on %q in internal/%s (read error: %v). Check ours against the new source before mending this test.", lean.ours, line, lean.file, err)
				break
			}
		}
	}
}

// loggingApp is an app whose Run only logs errors.
type loggingApp struct {
	fyne.App
	reasons []string
}

func (a loggingApp) Run() {
	for _, reason := range a.reasons {
		fyne.LogError(reason, errors.New("cause of "+reason))
	}
}

func TestOnlyAFailureToOpenAWindowLeavesTheLoop(t *testing.T) {
	defer log.SetOutput(os.Stderr)
	for _, fatal := range []string{"window creation error", "failed to initialise GLFW"} {
		takeOverLog()
		err := runUntilLeft(loggingApp{reasons: []string{"no translation", fatal}})
		if err == nil || !strings.HasSuffix(err.Error(), "OpenGL 2.1: cause of "+fatal) {
			t.Errorf("Fyne's log of %q gave %v", fatal, err)
		}
	}
}
