//go:build unix

package native

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestADisplayIsLookedForWhereXlibLooks(t *testing.T) {
	local := []socket{{"unix", "@/x/X3"}, {"unix", "/x/X3"}}
	for display, want := range map[string][]socket{
		":3.1":          {local[0], local[1], {"tcp", "localhost:6003"}},
		"unix:3":        local,
		"unix/:3":       local,
		"localhost:10":  {{"tcp", "localhost:6010"}},
		"tcp/[::1]:1.0": {{"tcp", "[::1]:6001"}},
		"/run/x.0":      {{"unix", "/run/x.0"}, {"unix", "/run/x"}},
		"nonsense":      nil,
		":-1":           nil,
	} {
		if got := x11Sockets(display, "/x"); !slices.Equal(got, want) {
			t.Errorf("%q gave %v, want %v", display, got, want)
		}
	}
}

func TestOnlyADisplayThatAnswersCounts(t *testing.T) {
	dir, err := os.MkdirTemp("", "") // t.TempDir is too long for a socket on macOS
	check(t, err)
	defer os.RemoveAll(dir)
	for name, alive := range map[string]bool{"X1": true, "X2": false, "live": true, "dead": false} {
		server, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(dir, name)})
		check(t, err)
		server.SetUnlinkOnClose(false)
		if alive {
			defer server.Close()
		} else {
			check(t, server.Close())
		}
	}
	// Each environment, with a part of its complaint if it has one.
	for settings, want := range map[string]string{
		"":                                    "neither DISPLAY nor WAYLAND_DISPLAY",
		"DISPLAY=unix:1":                      "",
		"DISPLAY=unix:2":                      `DISPLAY="unix:2"`,
		"DISPLAY=unix:3":                      `DISPLAY="unix:3"`,
		"DISPLAY=two\nlines":                  "DISPLAY=",
		"WAYLAND_DISPLAY=live":                "",
		"WAYLAND_DISPLAY=dead":                `WAYLAND_DISPLAY="dead"`,
		"WAYLAND_DISPLAY=dead DISPLAY=unix:1": "",
		"WAYLAND_DISPLAY=live DISPLAY=unix:2": "",
		"WAYLAND_DISPLAY=dead DISPLAY=unix:1 XDG_SESSION_TYPE=wayland": "WAYLAND_DISPLAY",
		"DISPLAY=unix:1 XDG_SESSION_TYPE=wayland":                      "",
		"WAYLAND_DISPLAY=live FYNE_PLATFORM=x11":                       "FYNE_PLATFORM",
	} {
		env := map[string]string{"XDG_RUNTIME_DIR": dir}
		for setting := range strings.SplitSeq(settings, " ") {
			key, value, _ := strings.Cut(setting, "=")
			env[key] = value
		}
		err := checkDisplay(func(key string) string { return env[key] }, dir)
		if (err == nil) != (want == "") || err != nil && (!strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n")) {
			t.Errorf("%q gave %v, want %q", settings, err, want)
		}
	}
}
