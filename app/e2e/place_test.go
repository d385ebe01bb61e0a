//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func (d *desk) settings(text string) { d.put("settings.json", text) }

// box is where a window's content is on the screen.
func (w window) box() image.Rectangle {
	var at, size image.Point
	text := regexp.MustCompile(`(?s)Absolute upper-left X:(.*?)Absolute upper-left Y:(.*?)Relative.*Width:(.*?)Height:(.*?)Depth`).FindStringSubmatch(string(w.run("xwininfo", "-id", w.id)))
	_, err := fmt.Sscan(strings.Join(text[1:], " "), &at.X, &at.Y, &size.X, &size.Y)
	w.must(err)
	return image.Rectangle{at, at.Add(size)}
}

func TestALargeToyShrinksToFitAndItsButtonsStillWork(t *testing.T) {
	t.Parallel()
	for screen, scale := range map[image.Point]string{{1024, 600}: "1", {1920, 1080}: "1.5"} {
		d := newDeskOf(t, screen)
		d.env = append(d.env, "FYNE_SCALE="+scale)
		d.settings(`{"size":"large"}`)
		g := d.launch("--mute")
		w := g.window("^Foxling$")
		d.await("the toy is whole on the screen, and as large as that allows", func() bool {
			return w.box().In(image.Rectangle{Max: screen}) && w.box().Dy() > screen.Y*9/10
		})
		w.click(middle.Mul(w.box().Dx()).Div(480))
		d.awaitState("idle")
		g.quit()
	}
}

func TestTheToyReopensWhereItWasLeftOrOnAScreenThatExists(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.settings(`{"position":"5000,-900"}`)
	g := d.launch("--mute")
	w := g.window("^Foxling$")
	d.await("the toy is on the screen", func() bool { return w.box().In(image.Rect(0, 0, 1400, 1000)) })
	w.sees("the meadow", skyOf(daySky))
	d.run("xdotool", "windowmove", "--sync", w.id, "123", "200")
	left := w.box()
	g.quit()
	if got := d.launch("--mute").window("^Foxling$").box(); got != left {
		t.Errorf("it was left at %v and reopened at %v", left, got)
	}
}

func TestEveryWindowIsOfOneAppAndAGameKeepsItsOwnSize(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.settings(`{"size":"small"}`)
	g := d.launch("--mute")
	toy := g.window("^Foxling$")
	d.launch("--play", "ocean").awaitCleanExit()
	game := g.window("Ocean Dream")
	for _, w := range []window{toy, game} {
		if class := string(d.run("xprop", "-id", w.id, "WM_CLASS")); !strings.Contains(class, `"Foxling", "Foxling"`) {
			t.Errorf("got %s", class)
		}
	}
	if toy.box().Dx() != 336 || game.box().Dx() != 960 {
		t.Errorf("the toy is %v and the game %v", toy.box(), game.box())
	}
	d.await("the game can be resized", func() bool {
		d.run("xdotool", "windowsize", game.id, "800", "500")
		return game.box().Dx() == 800
	})
}

func TestStartingAtLoginMakesAnEntryThatTakesNoFocus(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	other := d.launch("--play", "goblins", "--demo", "--mute").window("Goblin Fight")
	config := t.TempDir()
	d.env = append(d.env, "XDG_CONFIG_HOME="+config)
	d.settings(`{"start_at_login":true}`)
	g := d.launch("--mute", "--at-login")
	g.awaitToy()
	d.run(binary, "press", "middle", "--data-dir", d.dataDir) // answered once the toy is up
	if active := strings.TrimSpace(string(d.run("xdotool", "getactivewindow"))); active != other.id {
		t.Error("the toy took the focus")
	}
	if entry, err := os.ReadFile(filepath.Join(config, "autostart", "io.foxling.Foxling.desktop")); !strings.Contains(string(entry), `"--at-login" "--data-dir"`) {
		t.Errorf("the entry is %q, %v", entry, err)
	}
}

func TestTheSmokeScriptPasses(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("bash", "../../scripts/smoke", binary)
	cmd.Env = newDesk(t).env
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
