package native

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var querySession = windows.NewLazySystemDLL("wtsapi32.dll").NewProc("WTSQuerySessionInformationW")

// sessionInfo is the start of WTSINFOEXW, whose union is aligned to 8 bytes.
type sessionInfo struct {
	level, _    uint32
	_, _, flags uint32
}

// Locked reports whether the session is.
func (Window) Locked() bool {
	const thisServer, thisSession, sessionInfoEx, stateLock = 0, 0xFFFFFFFF, 25, 0
	if querySession.Find() != nil {
		return false
	}
	var info *sessionInfo
	var size uint32
	if ok, _, _ := querySession.Call(thisServer, thisSession, sessionInfoEx, uintptr(unsafe.Pointer(&info)), uintptr(unsafe.Pointer(&size))); ok == 0 || info == nil {
		return false
	}
	defer windows.WTSFreeMemory(uintptr(unsafe.Pointer(info)))
	return uintptr(size) >= unsafe.Sizeof(*info) && info.level == 1 && info.flags == stateLock
}
