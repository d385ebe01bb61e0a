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
	"github.com/go-gl/glfw/v3.4/glfw"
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
		{"scaleState", "driver/glfw/window.go", []string{"func (w *window) processMoved(", "w.xpos, w.ypos = x, y", "if w.canvas.detectedScale == w.detectScale() {", "w.canvas.reloadScale()", "func (w *window) doShowAgain() {", "view.SetPos(w.xpos, w.ypos)"}},
		{"scaleState", "driver/glfw/window_desktop.go", []string{"xOff := x + (w.width / 2)", "scaledSize := getScaledMonitorSize(monitor)", "func (w *window) scaled(", "if !build.IsWayland {", "win.SetPosCallback(w.moved)"}},
		{"forgetDetectedScale", "driver/glfw/canvas.go", []string{"type glCanvas struct {", "detectedScale, texScale float32"}},
		{"inputMethod", "driver/glfw/window_desktop.go", []string{"win.SetKeyCallback(w.", "win.SetCharCallback(w."}},
		{"tellMove", "driver/glfw/window_desktop.go", []string{"mouseMoved(_ *glfw.Window, xpos, ypos float64) {\n\tw.newMousePosX = xpos", "win.SetCursorPosCallback(w.mouseMoved)"}},
		{"placeClicks", "driver/glfw/window.go", []string{"func (w *window) processMouseClicked(", "w.ensurePositionProcessed()", "mousePos := w.mousePos"}},
		{"paneFeeder", "driver/glfw/loop.go", []string{"w.RunWithContext(func() {\n\t\t\t\tif w.driver.repaintWindow(w)", "repaintWindow(w *window) bool {", "canvas.EnsureMinSize()", "canvas.paint(canvas.Size())"}},
		{"paneFeeder", "driver/common/canvas.go", []string{"EnsureMinSize() bool {", "c.WalkTrees(setup, ensureMinSize)", "driver.WalkVisibleObjectTree("}},
		{"paneFeeder, which keeps its framebuffer bound,", "painter/gl/context.go", []string{"BindBuffer(target uint32, buf Buffer)\n\tBindTexture("}},
		{"dropShapePrograms", "driver/common/canvas.go", []string{"type Canvas struct {", "painter gl.Painter"}},
		{"dropShapePrograms", "painter/gl/painter.go", []string{"type painter struct {", "\tprogram                 programState"}},
		{"dropShapePrograms", "painter/gl/painter.go", []string{"type programState struct {\n\tref        Program"}},
		{"dropShapePrograms", "painter/gl/draw.go", []string{"drawTextureWithDetails(o ", "p.ctx.UseProgram(p.program.ref)"}},
		{"dropShapePrograms", "driver/glfw/window_desktop.go", []string{"create() {", "w.canvas.Painter().Init()", "w.fitContent()"}},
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

// formatlessApp is an app on a computer with no accelerated OpenGL.
type formatlessApp struct{ fyne.App }

func (formatlessApp) Run() { panic(&glfw.Error{Code: glfw.FormatUnavailable, Desc: "no format"}) }

func TestWithNoPixelFormatTheLoopEndsWithTheReason(t *testing.T) {
	if err := runUntilLeft(formatlessApp{}); err == nil || !strings.HasSuffix(err.Error(), "OpenGL 2.1: FormatUnavailable: no format") {
		t.Errorf("got %v", err)
	}
}
