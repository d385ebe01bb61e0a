package native

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	x11SocketDir = "/tmp/.X11-unix"
	x11FirstPort = 6000
	dialWait     = 2 * time.Second
)

// CheckDisplay returns a one-line error if no X11 or Wayland display answers, where
// the window would otherwise panic. It is always nil on Windows and macOS.
// It only connects, so it cannot tell that a live X server will refuse this user.
func CheckDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	return checkDisplay(os.Getenv, x11SocketDir)
}

// PreferX11 has Fyne use X11 wherever a server answers, unless FYNE_PLATFORM chooses.
// Native Wayland lets no window place or raise itself, and XWayland does.
func PreferX11() {
	if display := os.Getenv("DISPLAY"); os.Getenv("FYNE_PLATFORM") == "" && display != "" && slices.ContainsFunc(x11Sockets(display, x11SocketDir), socket.answers) {
		_ = os.Setenv("FYNE_PLATFORM", "x11")
	}
}

func checkDisplay(env func(string) string, x11Dir string) error {
	x11, wayland := env("DISPLAY"), env("WAYLAND_DISPLAY")

	// Fyne and GLFW try both kinds, unless one of these settles it.
	only := env("FYNE_PLATFORM")
	if only != "x11" && only != "wayland" {
		only = ""
		if session := env("XDG_SESSION_TYPE"); session == "x11" && x11 != "" || session == "wayland" && wayland != "" {
			only = session
		}
	}

	var dead []string
	if only != "x11" {
		if env("WAYLAND_SOCKET") != "" || slices.ContainsFunc(waylandSockets(wayland, env("XDG_RUNTIME_DIR")), socket.answers) {
			return nil
		}
		if wayland != "" {
			dead = append(dead, fmt.Sprintf("WAYLAND_DISPLAY=%q", wayland))
		}
	}
	if only != "wayland" && x11 != "" {
		if slices.ContainsFunc(x11Sockets(x11, x11Dir), socket.answers) {
			return nil
		}
		dead = append(dead, fmt.Sprintf("DISPLAY=%q", x11))
	}
	switch {
	case dead != nil:
		return fmt.Errorf("no display to open a window on: nothing answers at %s", strings.Join(dead, " or "))
	case only != "":
		return fmt.Errorf("no display to open a window on: FYNE_PLATFORM asks for %s, and there is none", only)
	}
	return errors.New("no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")
}

type socket struct{ network, address string }

// answers connects and sends nothing: an X server resets itself when its last greeted client leaves.
func (s socket) answers() bool {
	conn, err := net.DialTimeout(s.network, s.address, dialWait)
	if err != nil {
		return false
	}
	_ = conn.Close()
	return true
}

func waylandSockets(display, runtimeDir string) []socket {
	switch {
	case filepath.IsAbs(display):
		return []socket{{"unix", display}}
	case runtimeDir == "":
		return nil
	}
	return []socket{{"unix", filepath.Join(runtimeDir, cmp.Or(display, "wayland-0"))}}
}

// x11Sockets lists where Xlib looks for a display, which is a socket's path or [protocol/][host]:number[.screen].
func x11Sockets(display, dir string) []socket {
	if path := strings.TrimPrefix(display, "unix:"); strings.HasPrefix(path, "/") {
		return []socket{{"unix", path}, {"unix", strings.TrimSuffix(path, filepath.Ext(path))}}
	}
	protocol, rest, found := strings.Cut(display, "/")
	if !found {
		protocol, rest = "", display
	}
	colon := strings.LastIndex(rest, ":")
	if colon < 0 {
		return nil
	}
	host := strings.Trim(rest[:colon], "[]")
	digits, _, _ := strings.Cut(rest[colon+1:], ".")
	number, err := strconv.Atoi(digits)
	if err != nil || number < 0 {
		return nil
	}
	path := filepath.Join(dir, "X"+strconv.Itoa(number))
	local := []socket{{"unix", "@" + path}, {"unix", path}}
	remote := socket{"tcp", net.JoinHostPort(cmp.Or(host, "localhost"), strconv.Itoa(x11FirstPort+number))}
	switch {
	case protocol == "unix" || host == "unix":
		return local
	case protocol == "" && host == "":
		return append(local, remote)
	}
	return []socket{remote}
}
