package platform

import (
	"fyne.io/fyne/v2"

	"foxling/assets/lang"
)

// Notify shows the messages id.title and id.text as a notification, if the system has them. It returns
// at once and takes no focus. The messages take no values, because some systems read the text as markup.
func Notify(a fyne.App, id string) {
	n := fyne.Notification{Title: lang.Say(id + ".title"), Content: lang.Say(id + ".text")}
	if onDesktop(a) {
		notify(a, n)
	} else {
		a.SendNotification(&n)
	}
}
