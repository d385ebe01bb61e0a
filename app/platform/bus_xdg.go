//go:build !windows && !darwin

package platform

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	watcher     = "org.kde.StatusNotifierWatcher"
	getProperty = "org.freedesktop.DBus.Properties.Get"
	// busTimeout is how long a service on the bus may take to answer.
	busTimeout = 5 * time.Second
	// settle is the time a watcher gets to start, or to learn that a host has left.
	settle = 300 * time.Millisecond
)

// forbidAutolaunch keeps every later connection, Fyne's too, from running dbus-launch
// in a session with no bus, which would leave a daemon behind.
func forbidAutolaunch() {
	const address = "DBUS_SESSION_BUS_ADDRESS"
	if at := os.Getenv(address); at != "" && at != "autolaunch:" {
		return
	}
	if conn, err := dbus.SessionBusPrivateNoAutoStartup(); err == nil { // it has set the address
		_ = conn.Close()
		return
	}
	_ = os.Setenv(address, "disabled:")
}

// followHosts tells whether a host shows the item served on that connection, at
// once and whenever that may have changed, until conn ends.
func followHosts(conn, item *dbus.Conn, tell func(shown bool)) {
	defer tell(false)
	signals := make(chan *dbus.Signal, 16)
	conn.Signal(signals)
	// Not every watcher signals that a host has left, so names are followed too.
	if conn.AddMatchSignal(dbus.WithMatchInterface(watcher)) != nil ||
		conn.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg0Namespace("org")) != nil {
		return
	}
	tell(listed(conn, item) && hasHost(conn))
	settled := time.After(settle)
	for {
		select {
		case signal, open := <-signals:
			switch {
			case !open:
				return
			case movesTrayName(signal):
				settled = time.After(settle)
			case !strings.HasPrefix(signal.Name, watcher):
				continue
			}
		case <-settled:
			// The library registers the moment a watcher has its name, which may be too soon.
			if !listed(conn, item) {
				callWatcher(item, watcher+".RegisterStatusNotifierItem", "/StatusNotifierItem")
			}
		}
		tell(listed(conn, item) && hasHost(conn))
	}
}

func movesTrayName(signal *dbus.Signal) bool {
	var name, from, to string
	return dbus.Store(signal.Body, &name, &from, &to) == nil &&
		(name == watcher || strings.Contains(name, ".StatusNotifierHost"))
}

func callWatcher(conn *dbus.Conn, method string, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(context.Background(), busTimeout)
	defer cancel()
	return conn.Object(watcher, "/StatusNotifierWatcher").CallWithContext(ctx, method, dbus.FlagNoAutoStart, args...)
}

func hasHost(conn *dbus.Conn) bool {
	var has bool
	err := callWatcher(conn, getProperty, watcher, "IsStatusNotifierHostRegistered").Store(&has)
	return err == nil && has
}

func listed(conn, item *dbus.Conn) bool {
	var entries []string
	if callWatcher(conn, getProperty, watcher, "RegisteredStatusNotifierItems").Store(&entries) != nil {
		return false
	}
	return slices.ContainsFunc(entries, func(entry string) bool {
		// Watchers write NAME, NAME/PATH or NAME@/PATH.
		name, _, _ := strings.Cut(entry, "/")
		return slices.Contains(item.Names(), strings.TrimSuffix(name, "@"))
	})
}

// decodeIcon returns a PNG's pixels with straight alpha, as the bus carries them.
func decodeIcon(file []byte) (*image.NRGBA, error) {
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	pixels := image.NewNRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, pixels.Rect.Min, draw.Src)
	return pixels, nil
}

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
