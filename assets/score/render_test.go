package score

import (
	"math"
	"slices"
	"testing"
)

func during(clip Clip, from, to float64) Clip {
	return clip[int(from*Rate):int(to*Rate)]
}

// frequency counts the rising zero crossings in a second.
func frequency(clip Clip) float64 {
	var crossings float64
	for i := 1; i < len(clip); i++ {
		if clip[i-1] < 0 && clip[i] >= 0 {
			crossings++
		}
	}
	return crossings * Rate / float64(len(clip))
}

func TestEveryInstrumentSoundsCleanlyLowAndHigh(t *testing.T) {
	for name := range instruments {
		t.Run(name, func(t *testing.T) {
			for _, notes := range []string{"C1", "B8:0.2", "C3>C7"} {
				checkClip(t, read(t, "cue a room=0\n"+name+": "+notes).render(), false)
			}
		})
	}
}

func TestNotesAreInTuneAndSlidesPassBetweenThem(t *testing.T) {
	clip := read(t, "cue a tempo=60 steps=1 room=0\nvoice v sine gate=1\nv: A4 A4>A5").render()
	for from, want := range map[float64]float64{0.3: 440, 1.3: 440 * math.Sqrt2} {
		if got := frequency(during(clip, from, from+0.4)); math.Abs(got-want) > 5 {
			t.Errorf("from %g s the note is %g Hz, want %g", from, got, want)
		}
	}
}

func TestSwingDelaysEverySecondStep(t *testing.T) {
	clip := read(t, "cue a tempo=60 steps=1 swing=1/4 room=0\nwood: x x x").render()
	if rms(during(clip, 1, 1.25)) != 0 || rms(during(clip, 1.25, 1.27)) < 0.05 || rms(during(clip, 2, 2.02)) < 0.05 {
		t.Error("the hits are not at 1.25 s and 2 s")
	}
}

func TestAnEchoRepeatsOnTimeAndSofter(t *testing.T) {
	clip := read(t, "cue a tempo=60 steps=4 delay=1 room=0\nvoice v wood echo=0.5\nv: x").render()
	last := rms(during(clip, 0, 0.1))
	for _, at := range []float64{0.25, 0.5, 0.75} {
		now := rms(during(clip, at, at+0.1))
		if now > last*0.6 || now < last*0.2 || rms(during(clip, at-0.1, at)) != 0 {
			t.Errorf("the echo at %g s is %g after %g", at, now, last)
		}
		last = now
	}
}

func TestALoopIsExactlyItsLengthAndItsTailsWrapRound(t *testing.T) {
	clip := read(t, "cue a loop tempo=120 steps=2\nvoice v bell echo=0.4\nv: . . . C5").render()
	if len(clip) != Rate {
		t.Fatalf("two beats at 120 took %d samples", len(clip))
	}
	if before, after := rms(during(clip, 0.95, 1)), rms(during(clip, 0, 0.05)); after < before/2 {
		t.Errorf("the bell falls from %g to %g across the seam", before, after)
	}
	checkClip(t, clip, true)
}

func TestAShortVoiceRepeatsToFillALoop(t *testing.T) {
	short := read(t, "cue a loop\npad: C4:4\nhat: x .").render()
	long := read(t, "cue a loop\npad: C4:4\nhat: x . x .").render()
	if !slices.Equal(short, long) {
		t.Error("the two loops differ")
	}
}

func TestTheQuickSineIsTrueTo80Decibels(t *testing.T) {
	for phase := 0.0; phase < 3; phase += 0.001 {
		if miss := math.Abs(sine(phase) - math.Sin(2*math.Pi*phase)); miss > 1e-4 {
			t.Fatalf("at %g it is out by %g", phase, miss)
		}
	}
}
