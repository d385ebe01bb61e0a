//go:build windows || darwin

package platform

func saverActive() bool { return false }
