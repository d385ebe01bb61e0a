package photo

import (
	"errors"
	"flag"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

var lookIn = flag.String("photos", "", "a folder to keep the pictures in, to look at")

func postcardFrom(name string) Sheet {
	return Postcard(meadow.Card{ID: "seaside_2", Date: time.Date(2030, 5, 3, 0, 0, 0, 0, time.UTC), Fox: meadow.Portrait{Name: name, Stage: "grown", Coat: "ember", Head: "straw_hat"}})
}

func TestEveryKindOfPictureIsAPNGAtLeast1200Wide(t *testing.T) {
	dir := t.TempDir()
	if *lookIn != "" {
		dir = *lookIn
	}
	for _, sheet := range []Sheet{
		postcardFrom("<b>小狐</b> 🦊 {{.Name}}"),
		Album(pet.AlbumPage{Name: "Maple", Pace: pet.Companion, Stage: pet.Elder, Coat: "arctic", Nights: 40, Ending: pet.Retired}),
		Meadow(core.View{Fox: pet.View{Name: "Maple", State: pet.Idle, Stage: pet.Kit}}),
	} {
		path, err := sheet.keepIn(dir)
		if err != nil {
			t.Fatal(err)
		}
		file, _ := os.Open(path)
		size, err := png.DecodeConfig(file)
		if file.Close(); err != nil || size.Width < 1200 {
			t.Errorf("%s is %d wide, error %v", path, size.Width, err)
		}
	}
}

// tiny is quick to paint.
func tiny(label string) Sheet {
	s := postcardFrom("")
	s.width, s.height, s.scale, s.title, s.note, s.label = 8, 8, 1, "", "", label
	return s
}

func TestAPictureNeverReplacesAFile(t *testing.T) {
	dir := t.TempDir()
	taken := filepath.Join(dir, "Foxling card.png")
	if err := os.WriteFile(taken, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	if path, err := tiny("card").keepIn(dir); err != nil || filepath.Base(path) != "Foxling card (2).png" {
		t.Errorf("it went to %q, error %v", path, err)
	}
	if err := tiny("card").SaveAs(taken); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v", err)
	}
	if now, _ := os.ReadFile(taken); string(now) != "mine" {
		t.Error("the file was replaced")
	}
}

func TestAFoxsNameIsOnlyTextInAFilesName(t *testing.T) {
	for _, name := range []string{"../../up", `a\b:c*?"<>|`, "CON", ".", "", "$(x) `y` ~", "a\x00\nb", "\u202egnp.exe", strings.Repeat("狐", 200)} {
		got := fileName(name)
		if !strings.HasPrefix(got, "Foxling") || strings.ContainsAny(got, "./\\:*?\"<>|$`\x00\n\u202e") || len(got) > 200 || !utf8.ValidString(got) {
			t.Errorf("%q became %q", name, got)
		}
	}
	if got := fileName("小狐's meadow"); got != "Foxling 小狐’s meadow" {
		t.Errorf("got %q", got)
	}
}

func TestAFolderThatCannotBeWrittenIsNamedWithTheReason(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(file, "Pictures")
	var cause *fs.PathError
	if _, err := tiny("card").keepIn(dir); !errors.As(err, &cause) || !strings.Contains(err.Error(), "saved in "+dir+": ") {
		t.Errorf("got %v", err)
	}
}

// A picture is painted off the UI thread, while that paints on. The race detector watches this.
func TestTwoGoroutinesCanPaintAnyFoxAndItsMeadowAtOnce(t *testing.T) {
	var inked [2]int
	var painters sync.WaitGroup
	for painter := range inked {
		painters.Go(func() {
			for i, move := range fox.Moves() {
				look := fox.Look{Stage: []string{"kit", "young", "grown", "elder"}[i%4], Coat: string(pet.Coats[i%len(pet.Coats)]), Head: "crown"}
				inked[painter] += len(vector.Render(fox.Pose{Look: look, Move: move, Frame: 3}, 0.1).Pix)
			}
			inked[painter] += len(vector.Render(landscape.Whole(core.View{Fox: pet.View{State: pet.Idle}}), 0.1).Pix)
		})
	}
	if painters.Wait(); inked[0] == 0 || inked[0] != inked[1] {
		t.Errorf("they painted %v bytes", inked)
	}
}
