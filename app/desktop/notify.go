package desktop

import "fyne.io/fyne/v2"

// Call is a reason to notify the player.
type Call int

// The calls. InTray is for the first time that the window closes into the tray.
const (
	Hungry Call = iota
	Pooped
	LastWarning
	InTray
)

// The text is constant because Windows passes it through PowerShell, and other
// systems read it as markup.
var calls = [...]fyne.Notification{
	Hungry:      {Title: "Your fox is hungry", Content: "A fish would be lovely, when you have a moment."},
	Pooped:      {Title: "Your fox has made a mess", Content: "The meadow could do with a clean."},
	LastWarning: {Title: "Your fox needs you", Content: "It has waited a long time. Please look in soon."},
	InTray:      {Title: "Foxling is still here, in the tray", Content: "Click the fox to bring it back."},
}

// Notify shows a call as a notification, if the system has them. It returns at
// once and takes no focus.
func Notify(a fyne.App, c Call) {
	n := calls[c]
	if onDesktop(a) {
		notify(a, n)
	} else {
		a.SendNotification(&n)
	}
}
