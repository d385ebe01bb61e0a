//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// bookHeadroom is how far below its window's top the book's pages are measured from.
var bookHeadroom = image.Pt(0, 34)

func inBook(x0, y0, x1, y1 int) image.Rectangle { return image.Rect(x0, y0, x1, y1).Add(bookHeadroom) }

func TestTheBookOpensOnceAndIsReadByKeysAndByMouse(t *testing.T) {
	t.Parallel()
	const title, bark = "^The book", 0x8A5A48
	tree := func(s shot) bool { return s.count(bark, inBook(430, 300, 470, 480)) > 2000 }
	d := newDesk(t)
	d.fillAlbum(1000)
	g := d.launch()
	g.window("^Foxling$").keys("k")
	g.window(title)
	g.window("^Foxling$").keys("k")
	book := g.window(title)
	if strings.Contains(book.id, "\n") {
		t.Fatal("there are two books")
	}
	book.keys("Tab")
	book.sees("the family tree", tree)
	book.click(image.Pt(566, 222).Add(bookHeadroom))
	book.sees("a page of the album", func(s shot) bool { return s.count(duskSky, inBook(200, 120, 400, 140)) > 200 })
	book.keys("Escape")
	book.sees("the tree again", tree)
	book.click(image.Pt(95, 548).Add(bookHeadroom))
	d.await("the book is closed", func() bool { return g.find(title) == "" })
	g.quit()
}

// amendSave gives a dotted key of the save another value, written as JSON.
func (d *desk) amendSave(key, value string) {
	d.Helper()
	var amend func(object []byte, keys []string) []byte
	amend = func(object []byte, keys []string) []byte {
		if len(keys) == 0 {
			return []byte(value)
		}
		var fields map[string]json.RawMessage
		d.must(json.Unmarshal(object, &fields))
		fields[keys[0]] = amend(fields[keys[0]], keys[1:])
		object, err := json.Marshal(fields)
		d.must(err)
		return object
	}
	path := filepath.Join(d.dataDir, "save.json")
	text, err := os.ReadFile(path)
	d.must(err)
	d.must(os.WriteFile(path, amend(text, strings.Split(key, ".")), 0o600))
}

func TestAFoxIsPackedAndSentAndItsPostcardIsReadAndSavedAfterAQuit(t *testing.T) {
	t.Parallel()
	const berry, teal, white = 0xC43A4E, 0x267C7A, 0xFFFFFF
	d, pictures := newDesk(t), t.TempDir()
	d.env = append(d.env, "XDG_PICTURES_DIR="+pictures)
	d.atNoon()
	d.run(binary, "press", "middle", "--pace", "companion", "--data-dir", d.dataDir)
	d.awaitState("idle")
	open := func() (*game, window) {
		g := d.launch("--mute")
		g.window("^Foxling$").keys("k")
		return g, g.window("^The book")
	}
	g := d.launch("--mute")
	toy := g.window("^Foxling$")
	toy.sees("the card that asks for its name", nameCard)
	toy.keys("Escape")
	toy.sees("that the card has gone", func(s shot) bool { return !nameCard(s) })
	g.quit()
	d.amendSave("foxes.companion.nights", "5")
	d.amendSave("foxes.companion.timer", `{"length":"1h","left":"1h"}`) // or its first hunger comes in the way
	d.amendSave("year.owned", `["apple_basket"]`)

	g, book := open()
	book.keys("4")
	book.sees("that the fox can be sent", func(s shot) bool { return s.count(berry, inBook(550, 482, 770, 522)) > 5000 })
	book.click(image.Pt(660, 350).Add(bookHeadroom))
	book.sees("what can be packed", func(s shot) bool { return s.count(berry, inBook(550, 482, 770, 522)) == 0 })
	book.keys("Right", "Return", "Return")
	d.await("the fox is on its trip", func() bool { return d.status().Place == "trip" })
	book.sees("Call home", func(s shot) bool { return s.count(teal, inBook(690, 480, 850, 518)) > 3000 })
	g.quit()

	d.amendSave("foxes.companion.clock.seen", `"`+time.Now().Add(-2*time.Hour).UTC().Format(time.RFC3339)+`"`)
	g, book = open()
	book.keys("4", "4", "Return")
	book.sees("a postcard, large, in its border", func(s shot) bool { return s.count(white, inBook(160, 80, 170, 500)) == 10*420 })
	book.keys("Return")
	var saved []string
	d.await("a picture is saved", func() bool {
		saved, _ = filepath.Glob(filepath.Join(pictures, "*.png"))
		return len(saved) == 1
	})
	book.sees("the slip over the postcard", func(s shot) bool { return s.count(teal, inBook(390, 300, 510, 400)) > 2000 })
	g.quit()

	file, err := os.Open(saved[0])
	d.must(err)
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	if d.must(err); picture.Bounds().Dx() < 1200 {
		t.Errorf("the picture is %v", picture.Bounds())
	}
	if text, _ := os.ReadFile(filepath.Join(d.dataDir, "save.json")); !regexp.MustCompile(`"packed":\s*"apple_basket"`).Match(text) {
		t.Error("the postcard does not remember what was packed")
	}
}
