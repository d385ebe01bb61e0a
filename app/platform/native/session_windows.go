package native

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

var user32 = windows.NewLazySystemDLL("user32.dll")

// call runs a function of user32, and gives 0 if there is none.
//
//go:uintptrescapes
func call(name string, args ...uintptr) uintptr {
	proc := user32.NewProc(name)
	if proc.Find() != nil {
		return 0
	}
	result, _, _ := proc.Call(args...)
	return result
}

// FollowSession has the game saved when Windows shuts down or logs out. Call it on the UI thread,
// whose loop then serves a hidden window. A message-only one would not be told.
func FollowSession(h SessionHooks) {
	ignoringPanics(func() {
		window := call("CreateWindowExW", 0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
		onEndSession(window, func(ending bool) bool {
			if ending {
				h.End()
			}
			return true
		})
	})
}

// KeepTray hides a cancelled shutdown from the tray library, which would take its
// icon away. Call it on the UI thread once the tray has started.
func KeepTray() {
	ignoringPanics(func() {
		class := windows.StringToUTF16Ptr("SystrayClass")
		for window := uintptr(0); ; {
			if window = call("FindWindowExW", 0, window, uintptr(unsafe.Pointer(class)), 0); window == 0 {
				return
			}
			var process uint32
			if _, err := windows.GetWindowThreadProcessId(windows.HWND(window), &process); err == nil && int(process) == os.Getpid() {
				onEndSession(window, func(ending bool) bool { return ending })
			}
		}
	})
}

// onEndSession shows a window's WM_ENDSESSION to passOn first, which says whether the window gets it.
func onEndSession(window uintptr, passOn func(ending bool) bool) {
	const (
		endSession = 0x0016
		procedure  = ^uintptr(3) // GWLP_WNDPROC, which is -4
	)
	own := call("GetWindowLongPtrW", window, procedure)
	if own == 0 {
		return
	}
	call("SetWindowLongPtrW", window, procedure, windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		if uint32(message) == endSession && !passOn(wParam != 0) {
			return 0
		}
		return call("CallWindowProcW", own, window, message, wParam, lParam)
	}))
}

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
