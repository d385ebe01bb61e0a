//go:build linux

package e2e

import (
	"image"
	"testing"
)

const terminalGreen = 0xC6CA53

// The hero starts at the right, half way down, and no other bright thing is near.
var heroStart = image.Rect(835, 300, 920, 365)

func TestGarbageBoyRunsOnHeldKeysUnderAnyLayout(t *testing.T) {
	t.Parallel()
	// The key where QWERTY has W is Z in French, and has no name at all in Russian.
	const upKey = "25"
	for _, layout := range []string{"us", "fr", "ru"} {
		t.Run(layout, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.run("xdotool", "key", "shift") // makes the test keyboard current, so that the layout sticks to it
			d.run("setxkbmap", layout)
			w := d.launch("--mute", "--play", "garbage", "--seed", "1").window("Garbage Boy")
			w.sees("the title", func(s shot) bool { return s.count(terminalGreen, image.Rect(70, 150, 520, 210)) > 2500 })
			w.keys("Return")
			hero := func(area image.Rectangle) func(shot) bool {
				return func(s shot) bool { return s.count(terminalGreen, area) > 250 }
			}
			w.sees("the hero at his start", hero(heroStart))
			corner := image.Rect(heroStart.Min.X, 134, heroStart.Max.X, 190)
			if hero(corner)(w.shot()) {
				t.Fatal("something bright is in the corner already")
			}
			d.run("xdotool", "keydown", upKey)
			w.sees("the hero at the top", func(s shot) bool { return hero(corner)(s) && !hero(heroStart)(s) })
			d.run("xdotool", "keyup", upKey, "keydown", "Down")
			w.sees("the hero at the bottom", hero(image.Rect(heroStart.Min.X, 470, heroStart.Max.X, 530)))
			d.run("xdotool", "keyup", "Down")
		})
	}
}
