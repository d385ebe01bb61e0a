//go:build !windows && !darwin

package platform

import (
	"context"

	"fyne.io/fyne/v2"
	"github.com/godbus/dbus/v5"
)

// imageData is the notification standard's picture.
type imageData struct {
	Width, Height, Stride int32
	Alpha                 bool
	Bits, Channels        int32
	Pixels                []byte
}

// notify goes to the bus itself, because Fyne's notifications never expire and
// bear the app's ID for a name.
func notify(a fyne.App, n fyne.Notification) {
	const (
		service       = "org.freedesktop.Notifications"
		replacesNone  = uint32(0)
		usualLifetime = int32(-1)
	)
	icon, id := a.Icon(), a.UniqueID()
	go func() {
		// The shared connection stays open: some desktops drop a notification
		// when its sender leaves the bus.
		conn, err := dbus.SessionBus()
		if err != nil {
			return
		}
		hints := map[string]dbus.Variant{"desktop-entry": dbus.MakeVariant(id)}
		if icon != nil {
			if img, err := decodeIcon(icon.Content()); err == nil {
				hints["image-data"] = dbus.MakeVariant(imageData{int32(img.Rect.Dx()), int32(img.Rect.Dy()), int32(img.Stride), true, 8, 4, img.Pix})
			}
		}
		ctx, cancel := context.WithTimeout(context.Background(), busTimeout)
		defer cancel()
		conn.Object(service, "/org/freedesktop/Notifications").CallWithContext(ctx, service+".Notify", 0,
			title, replacesNone, "", n.Title, n.Content, []string{}, hints, usualLifetime)
	}()
}
