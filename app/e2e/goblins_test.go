//go:build linux

package e2e

import (
	"image"
	"testing"
)

func TestATypedChallengerAppearsAndFallsToClicks(t *testing.T) {
	t.Parallel()
	const stoneGrey = 0xCFC6D8
	thirdCard, graveyard := image.Rect(630, 219, 778, 355), image.Rect(346, 456, 704, 490)
	d := newDesk(t)
	w := d.launch("--mute", "--play", "goblins", "--seed", "1", d.tuned("[goblins]\nhp = 500\n")).window("Goblin Fight")
	w.sees("the title and four shut ranks", func(s shot) bool {
		return s.count(paper, image.Rect(330, 130, 920, 385)) > 110000 && s.count(stoneGrey, image.Rect(450, 388, 922, 476)) > 30000
	})
	w.keys("Return")
	w.sees("two cards and an empty third place", func(s shot) bool {
		return s.count(paper, thirdCard.Sub(image.Pt(cardStep, 0))) > 6000 && s.count(paper, thirdCard) < 500
	})

	w.keys("Tab")
	d.run("xdotool", "type", "--delay", "40", "Grub 1111")
	w.keys("Return")
	w.sees("a third card", func(s shot) bool { return s.count(paper, thirdCard) > 6000 })
	if w.shot().count(stoneGrey, graveyard) > 500 {
		t.Fatal("the digits of the name slew somebody")
	}
	d.await("the challenger lies in the graveyard", func() bool {
		w.click(image.Pt(704, 150))
		s := w.shot()
		return s.count(stoneGrey, thirdCard) > 6000 && s.count(stoneGrey, graveyard) > 1500
	})
}

const cardStep = 160
