package sound

import (
	"encoding/binary"
	"math"
)

const (
	blockBytes = 4 * outBlock
	// A waking device swallows its whole buffer at once. These blocks of silence feed it,
	// so that the start of a sound is not torn.
	leadIn = 5
	// After these blocks of silence, half a second, the device has played out and may sleep.
	linger = outRate / 2 / outBlock
)

// device pulls samples from a stream while it runs. It may block.
type device interface {
	run(on bool) error
}

// stream is a speaker's mix as mono float32 samples at outRate, a block for each Read.
// It is the speaker's only clock, so nothing ticks while the device sleeps.
type stream struct{ speaker *Speaker }

func (st stream) Read(p []byte) (int, error) {
	if len(p) < blockBytes {
		return 0, nil
	}
	for i, x := range st.speaker.nextBlock() {
		binary.LittleEndian.PutUint32(p[4*i:], math.Float32bits(x))
	}
	return blockBytes, nil
}

func (s *Speaker) nextBlock() [outBlock]float32 {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.waking > 0:
		s.waking--
		return [outBlock]float32{}
	case s.mixer.sounding():
		s.silence = 0
	case s.silence < linger:
		s.silence++
	case s.awake:
		s.awake = false
		s.signal()
	}
	return s.mixer.next()
}

// wake asks for the device to run. The caller holds the lock.
func (s *Speaker) wake() {
	if s.awake {
		return
	}
	if s.changed == nil {
		s.changed = make(chan struct{}, 1)
		go s.drive()
	}
	s.awake, s.waking, s.silence = true, leadIn, 0
	s.signal()
}

func (s *Speaker) signal() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// drive makes every call to the device, until the speaker closes or the device fails.
func (s *Speaker) drive() {
	defer s.change(func() { s.closed, s.mixer = true, mixer{} })
	out, err := s.open(stream{s})
	for running := false; err == nil; {
		<-s.changed
		s.mu.Lock()
		awake, closed := s.awake, s.closed
		s.mu.Unlock()
		if awake != running {
			running, err = awake, out.run(awake)
		}
		if closed && !awake {
			return
		}
	}
}
