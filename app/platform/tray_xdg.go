//go:build !windows && !darwin

package platform

import (
	"bytes"
	"image/png"

	"fyne.io/systray"
	"github.com/godbus/dbus/v5"
)

// trayLink hands the latest state to a goroutine, since the bus may be slow.
type trayLink struct{ states chan trayState }

func (t *Tray) open() {
	t.link.states = make(chan trayState, 1)
	go t.serve()
}

func (t *Tray) show(s trayState) {
	select {
	case <-t.link.states:
	default:
	}
	t.link.states <- s
}

// remove leaves the icon to go with the process's connection to the bus.
func (t *Tray) remove() { close(t.link.states) }

func (t *Tray) serve() {
	// The library stops following the watcher if it meets other signals on the
	// shared connection, so ours come by another.
	own, err := dbus.ConnectSessionBus()
	if err != nil {
		return
	}
	defer own.Close()
	shared, err := dbus.SessionBus()
	if err != nil {
		return
	}
	start, _ := systray.RunWithExternalLoop(nil, nil)
	systray.SetTitle(title)
	t.draw(<-t.link.states)
	start()
	go followHosts(own, shared, func(shown bool) {
		if t.exists.Swap(shown) && !shown {
			t.runOnUIThread(t.lost)
		}
	})
	for s := range t.link.states {
		t.draw(s)
	}
}

func setIcon(file []byte) {
	img, err := decodeIcon(file)
	if err != nil {
		return
	}
	// The library garbles the colour of translucent pixels. The host smooths
	// the edge again as it scales the icon down.
	for alpha := 3; alpha < len(img.Pix); alpha += 4 {
		img.Pix[alpha] = img.Pix[alpha] / 128 * 255
	}
	var hard bytes.Buffer
	_ = png.Encode(&hard, img)       // cannot fail into memory
	defer func() { _ = recover() }() // the library panics once the bus has gone
	systray.SetIcon(hard.Bytes())
}
