package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/pet"
)

func TestAPhotoGoesToANewFileAndSaysWhere(t *testing.T) {
	dir, path := savedFox(t, pet.Companion, time.Now().AddDate(0, 0, -4), false), filepath.Join(t.TempDir(), "my meadow.png")
	o := try("photo", path, "--data-dir", dir)
	first, _ := os.ReadFile(path)
	if o.code != 0 || !strings.Contains(o.out, path) || !bytes.HasPrefix(first, []byte("\x89PNG")) {
		t.Fatalf("got %+v", o)
	}
	o = try("photo", path, "--data-dir", t.TempDir())
	if again, _ := os.ReadFile(path); o.code != 1 || !strings.Contains(o.err, "is there already") || !bytes.Equal(again, first) {
		t.Errorf("the second got %+v", o)
	}
	for _, call := range [][]string{{"photo"}, {"photo", ""}, {"photo", "a.png", "b.png"}} {
		if o := try(call...); o.code != 2 {
			t.Errorf("%q got %+v", call, o)
		}
	}
}

func TestAPhotoWithNoSaveNamesNoFox(t *testing.T) {
	seen, err := core.Peek(t.TempDir(), "", pet.DefaultTuning(), time.Now())
	if err != nil || seen.Fox.Name != "" {
		t.Errorf("got %+v, %v", seen.Fox, err)
	}
}
