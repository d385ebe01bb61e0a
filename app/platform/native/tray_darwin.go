package native

// KeepTray has nothing to do: the menu bar keeps an icon by itself.
func KeepTray() {}
