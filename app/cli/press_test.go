package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPressWorksOnTheSaveAndARefusalIsNoFailure(t *testing.T) {
	dir := t.TempDir()
	mustPrint(t, dir, "status", "An egg is waiting")
	mustPrint(t, dir, "press left middle --pace companion", "is hatching")
	mustPrint(t, dir, "press middle --pace classic", "is hatching")
	mustPrint(t, dir, "press middle --pace classic", "Still hatching")
	mustPrint(t, dir, "status --json --pace classic", `"pace":"classic","state":"hatching"`)
	mustPrint(t, dir, "status --json", `"pace":"companion"`)
}

func TestPressTellsOfDamageOnceAndLeavesItForTheWindowToo(t *testing.T) {
	dir := folderWith(t, "save.json", "")
	first, second := try("press", "left", "--data-dir", dir), try("press", "left", "--data-dir", dir)
	if _, err := os.Stat(filepath.Join(dir, "notices.json")); err != nil || !strings.Contains(first.out, "damaged") || strings.Contains(second.out, "damaged") {
		t.Errorf("got %+v, %+v and %v", first, second, err)
	}
}
