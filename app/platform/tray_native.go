//go:build windows || darwin

package platform

import (
	"bytes"
	"image/png"
	"runtime"

	"fyne.io/systray"
	"github.com/fyne-io/image/ico"

	"foxling/app/platform/native"
)

// trayLink lives on the UI thread, whose event loop serves the icon too.
type trayLink struct{ end func() }

// These two are for D-Bus, which these systems lack.

func forbidAutolaunch() {}
func saverActive() bool { return false }

func (t *Tray) open() {
	start, end := systray.RunWithExternalLoop(func() { t.exists.Store(true) }, nil) // not called if the icon is refused
	start()
	native.KeepTray()
	t.link.end = end
}

func (t *Tray) show(s trayState) { t.draw(s) }

func (t *Tray) remove() {
	// On macOS the icon goes with the process, and the library's end would stop the app's event loop.
	if runtime.GOOS == "windows" {
		t.link.end()
	}
}

func setIcon(file []byte) {
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return
	}
	if runtime.GOOS == "windows" {
		var converted bytes.Buffer
		if ico.Encode(&converted, img) != nil {
			return
		}
		file = converted.Bytes()
	}
	systray.SetIcon(file)
}
