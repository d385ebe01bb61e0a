package platform

import (
	"fyne.io/fyne/v2"

	"foxling/assets/lang"
)

// Call is a reason to notify the player.
type Call int

// The calls. InTray is for the first time that the window closes into the tray.
const (
	Hungry Call = iota
	Pooped
	LastWarning
	InTray
)

// The messages take no names, because some systems read the text as markup.
var calls = [...]string{Hungry: "notification.hungry", Pooped: "notification.pooped", LastWarning: "notification.warning", InTray: "notification.tray"}

// Notify shows a call as a notification, if the system has them. It returns at
// once and takes no focus.
func Notify(a fyne.App, c Call) {
	n := fyne.Notification{Title: lang.Say(calls[c] + ".title"), Content: lang.Say(calls[c] + ".text")}
	if onDesktop(a) {
		notify(a, n)
	} else {
		a.SendNotification(&n)
	}
}
