//go:build !windows && !darwin

package desktop

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	watcher = "org.kde.StatusNotifierWatcher"
	// patience is how long a service on the bus may take to answer.
	patience = 5 * time.Second
	// settle is the time a watcher gets to learn of a change that we heard of too.
	settle = 300 * time.Millisecond
)

// forbidAutolaunch keeps Fyne and the tray from running dbus-launch in a session
// with no bus, which would leave a daemon behind.
func forbidAutolaunch() {
	const address = "DBUS_SESSION_BUS_ADDRESS"
	if at := os.Getenv(address); at != "" && at != "autolaunch:" {
		return
	}
	if conn, err := dbus.SessionBusPrivateNoAutoStartup(); err == nil {
		_ = conn.Close()
		return
	}
	_ = os.Setenv(address, "disabled:")
}

// connect opens a connection of our own to the session bus, if there is one.
func connect() (*dbus.Conn, error) {
	conn, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, err
	}
	if err = conn.Auth(nil); err == nil {
		err = conn.Hello()
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return conn, nil
}

// followHosts tells whether a host shows the item with these bus names, at once
// and whenever that may have changed, until the connection ends.
func followHosts(conn *dbus.Conn, item []string, tell func(shown bool)) {
	defer tell(false)
	signals := make(chan *dbus.Signal, 16)
	conn.Signal(signals)
	// Not every watcher signals that a host has left, so its name is followed too.
	if conn.AddMatchSignal(dbus.WithMatchInterface(watcher)) != nil ||
		conn.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg0Namespace("org")) != nil {
		return
	}
	tell(hosted(conn, item))
	var settled <-chan time.Time
	for {
		select {
		case signal, open := <-signals:
			if !open {
				return
			}
			if !concernsTray(signal) {
				continue
			}
			settled = time.After(settle)
		case <-settled:
		}
		tell(hosted(conn, item))
	}
}

func concernsTray(signal *dbus.Signal) bool {
	var name, from, to string
	return strings.HasPrefix(signal.Name, watcher) ||
		dbus.Store(signal.Body, &name, &from, &to) == nil && strings.Contains(name, ".StatusNotifier")
}

// hosted asks the watcher whether it has both a host and the item.
func hosted(conn *dbus.Conn, item []string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	get := func(property string) *dbus.Call {
		return conn.Object(watcher, "/StatusNotifierWatcher").
			CallWithContext(ctx, "org.freedesktop.DBus.Properties.Get", dbus.FlagNoAutoStart, watcher, property)
	}
	var host bool
	var listed []string
	if get("IsStatusNotifierHostRegistered").Store(&host) != nil || !host ||
		get("RegisteredStatusNotifierItems").Store(&listed) != nil {
		return false
	}
	return slices.ContainsFunc(listed, func(entry string) bool {
		// Watchers write NAME, NAME/PATH or NAME@/PATH.
		name, _, _ := strings.Cut(entry, "/")
		return slices.Contains(item, strings.TrimSuffix(name, "@"))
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
