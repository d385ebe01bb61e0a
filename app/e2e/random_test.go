//go:build linux

package e2e

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"foxling/app/save"
	"foxling/assets/lang"
)

var randomKeys = strings.Fields(`Return Return Return Return space Left Right Right Up Down Down Escape Tab Prior Next
	m g k c p t b F1 1 2 3 4 5 6 7 8 9 x BackSpace`)

// kept counts all in a save that can only grow.
func (d *desk) kept() map[string]int {
	d.Helper()
	g, err := save.Peek(d.dataDir)
	d.must(err)
	counts := map[string]int{
		"foxes": len(g.Foxes), "album": len(g.Album), "coats": len(g.Found), "days": g.Meadow.Days,
		"things": len(g.Meadow.Owned), "friends": len(g.Meadow.Friends), "journal": len(g.Meadow.Journal), "postcards": len(g.Meadow.Postcards),
	}
	for id, record := range g.Records {
		counts[id] = record.Best
	}
	return counts
}

// disarm takes the menus and shortcuts from the window manager, so that an input which misses the game does nothing.
func (d *desk) disarm() {
	folder := filepath.Join(filepath.Dir(d.dataDir), ".config", "openbox")
	d.must(os.MkdirAll(folder, 0o700))
	d.must(os.WriteFile(filepath.Join(folder, "rc.xml"), []byte(`<openbox_config xmlns="http://openbox.org/3.4/rc">
<desktops><number>1</number></desktops><keyboard/><mouse/></openbox_config>`), 0o600))
	d.run("openbox", "--reconfigure")
}

// pokeAt sends keys and clicks to one of the game's windows, which may close at any time, and returns its title.
func (g *game) pokeAt(r *rand.Rand, inputs int) (title string) {
	ids := strings.Fields(g.find(""))
	if len(ids) == 0 {
		time.Sleep(100 * time.Millisecond)
		return ""
	}
	id := ids[r.IntN(len(ids))]
	var size image.Point
	about, _ := g.command("xdotool", "getwindowname", id, "getwindowgeometry", id).Output()
	title, geometry, _ := strings.Cut(string(about), "\n")
	_, geometry, _ = strings.Cut(geometry, "Geometry: ")
	if _, err := fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y); err != nil {
		return ""
	}
	script := []string{"windowactivate", id}
	for range inputs {
		if r.IntN(5) < 3 {
			script = append(script, "key", randomKeys[r.IntN(len(randomKeys))], "sleep", "0.02")
		} else {
			script = append(script, "mousemove", "--window", id, strconv.Itoa(r.IntN(size.X)), strconv.Itoa(r.IntN(size.Y)),
				"click", "--delay", "20", []string{"1", "1", "1", "3", "5"}[r.IntN(5)])
		}
	}
	if g.command("xdotool", script...).Run() != nil {
		return ""
	}
	return title
}

// BenchmarkSoakRandomPlay plays at random in every window and language, and ends each launch with a kill.
func BenchmarkSoakRandomPlay(b *testing.B) {
	const launches, burst = 60, 10
	d, r := newDesk(b), rand.New(rand.NewPCG(1, 2))
	d.disarm()
	starts := [][]string{{"--pace", "companion"}, {"--desktop"}, {"--play", "ocean"}, {"--pace", "companion"}, {"--play", "garbage"}, {"--pace", "classic"}, {"--play", "goblins"}}
	inputs, before := map[string]int{}, map[string]int{}
	for n := range launches {
		language := lang.Languages()[n%len(lang.Languages())].Tag
		g := d.launch(append(starts[n%len(starts)], "--mute", "--lang", language, "--speed", []string{"1", "40", "20000"}[n%3])...)
		d.await(fmt.Sprint(g.cmd.Args, " shows a window"), func() bool { return g.find("") != "" })
		if n%len(starts) == 3 { // or the book would get few of the inputs
			_ = g.command("xdotool", "sleep", "0.5", "key", "k", "sleep", "0.5").Run()
		}
		for range 5 + r.IntN(20) {
			inputs[g.pokeAt(r, burst)] += burst
		}
		_ = g.cmd.Process.Kill()
		if _ = g.cmd.Wait(); g.cmd.ProcessState.ExitCode() > 0 || g.stderr.Len() > 0 { // it may have been made to quit
			b.Fatalf("launch %d: %v: %s", n, g.cmd.ProcessState, &g.stderr)
		}
		if aside, _ := os.ReadDir(filepath.Join(d.dataDir, "set-aside")); len(aside) > 0 {
			b.Fatalf("launch %d found damage: %v", n, aside)
		}
		after := d.kept()
		for what, count := range before {
			if after[what] < count {
				b.Fatalf("launch %d lost %s: %v, then %v", n, what, before, after)
			}
		}
		before = after
	}
	delete(inputs, "")
	total := 0
	for _, n := range inputs {
		total += n
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(total), "inputs")
	b.Logf("inputs by window: %v; kept: %v", inputs, before)
}
