package native

import (
	"errors"
	"slices"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

const runKey = `Software\Microsoft\Windows\CurrentVersion\Run`

// KeepAtLogin is StartAtLogin. Windows keeps its own switch under another key.
func (a App) KeepAtLogin(command []string) error { return a.StartAtLogin(command) }

// StartsAtLogin reports whether there is an entry with just these arguments, wherever its program is.
func (a App) StartsAtLogin(args []string) bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, runKey, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer key.Close()
	line, _, _ := key.GetStringValue(a.ID)
	command, _ := windows.DecomposeCommandLine(line)
	return len(command) > 0 && slices.Equal(command[1:], args)
}

// StartAtLogin has a command run at each login, or none if it is empty.
func (a App) StartAtLogin(command []string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, runKey, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer key.Close()
	if len(command) > 0 {
		return key.SetStringValue(a.ID, windows.ComposeCommandLine(command))
	}
	if err := key.DeleteValue(a.ID); !errors.Is(err, registry.ErrNotExist) {
		return err
	}
	return nil
}
