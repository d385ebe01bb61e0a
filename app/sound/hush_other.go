//go:build !linux

package sound

// hushDrivers has work only on Linux.
func hushDrivers() {}
