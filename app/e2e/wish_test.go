//go:build linux

package e2e

import (
	"image"
	"strings"
	"testing"
)

func TestAWishIsGrantedByAClickInTheToyAndAGameChosenInTheBookIsPlayedInTheToy(t *testing.T) {
	t.Parallel()
	const outline, paper = 0x5A3140, 0xFFF8E6
	d := newDesk(t)
	d.atNoon()
	d.run(binary, "press", "middle", "--pace", "companion", "--data-dir", d.dataDir)
	d.awaitState("idle")
	d.run(binary, "press", "left", "--data-dir", d.dataDir) // which saves the hatch
	d.amendSave("foxes.companion.unnamed", "false")
	d.amendSave("foxes.companion.timer", `{"length":"1h","left":"1h"}`) // or its first hunger comes in the way
	d.amendSave("year.features", `["wishes","hiding"]`)
	d.amendSave("year.wishes", `[{"id":"bubbles"},{"id":"best_hider"}]`)

	g := d.launch("--mute")
	toy := g.window("^Foxling$")
	toy.sees("a thought", func(s shot) bool { return s.count(outline, image.Rect(330, 180, 404, 236)) > 100 })
	toy.click(image.Pt(366, 208))
	d.await("the wish is granted", func() bool {
		return strings.Contains(string(d.run(binary, "today", "--json", "--data-dir", d.dataDir)), `"id":"bubbles","done":true`)
	})

	toy.keys("k")
	book := g.window("^The book")
	book.sees("the tick of that wish", func(s shot) bool { return s.count(0x267C7A, inBook(190, 50, 240, 100)) > 200 })
	book.click(image.Pt(322, 100).Add(bookHeadroom))
	d.await("the book has made way", func() bool { return g.find("^The book") == "" })
	toy.sees("the way out of the game", func(s shot) bool { return s.count(paper, image.Rect(66, 440, 132, 464)) > 700 })
	g.quit()
}
