//go:build linux

package e2e

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"foxling/app/save"
	"foxling/pet"
)

// noDrawing picks the Mesa driver that draws nothing, which leaves the CPU's share beside a GPU.
const noDrawing = "GALLIUM_NOOP=1"

// reportCost reports what a game costs for as long as do runs.
func (g *game) reportCost(b *testing.B, frames frameLog, do func()) {
	began, cpu := time.Now(), g.cpu()
	painted := len(frames.during(do))
	seconds := time.Since(began).Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(g.cpu()-cpu).Seconds()/seconds, "%core")
	b.ReportMetric(float64(painted)/seconds, "fps")
	b.ReportMetric(g.megabytes(), "MB")
}

func tenSeconds() { time.Sleep(10 * time.Second) }

// withEachDriver runs a benchmark with software drawing, and with none.
func withEachDriver(b *testing.B, name string, measure func(*testing.B, *desk, frameLog)) {
	for _, driver := range []string{"software", "nodrawing"} {
		b.Run(name+"/"+driver, func(b *testing.B) {
			d := newDesk(b)
			if driver == "nodrawing" {
				d.env = append(d.env, noDrawing)
			}
			measure(b, d, d.logFrames())
		})
	}
}

func BenchmarkCost(b *testing.B) {
	hatched := func(d *desk, frames frameLog) (*game, window) {
		g := d.launch("--mute", "--seed", "1")
		w := g.window("^Foxling$")
		d.await("it paints", frames.paints)
		w.keys("Return")
		d.awaitState("idle")
		time.Sleep(3 * time.Second)
		return g, w
	}
	withEachDriver(b, "idle", func(b *testing.B, d *desk, frames frameLog) {
		g, _ := hatched(d, frames)
		g.reportCost(b, frames, tenSeconds)
	})
	b.Run("minimised", func(b *testing.B) {
		d := newDesk(b)
		frames := d.logFrames()
		g, w := hatched(d, frames)
		w.minimise()
		time.Sleep(time.Second)
		g.reportCost(b, frames, tenSeconds)
	})
	for _, demo := range []struct{ name, game, tuning string }{
		{"ocean", "ocean", ""},
		{"200fish", "ocean", "[ocean]\npopulation = 200\nspawn_per_second = 100"},
		{"garbage", "garbage", ""},
		{"goblins", "goblins", ""},
	} {
		withEachDriver(b, demo.name, func(b *testing.B, d *desk, frames frameLog) {
			g := d.launch("--mute", "--seed", "1", "--demo", "--play", demo.game, d.tuned(demo.tuning))
			g.window(gameTitles[demo.game])
			time.Sleep(6 * time.Second)
			g.reportCost(b, frames, tenSeconds)
		})
	}
}

// BenchmarkStart times a launch up to its second frame, which is the first that Mesa logs.
func BenchmarkStart(b *testing.B) {
	d := newDesk(b)
	var times []float64
	for range 5 {
		frames, began := d.logFrames(), time.Now()
		g := d.launch("--mute")
		for len(frames.gaps()) == 0 && time.Since(began) < time.Minute {
			time.Sleep(2 * time.Millisecond)
		}
		times = append(times, float64(time.Since(began).Milliseconds()))
		g.quit()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times), "ms")
}

// BenchmarkAlbum opens an album of 1,000 unlike foxes, and turns the wheel 60 notches a second.
func BenchmarkAlbum(b *testing.B) {
	d := newDesk(b)
	folder, err := save.Open(d.dataDir, func(err error) { b.Error(err) })
	d.must(err)
	saved := folder.Game()
	for i := range 1000 {
		saved.Album = append(saved.Album, pet.Memory{
			Name: fmt.Sprint("Fox ", i), Pace: pet.Companion, Nights: 4 + i%40, Scores: map[string]int{"ocean": 10 * i},
			Stage: []pet.Stage{pet.Grown, pet.Elder}[i%2], Ending: []pet.Ending{pet.Starved, pet.Retired}[i/81%2],
			Coat: pet.Coats[i%9], Trait: pet.Coats[i/9%9],
		})
	}
	folder.Save(saved)
	d.must(folder.Close())

	frames := d.logFrames()
	g := d.launch("--mute")
	w := g.window("^Foxling$")
	w.sees("the meadow", skyOf(daySky))
	w.keys("m", "Down", "Down")
	time.Sleep(time.Second)
	opening := frames.during(func() {
		w.keys("Return")
		time.Sleep(time.Second)
	})
	b.ReportMetric(slices.Max(opening), "ms-longest-gap-opening")
	w.point(image.Pt(240, 280))
	g.reportCost(b, frames, func() {
		scrolling := frames.during(func() { d.run("xdotool", "click", "--repeat", "600", "--delay", "16", "5") })
		b.ReportMetric(slices.Max(scrolling[1:]), "ms-longest-gap")
	})
}
