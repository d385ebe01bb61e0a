// Package native is the part of platform that calls X11, Win32 and Cocoa directly. It is free of Fyne and cgo,
// so that every system's files can be vetted on any system. What a system cannot do does nothing there.
package native

// Window is the system's own handle. The zero Window is none, and does nothing.
type Window uintptr

// App is how the system should know the program.
type App struct {
	ID, Name string
}

// SessionHooks are what the system may ask of the program. Both are called on the UI thread.
type SessionHooks struct {
	End    func() // the process is about to end, at a log-out or by the system's own Quit: save now
	Reopen func() // the player has clicked the program's icon
}
