package goblinfight

import (
	"fmt"
	"image/color"

	"foxling/assets/score"
	"foxling/pet/play/goblins"
	"foxling/widgets"
)

type logLine struct {
	words  string
	colour color.NRGBA
}

// tell gives an event its line in the log and its sound.
func (s *screen) tell(e goblins.Event) {
	// The name comes last, so that a long one cuts nothing off and a right-to-left one turns nothing round.
	name := e.Monster.Name
	say := func(cue score.Cue, colour color.NRGBA, words string) {
		s.Speaker.Play(cue)
		s.log = append(s.log[max(len(s.log)-logLines+1, 0):], logLine{words, colour})
	}
	switch e.Kind {
	case goblins.Hit:
		say("goblins/hit", widgets.Ink, fmt.Sprintf("You deal %d to %s", e.Amount, name))
	case goblins.Missed:
		say("goblins/miss", widgets.Bark, "You miss "+name)
	case goblins.Slain:
		say("goblins/slain", widgets.Teal, "Strength +1! Down goes "+name)
	case goblins.Struck:
		say("goblins/struck", widgets.Berry, fmt.Sprintf("You take %d from %s", e.Amount, name))
	case goblins.Dodged:
		say("goblins/dodged", widgets.Bark, "You dodge "+name)
	case goblins.Ambushed:
		say("goblins/ambush", widgets.Berry, fmt.Sprintf("Ambush! You take %d from %s", e.Amount, name))
	case goblins.AmbushDodged:
		say("goblins/dodged", widgets.Bark, "You dodge an ambush by "+name)
	case goblins.Challenged:
		say("goblins/challenge", widgets.Ink, "You challenge "+name)
	case goblins.Healed:
		say("toy/cheer", widgets.Teal, fmt.Sprintf("You catch your breath: +%d HP", e.Amount))
	case goblins.WaveCame:
		say("goblins/wave", widgets.Ink, fmt.Sprintf("Wave %d comes out of the trees", e.Amount))
	case goblins.Ended:
		if s.game.Phase() == goblins.Won {
			say("goblins/win", widgets.Teal, "The den is safe!")
		} else {
			say("goblins/fall", widgets.Berry, "The fox is knocked out")
		}
	}
}

// warn sounds if the next blow could bring an ambush.
func (s *screen) warn() {
	for _, m := range s.game.Field() {
		if viewOf(m).lurking && s.game.Phase() == goblins.Fighting {
			s.Speaker.Play("goblins/warn")
			return
		}
	}
}

func (s *screen) redrawLog() {
	b := s.board
	for i, text := range b.log {
		line := logLine{colour: widgets.Ink}
		if i < len(s.log) {
			line = s.log[i]
		}
		text.Color = line.colour
		widgets.Fit(text, line.words, 13*b.zoom, logWidth*b.zoom)
	}
}
