package ocean

import (
	"fmt"
	"math"
	"testing"
)

// BenchmarkStep runs seas of one density. Each gets a fresh stock every second,
// since a larger one is refilled through less edge for its area.
func BenchmarkStep(b *testing.B) {
	for _, fish := range []int{200, 2000} {
		b.Run(fmt.Sprint(fish), func(b *testing.B) {
			g := New(crowded(fish))
			g.field.Max = g.field.Max.Times(math.Sqrt(float64(fish) / 200))
			g.Start(Pond, 1)
			swum := 0
			b.ReportAllocs()
			for b.Loop() {
				swum += len(g.grid.spots)
				if g.Step(Input{}); g.steps == 60 {
					b.StopTimer()
					g.fish, g.steps = g.fish[:0], 0
					setSize(g, g.tuning.Size.Start)
					g.stock()
					b.StartTimer()
				}
			}
			b.ReportMetric(float64(swum)/float64(b.N), "fish")
			if g.Phase() != Playing {
				b.Fatal("the game ended")
			}
		})
	}
}

// BenchmarkDemo is the demo bot among 200 fish, restarts included.
func BenchmarkDemo(b *testing.B) {
	g, bot, shown := New(crowded(200)), NewDemoBot(1), 0
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		if g.Phase() != Playing {
			g.Start(Pond, seed)
		}
		g.Step(bot.Input(g))
		shown += inView(g)
	}
	b.ReportMetric(float64(shown)/float64(b.N), "fish-in-view")
}
