package play

import "testing"

// timed is a game that lasts so many beats.
type timed struct{ age, length int }

func (g *timed) Beat()             { g.age++ }
func (g *timed) Progress() float64 { return float64(g.age) / float64(g.length) }
func (g *timed) Grade() Grade      { return Fair }

func TestAPressCutsTheOpeningAndTheClosingShortButNeverTheGameOrTheFinale(t *testing.T) {
	const length = 30
	for _, pressing := range []bool{false, true} {
		f, beats := NewFestival(&timed{length: length}), map[Phase]int{}
		for f.Phase != Over {
			beats[f.Phase]++
			if f.Beat(); pressing {
				f.Skip()
			}
			if f.Phase == Closing && f.SinceDone() != beats[Finale]+beats[Closing] {
				t.Fatalf("the finale's scene jumps to frame %d", f.SinceDone())
			}
		}
		want := map[Phase]int{Opening: Opening.Length(), Playing: length, Finale: Finale.Length(), Closing: Closing.Length()}
		if pressing {
			want[Opening], want[Closing] = tuning().LeastClosing, tuning().LeastClosing
		}
		for phase := range want {
			if beats[phase] != want[phase] {
				t.Errorf("pressing %v, %s lasts %d beats, want %d", pressing, phase, beats[phase], want[phase])
			}
		}
	}
}
