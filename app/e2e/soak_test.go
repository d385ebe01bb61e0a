//go:build linux

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// mostGrowth is in MB, from the end of a soak's warm-up to the end of the soak.
const mostGrowth = 5

// soak launches the game with sound, and has round played that many times. The
// first fifth is warm-up. It fails if memory or goroutines are higher in the
// last tenth than in the tenth after the warm-up.
func (d *desk) soak(b *testing.B, rounds int, round func(g *game, n int), args ...string) {
	d.listen()
	d.env = append(d.env, "GODEBUG=schedtrace=500,scheddetail=1") // lists the goroutines on stderr
	g := d.launch(append(args, "--seed", "1")...)
	d.env = d.env[:len(d.env)-1]
	var memory []float64
	for n := range rounds {
		round(g, n)
		memory = append(memory, g.megabytes())
	}
	g.terminate()
	d.must(g.cmd.Wait())

	var goroutines []float64
	for _, list := range strings.Split(g.stderr.String(), "SCHED ")[1:] {
		const dead, spare = ": status=6(", ": status=11(" // the runtime keeps a dead one spare for each C thread that may call in
		goroutines = append(goroutines, float64(strings.Count(list, "\n  G")-strings.Count(list, dead)-strings.Count(list, spare)))
	}
	early := func(all []float64) float64 { return median(all[len(all)*2/10 : len(all)*3/10]) }
	late := func(all []float64) float64 { return median(all[len(all)*9/10:]) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(early(memory), "MB-early")
	b.ReportMetric(late(memory), "MB-late")
	b.ReportMetric(early(goroutines), "goroutines-early")
	b.ReportMetric(late(goroutines), "goroutines-late")
	if late(memory) > early(memory)+mostGrowth || late(goroutines) > early(goroutines) {
		b.Errorf("it grew from %.1f to %.1f MB, and from %v to %v goroutines. MB after each round: %.0f",
			early(memory), late(memory), early(goroutines), late(goroutines), memory)
	}
}

// BenchmarkSoakYear lives a whole year in the meadow, and opens the book 100 times on the way.
// Fyne keeps what a closed window showed for a minute and a half, which the warm-up must outlast.
func BenchmarkSoakYear(b *testing.B) {
	const speed, round = "63200", 5 * time.Second
	d := newDesk(b)
	seasons := map[string]bool{}
	d.soak(b, 100, func(g *game, _ int) {
		end := time.Now().Add(round)
		toy := g.window("^Foxling$")
		for state := d.status().State; state == "egg" || state == "hatching" || state == "dead"; state = d.status().State {
			toy.keys("Return")
			time.Sleep(time.Second)
		}
		toy.keys("Escape", "Escape", "k")
		g.window("^The book").keys("3", "4", "Escape")
		d.await("the book is closed", func() bool { return g.find("^The book") == "" })
		seasons[d.status().Season] = true
		time.Sleep(max(time.Until(end), time.Second)) // the book gives its memory back in the background
	}, "--pace", "companion", "--speed", speed)
	if len(seasons) != 4 {
		b.Errorf("it saw the seasons %v", seasons)
	}
}

// BenchmarkSoakCompanion lives 90 days. Each fox is cared for until it is an elder, and then left to die under Strict.
// The foxes are tuned to grow up in two weeks, so that several lives fit.
func BenchmarkSoakCompanion(b *testing.B) {
	const speed, day = "21600", 4 * time.Second
	d := newDesk(b)
	d.put("settings.json", `{"strict": true}`)
	deaths := 0
	d.soak(b, 90, func(g *game, _ int) {
		w := g.window("^Foxling$")
		for end := time.Now().Add(day); time.Now().Before(end); {
			switch fox := d.status(); {
			case fox.Stage != "elder" || fox.Nights < 16:
				w.keys("Return", "Right", "Return", "Right", "Return", "Right")
			case fox.State == "dead":
				deaths++
				time.Sleep(time.Second)
				w.keys("Return")
				d.await("a new fox hatches", func() bool { return d.status().State != "dead" })
			default:
				time.Sleep(100 * time.Millisecond)
			}
		}
	}, "--pace", "companion", "--speed", speed, d.tuned("[fox.companion]\nyoung_after = 1\ngrown_after = 4\nelder_after = 14\n"))
	b.ReportMetric(float64(deaths), "elders-died")
	if deaths < 2 {
		b.Errorf("only %d foxes lived a whole life", deaths)
	}
}

// BenchmarkSoakOpenAndClose opens each game from the toy 100 times, and plays a moment of it.
func BenchmarkSoakOpenAndClose(b *testing.B) {
	for _, id := range slices.Sorted(maps.Keys(gameTitles)) {
		b.Run(id, func(b *testing.B) {
			d := newDesk(b)
			d.soak(b, 100, func(g *game, _ int) {
				g.window("^Foxling$")
				d.launch("--play", id).awaitCleanExit()
				w := g.window(gameTitles[id])
				d.run("xdotool", "sleep", "0.4", "key", "Return", "sleep", "0.6")
				w.keys("alt+F4")
				d.await("the game has closed", func() bool { return g.find(gameTitles[id]) == "" })
				time.Sleep(400 * time.Millisecond)
			})
		})
	}
}

// BenchmarkSoakDemo leaves each demo for ten minutes.
func BenchmarkSoakDemo(b *testing.B) {
	for _, id := range slices.Sorted(maps.Keys(gameTitles)) {
		b.Run(id, func(b *testing.B) {
			newDesk(b).soak(b, 600, func(*game, int) { time.Sleep(time.Second) }, "--play", id, "--demo")
		})
	}
}
