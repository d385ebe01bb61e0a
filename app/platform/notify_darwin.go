package platform

import "fyne.io/fyne/v2"

func notify(a fyne.App, n fyne.Notification) { go a.SendNotification(&n) }
