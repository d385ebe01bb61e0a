//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// frameLog is the folder in which Mesa writes a line for each frame after a window's first.
type frameLog struct {
	*desk
	dir string
}

// logFrames holds for the games that are launched after it.
func (d *desk) logFrames() frameLog {
	log := frameLog{d, d.TempDir()}
	d.env = append(d.env, "GALLIUM_HUD=frametime", "GALLIUM_HUD_PERIOD=0", "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_DUMP_DIR="+log.dir)
	return log
}

// count is the number of frames logged so far.
func (l frameLog) count() (frames int) {
	files, _ := filepath.Glob(filepath.Join(l.dir, "*"))
	for _, file := range files {
		frames += len(l.fields(file))
	}
	return frames
}

// paintedIn waits that long, and counts the frames that were painted meanwhile.
func (l frameLog) paintedIn(wait time.Duration) int {
	before := l.count()
	time.Sleep(wait)
	return l.count() - before
}

// paints says whether a frame is painted within the next second.
func (l frameLog) paints() bool {
	before := l.count()
	return within(time.Second, func() bool { return l.count() > before })
}

// cpu is the time that all the game's threads have run for.
func (g *game) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", g.cmd.Process.Pid))
	for _, thread := range threads {
		total += time.Duration(g.number(g.fields(thread)[0]))
	}
	return total
}

// megabytes is the game's resident memory.
func (g *game) megabytes() float64 {
	pages := g.number(g.fields(fmt.Sprintf("/proc/%d/statm", g.cmd.Process.Pid))[1])
	return pages * float64(os.Getpagesize()) / 1e6
}

func (d *desk) fields(path string) []string {
	d.Helper()
	text, err := os.ReadFile(path)
	d.must(err)
	return strings.Fields(string(text))
}

func (d *desk) number(text string) float64 {
	d.Helper()
	n, err := strconv.ParseFloat(text, 64)
	d.must(err)
	return n
}

func median(figures []float64) float64 {
	return slices.Sorted(slices.Values(figures))[len(figures)/2]
}
