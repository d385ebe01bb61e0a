// Package native asks of each system what Fyne and GLFW do not offer. It has no
// cgo, so that every system's part is vetted anywhere, and all of it fails soft.
package native

// Window is the system's own handle. The zero Window is none, and does nothing.
type Window uintptr

// App is how the system should know the program.
type App struct {
	ID, Name string
}

// Hooks are what the system may ask of the program. Both are called on the UI thread.
type Hooks struct {
	End    func() // the process is about to end, at a log-out or by the system's own Quit: save now
	Reopen func() // the player has clicked the program's icon
}
