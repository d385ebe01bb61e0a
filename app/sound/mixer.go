package sound

import (
	"slices"

	"foxling/assets/score"
)

// Times are in samples at score.Rate.
const (
	block      = 128
	musicShare = 0.4                // of an effect's loudness, at equal volumes
	quickFade  = score.Rate / 50    // for a change of volume, and for an effect cut short
	musicFade  = score.Rate * 2 / 5 // from one track to the next
	together   = score.Rate / 30    // two starts of an effect this close count as one
	mostCopies = 4                  // of one effect at a time
	edge       = score.Rate / 2000  // rounds the ends of a loop that is played as an effect
)

// mixer adds effects and music into one signal that never clips. Its zero value is silent.
type mixer struct {
	effects, music bus
	doubler        doubler
	limiter        limiter
}

// bus is a group of voices under one volume.
type bus struct {
	voices []voice // oldest first
	volume glide
}

// voice is a clip being played.
type voice struct {
	clip score.Clip
	at   int
	loop bool
	fade glide
}

// glide is a gain that moves to its target by step each sample.
type glide struct{ now, target, step float32 }

func (g *glide) next() float32 {
	g.now = min(max(g.target, g.now-g.step), g.now+g.step)
	return g.now
}

func (g *glide) off() bool { return g.now == 0 && g.target == 0 }

func (m *mixer) setVolumes(music, effects float32) {
	m.music.setVolume(music)
	m.effects.setVolume(effects)
}

// play starts an effect. The oldest copy makes way for one too many.
func (m *mixer) play(clip score.Clip) {
	if len(clip) == 0 || m.effects.volume.target == 0 {
		return
	}
	copies := 1
	for i, v := range slices.Backward(m.effects.voices) {
		if &v.clip[0] != &clip[0] {
			continue
		}
		if v.at < together {
			return
		}
		if copies++; copies > mostCopies {
			m.effects.voices[i].fade.target = 0
		}
	}
	m.effects.voices = append(m.effects.voices, voice{clip: clip, fade: glide{1, 1, 1.0 / quickFade}})
}

// loop fades the music out, and a new clip in if there is one.
func (m *mixer) loop(clip score.Clip) {
	for i := range m.music.voices {
		m.music.voices[i].fade.target = 0
	}
	if len(clip) > 0 {
		m.music.voices = append(m.music.voices, voice{clip: clip, loop: true, fade: glide{0, 1, 1.0 / musicFade}})
	}
	m.music.prune()
}

func (m *mixer) sounding() bool {
	return m.effects.sounding() || m.music.sounding()
}

func (m *mixer) next() [outBlock]float32 {
	var mix [block]float32
	m.effects.addTo(&mix, 1)
	m.music.addTo(&mix, musicShare)
	return m.limiter.next(m.doubler.next(mix))
}

func (b *bus) setVolume(volume float32) {
	b.volume.target, b.volume.step = volume, 1.0/quickFade
	if len(b.voices) == 0 {
		b.volume.now = volume
	}
}

func (b *bus) sounding() bool {
	return len(b.voices) > 0 && !b.volume.off()
}

func (b *bus) addTo(mix *[block]float32, share float32) {
	if !b.sounding() {
		return
	}
	var sum [block]float32
	for i := range b.voices {
		b.voices[i].addTo(&sum)
	}
	for i, x := range sum {
		mix[i] += x * share * b.volume.next()
	}
	b.prune()
}

// prune drops the voices that are over. On a silenced bus only the current music waits.
func (b *bus) prune() {
	b.voices = slices.DeleteFunc(b.voices, func(v voice) bool {
		waits := v.loop && v.fade.target > 0
		return v.at == len(v.clip) || v.fade.off() || b.volume.off() && !waits
	})
}

func (v *voice) addTo(sum *[block]float32) {
	for i := 0; i < block && v.at < len(v.clip); i++ {
		x := float32(v.clip[v.at]) / (1 << 15) * v.fade.next()
		if v.at++; v.loop {
			v.at %= len(v.clip)
		} else {
			x *= float32(min(edge, v.at, len(v.clip)-v.at)) / edge
		}
		sum[i] += x
	}
}
