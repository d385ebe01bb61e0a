package platform

import (
	"fyne.io/fyne/v2"

	"foxling/app/platform/native"
)

// notify goes past Fyne, which never registers the app, and fails if the temporary folder has a space in its path.
func notify(a fyne.App, n fyne.Notification) {
	go native.App{ID: a.UniqueID(), Name: title}.Toast(n.Title, n.Content, a.Icon().Content())
}
