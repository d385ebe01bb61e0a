//go:build windows || darwin

package desktop

func saverActive() bool { return false }
