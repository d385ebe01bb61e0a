//go:build !windows && !darwin

package platform

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/godbus/dbus/v5"
)

// saverActive reports whether the desktop has said that its lock screen is up, since the first call.
// Each desktop has an interface of its own for that, such as org.gnome.ScreenSaver.
func saverActive() bool { return followSaver().Load() }

var followSaver = sync.OnceValue(func() *atomic.Bool {
	active := new(atomic.Bool)
	go func() {
		conn, err := dbus.ConnectSessionBus()
		if err != nil {
			return
		}
		defer conn.Close()
		defer active.Store(false)
		signals := make(chan *dbus.Signal, 16)
		if conn.Signal(signals); conn.AddMatchSignal(dbus.WithMatchMember("ActiveChanged")) != nil {
			return
		}
		for signal := range signals {
			var on bool
			if strings.HasSuffix(signal.Name, ".ScreenSaver.ActiveChanged") && dbus.Store(signal.Body, &on) == nil {
				active.Store(on)
			}
		}
	}()
	return active
})
