package sound

import (
	"math"
	"slices"
	"testing"

	"foxling/assets/score"
)

// tone is a second of a sine wave.
func tone(hertz, level float64) score.Clip {
	clip := make(score.Clip, score.Rate)
	for i := range clip {
		clip[i] = int16(level * math.MaxInt16 * math.Sin(2*math.Pi*hertz*float64(i)/score.Rate))
	}
	return clip
}

func fullMixer() *mixer {
	m := &mixer{}
	m.setVolumes(1, 1)
	return m
}

func listen(m *mixer, seconds float64) []float32 {
	var wave []float32
	for len(wave) < int(seconds*outRate) {
		next := m.next()
		wave = append(wave, next[:]...)
	}
	return wave
}

func peak(wave []float32) float64 {
	return float64(max(slices.Max(wave), -slices.Min(wave)))
}

// checkSmooth fails if the wave is anywhere steeper than a tone of that pitch and level.
func checkSmooth(t *testing.T, wave []float32, hertz, level float64) {
	t.Helper()
	for i := 1; i < len(wave); i++ {
		if step := math.Abs(float64(wave[i] - wave[i-1])); step > 1.3*level*2*math.Pi*hertz/outRate {
			t.Fatalf("a click of %.4f at sample %d", step, i)
		}
	}
}

func TestAnEffectPlaysOnceAndTrue(t *testing.T) {
	m := fullMixer()
	m.play(tone(3000, 0.5))
	wave := listen(m, 1.1)
	const lag = outBlock + 2*len(halfway)
	for i := 100; i < outRate-100; i++ {
		want := 0.5 * math.Sin(2*math.Pi*3000*float64(i)/outRate)
		if got := float64(wave[i+lag]); math.Abs(got-want) > 0.001 {
			t.Fatalf("sample %d is %g, want %g", i, got, want)
		}
	}
	if m.sounding() || peak(listen(m, 0.1)) != 0 {
		t.Error("it goes on after its end")
	}
}

func TestMusicIsQuieterThanEffectsAndEachHasItsVolume(t *testing.T) {
	for _, volume := range []float32{1, 0.5} {
		var music, effects mixer
		music.setVolumes(volume, 0)
		music.loop(tone(100, 0.5))
		effects.setVolumes(0, volume)
		effects.play(tone(100, 0.5))
		m, e := peak(listen(&music, 1)), peak(listen(&effects, 1))
		if math.Abs(e-0.5*float64(volume)) > 0.01 || math.Abs(m-e*musicShare) > 0.01 || m > e/2 {
			t.Errorf("at volume %g music peaks at %g and effects at %g", volume, m, e)
		}
	}
}

func TestTheMixNeverClipsAndRecoversItsLoudness(t *testing.T) {
	m := fullMixer()
	m.loop(tone(100, 0.9))
	wave := listen(m, 0.5)
	for range 12 {
		m.play(tone(100, 0.9))
	}
	wave = append(wave, listen(m, 1.5)...)
	if got := peak(wave); got > ceiling+1e-5 || got < 0.8 {
		t.Errorf("the peak is %g", got)
	}
	if got := peak(listen(m, 0.1)); math.Abs(got-0.9*musicShare) > 0.01 {
		t.Errorf("afterwards the music peaks at %g", got)
	}
}

func TestMusicLoopsChangesMutesAndStopsWithoutAClick(t *testing.T) {
	m := fullMixer()
	crest := tone(100, 0.9)
	crest = slices.Concat(crest[60:], crest[:60])
	var wave []float32
	for _, act := range []func(){
		func() { m.loop(crest) },
		func() {},
		func() { m.setVolumes(0, 0) },
		func() { m.setVolumes(1, 1) },
		func() { m.loop(crest) },
		func() { m.loop(nil) },
	} {
		act()
		wave = append(wave, listen(m, 0.7)...)
	}
	checkSmooth(t, wave, 100, 0.9*musicShare)
	if m.sounding() {
		t.Error("the music goes on")
	}
}

func TestSilencingEndsEffectsAndHoldsTheMusic(t *testing.T) {
	m := fullMixer()
	m.loop(tone(100, 0.5))
	m.play(tone(200, 0.5))
	listen(m, 0.1)
	m.setVolumes(0, 0)
	listen(m, 0.05)
	at := m.music.voices[0].at
	if m.sounding() || peak(listen(m, 0.1)) != 0 {
		t.Error("it still sounds")
	}
	if len(m.effects.voices) != 0 || m.music.voices[0].at != at {
		t.Error("an effect waits, or the music ran on")
	}
}

func TestAnEffectDoesNotPileUp(t *testing.T) {
	m, clip := fullMixer(), tone(100, 0.1)
	for range 1000 {
		m.play(clip)
	}
	if got := len(m.effects.voices); got != 1 {
		t.Errorf("starts at one moment made %d voices", got)
	}
	for range 10 {
		m.play(clip)
		listen(m, 0.05)
	}
	if got := len(m.effects.voices); got != mostCopies {
		t.Errorf("quick starts left %d voices", got)
	}
}
