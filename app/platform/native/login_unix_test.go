//go:build !windows

package native

import (
	"encoding/xml"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

var oddCommand = []string{"/opt/my apps/foxling", "--data-dir", `/home/a&b/100% "$fox"`}

func TestALoginEntryQuotesAnyPath(t *testing.T) {
	app := App{ID: "io.foxling.Foxling", Name: "Foxling"}
	const want = "TryExec=/opt/my apps/foxling\n" + `Exec="/opt/my apps/foxling" "--data-dir" "/home/a&b/100%% \\"\\$fox\\""` + "\n"
	if got := app.autostartEntry(oddCommand); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
	var plist struct {
		Words []string `xml:"dict>array>string"`
	}
	if err := xml.Unmarshal([]byte(app.launchAgent(oddCommand)), &plist); err != nil || !slices.Equal(plist.Words, oddCommand) {
		t.Errorf("got %q, %v", plist.Words, err)
	}
}

func TestALaunchKeepsTheDesktopsOwnSwitchAndKnowsItsOwnEntry(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	app, args := App{ID: "io.foxling.Foxling", Name: "Foxling"}, []string{"--at-login", "--data-dir", `/my "fox"`}
	path, entry, _ := app.loginFile()
	const switches = "Hidden=true\nX-GNOME-Autostart-enabled=false\n"
	old, moved := append([]string{"/old/foxling"}, args...), append([]string{"/new/$1/foxling"}, args...)
	if err := errors.Join(app.StartAtLogin(old), os.WriteFile(path, []byte(entry(old)+switches), 0o600), app.KeepAtLogin(moved)); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(path); string(text) != entry(moved)+switches {
		t.Errorf("the entry became %s", text)
	}
	if !app.StartsAtLogin(args) || app.StartsAtLogin(args[:1]) || app.StartsAtLogin([]string{"--at-login", "--data-dir", "/my"}) {
		t.Error("it does not tell its own entry from another folder's")
	}
	if err := app.StartAtLogin(nil); err != nil || app.StartsAtLogin(args) {
		t.Errorf("the entry is still there: %v", err)
	}
}
