package garbageboy

import (
	"fmt"

	"foxling/assets/score"
	"foxling/assets/street"
	"foxling/assets/vector"
	"foxling/pet/play"
	"foxling/pet/play/garbage"
	"foxling/widgets/stage"
)

var items = map[garbage.Item]struct {
	picture  vector.Picture
	cue      score.Cue
	use, cry string
}{
	garbage.Bottle:    {street.Bottle{}, "garbage/bottle", "slow the rats", "SPLASH!"},
	garbage.Chocolate: {street.Chocolate{}, "garbage/chocolate", "run faster", "SUGAR RUSH!"},
}

// slot is the inventory, which a click uses.
var slot = play.Around(play.Vec{X: 820, Y: 568}, 200, 48)

const hintSeconds = 2.0

func (s *screen) drawStatus(surface *stage.Surface) {
	status, text := s.game.Status(), look.Text
	surface.Draw(street.Heart{Full: s.game.Hero().Health > 0}, 54, 28)
	title := fmt.Sprintf("STAGE %02d", status.Stage)
	if status.Endless {
		title = fmt.Sprintf("ENDLESS %d", status.Stage)
	}
	surface.Text(title, 78, 28, text.Sized(24))
	surface.Text(fmt.Sprintf("TIME %4.1f  PAR %.1f", status.Seconds, status.Par), 270, 28, text)
	surface.Text(fmt.Sprintf("SCORE %05d", status.Score), 520, 28, text)
	look.Stars(surface, play.Vec{X: 730, Y: 27}, 20, status.Stars)

	line := "> " + s.advice()
	if int(s.Seconds*3)%2 == 0 {
		line += "_"
	}
	surface.Text(line, 40, 557, text)
	surface.Text("  "+benLine(status.UntilBen), 40, 581, text.Sized(15).In(faint))

	item, held := items[s.game.Slot()]
	if !held {
		drawBox(surface, slot, look.Button)
		surface.Text("slot empty", slot.Centre().X, slot.Centre().Y, text.Sized(15).In(faint).Centred())
		return
	}
	drawBox(surface, slot, glow)
	surface.Draw(item.picture, slot.Min.X+28, slot.Centre().Y)
	surface.Text("SPACE or click", slot.Min.X+58, slot.Min.Y+15, text.Sized(14).In(faint))
	surface.Text(item.use, slot.Min.X+58, slot.Min.Y+33, text.Sized(16))
}

func (s *screen) advice() string {
	switch phase := s.game.Phase(); {
	case phase == garbage.Lost:
		return "A rat got you."
	case phase == garbage.Cleared:
		return "The street is a little cleaner."
	case phase == garbage.Preview:
		return "Watch where the rats are heading."
	case s.game.Hero().Carrying > 0:
		return "Now run it to the can!"
	case s.Seconds-s.hinted < hintSeconds:
		return "The can wants litter. Fetch some first."
	case s.bot != nil:
		return "A bot is playing."
	}
	return "Pick up some litter."
}

func benLine(stages int) string {
	switch stages {
	case 0:
		return "BEN IS HERE. The bottle stops him for a moment."
	case 1:
		return "Ben comes on the next stage."
	}
	return fmt.Sprintf("Ben comes in %d stages.", stages)
}
