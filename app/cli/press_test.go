package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPressWorksOnTheSaveAndARefusalIsNoFailure(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct {
		call, want string
		exit       int
	}{
		{"press", "needs a button", 2},
		{"press middle nose", `"nose"`, 2},
		{"status", "An egg is waiting", 0},
		{"press left middle --pace companion", "is hatching", 0},
		{"press middle --pace classic", "is hatching", 0},
		{"press middle --pace classic", "Still hatching", 0},
		{"status --json --pace classic", `"pace":"classic","state":"hatching"`, 0},
		{"status --json", `"pace":"companion"`, 0},
	} {
		var said strings.Builder
		exit := Run(append(strings.Fields(c.call), "--data-dir", dir), Program{Out: &said, Err: &said})
		if exit != c.exit || !strings.Contains(said.String(), c.want) {
			t.Errorf("%s exits %d with %q", c.call, exit, &said)
		}
	}
}

func TestPressTellsOfDamageOnceAndLeavesItForTheWindowToo(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "save.json"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	first, second := try("press", "left", "--data-dir", dir), try("press", "left", "--data-dir", dir)
	if _, err := os.Stat(filepath.Join(dir, "notices.json")); err != nil || !strings.Contains(first.out, "damaged") || strings.Contains(second.out, "damaged") {
		t.Errorf("got %+v, %+v and %v", first, second, err)
	}
}
