package sound

import (
	"io"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	deviceBuffer = 30 * time.Millisecond
	// oto reads this far ahead, in bytes: 27 ms, just over the period of ALSA's own mixer.
	readAhead     = 5 * blockBytes
	mostReadAhead = 48 * blockBytes
)

// otoDevice is the system's sound output.
type otoDevice struct {
	context *oto.Context
	player  *oto.Player // oto stops a player that nothing refers to
	source  io.Reader
	ahead   atomic.Int64 // bytes
	reads   atomic.Int64 // since the device woke
}

// openDevice opens the output, which sleeps until it is told to run. It works once in a process.
func openDevice(source io.Reader) (device, error) {
	hushDrivers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: outRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	d := &otoDevice{context: context, source: source}
	d.player = context.NewPlayer(d)
	return d, context.Suspend()
}

func (d *otoDevice) run(on bool) error {
	if !on {
		return d.context.Suspend()
	}
	d.reads.Store(0)
	d.ahead.Store(readAhead)
	d.player.SetBufferSize(readAhead)
	d.player.Play()
	return d.context.Resume()
}

// Read feeds the player. If that ran dry, the device takes bigger bites than were asked for
// or the machine is busy, so it reads further ahead until the next sleep.
func (d *otoDevice) Read(p []byte) (int, error) {
	if d.reads.Add(1) > 2*leadIn && d.player.BufferedSize() == 0 {
		ahead := min(d.ahead.Load()*3/2, mostReadAhead)
		d.ahead.Store(ahead)
		d.player.SetBufferSize(int(ahead))
	}
	return d.source.Read(p)
}
