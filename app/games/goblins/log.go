package goblins

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/text"
)

type logLine struct {
	words  string
	colour color.NRGBA
	rows   []string // the words, wrapped
}

// repeats reports whether an earlier event of the click has told this one too.
// A whirlwind or a fire deals the same to all, and a line for each would flood the log.
func repeats(e goblins.Event, earlier []goblins.Event) bool {
	return (e.Kind == goblins.Swept || e.Kind == goblins.Burned) &&
		slices.ContainsFunc(earlier, func(o goblins.Event) bool { return o.Kind == e.Kind })
}

// newestBoon is the one that was last taken.
func (s *screen) newestBoon() goblins.Boon {
	boons := s.game.Boons()
	return boons[len(boons)-1]
}

// boss returns the leader of the wave, if it has one.
func (s *screen) boss() (goblins.Monster, bool) {
	for _, m := range s.game.Field() {
		if m.Kind.Boss() {
			return m, true
		}
	}
	return goblins.Monster{}, false
}

// tell gives an event its line in the log and, if it is live, its sound.
func (s *screen) tell(e goblins.Event, live bool) {
	// The name comes last, so that a right-to-left one turns nothing round.
	named := lang.With{"Name": e.Monster.Name}
	say := func(cue score.Cue, colour color.NRGBA, words string) {
		if live {
			s.Speaker.Play(cue)
		}
		rows := text.Wrap(words, func(row string) bool { return widthOf(row, logSize-1, fyne.TextStyle{}) <= logWidth })
		s.log = append(s.log[max(len(s.log)-logLines+1, 0):], logLine{words, colour, rows})
	}
	switch e.Kind {
	case goblins.Hit:
		say("goblins/hit", widgets.Ink, lang.Count("goblins.log.hit", e.Amount, named))
	case goblins.Missed:
		say("goblins/miss", widgets.Bark, lang.Say("goblins.log.missed", named))
	case goblins.Slain:
		say("goblins/slain", widgets.Teal, lang.Say("goblins.log.slain", named))
	case goblins.Struck:
		say("goblins/struck", widgets.Berry, lang.Count("goblins.log.struck", e.Amount, named))
	case goblins.Dodged:
		say("goblins/dodged", widgets.Bark, lang.Say("goblins.log.dodged", named))
	case goblins.Ambushed:
		say("goblins/ambush", widgets.Berry, lang.Count("goblins.log.ambushed", e.Amount, named))
	case goblins.AmbushDodged:
		say("goblins/dodged", widgets.Bark, lang.Say("goblins.log.ambush_dodged", named))
	case goblins.Challenged:
		say("goblins/challenge", widgets.Ink, lang.Say("goblins.log.challenged", named))
	case goblins.Healed:
		say("toy/cheer", widgets.Teal, lang.Count("goblins.log.healed", e.Amount))
	case goblins.WaveCame:
		if boss, leads := s.boss(); leads {
			say("goblins/boss", plum, lang.Count("goblins.log.boss", e.Amount, lang.With{"Name": boss.Name}))
		} else {
			say("goblins/wave", widgets.Ink, lang.Count("goblins.log.wave", e.Amount))
		}
	case goblins.Ended:
		switch {
		case s.game.Phase() == goblins.Won:
			say("goblins/win", widgets.Teal, lang.Say("goblins.won"))
		case s.Hero.Name == "":
			say("goblins/fall", widgets.Berry, lang.Say("goblins.knocked_out"))
		default:
			say("goblins/fall", widgets.Berry, lang.Say("goblins.hero_knocked_out", lang.With{"Name": s.Hero.Name}))
		}
	case goblins.BoonsOffered:
		say("goblins/offer", widgets.Teal, lang.Say("goblins.log.offered"))
	case goblins.BoonTaken:
		say("goblins/boon", widgets.Teal, lang.Say("goblins.log.boon", lang.With{"Boon": titleOf(s.game.BoonWords(s.newestBoon()))}))
	case goblins.Swept:
		say("goblins/sweep", widgets.Ink, lang.Count("goblins.log.swept", e.Amount))
	case goblins.Riposted:
		say("goblins/riposte", widgets.Ink, lang.Count("goblins.log.riposted", e.Amount, named))
	case goblins.Pricked:
		say("goblins/riposte", widgets.Ink, lang.Count("goblins.log.pricked", e.Amount, named))
	case goblins.Burned:
		say("goblins/burn", widgets.Ink, lang.Count("goblins.log.burned", e.Amount))
	case goblins.Rallied:
		say("goblins/rally", widgets.Teal, lang.Count("goblins.log.rallied", e.Amount))
	case goblins.Fed:
		say("goblins/mend", widgets.Teal, lang.Count("goblins.log.fed", e.Amount, named))
	case goblins.Interrupted:
		say("goblins/stop", widgets.Teal, lang.Say("goblins.log.interrupted", named))
	case goblins.Mended:
		say("goblins/mend", plum, lang.Count("goblins.log.mended", e.Amount, named))
	case goblins.Summoned:
		say("goblins/challenge", plum, lang.Say("goblins.log.summoned", named))
	case goblins.Cursed:
		say("goblins/curse", plum, lang.Say("goblins.log.cursed", named))
	case goblins.Smashed:
		say("goblins/smash", widgets.Berry, lang.Count("goblins.log.smashed", e.Amount, named))
	case goblins.Blasted:
		say("goblins/blast", widgets.Berry, lang.Count("goblins.log.blasted", e.Amount, named))
	}
}

// warn sounds if the next blow could bring an ambush, a smash or a bomb.
func (s *screen) warn() {
	for _, m := range s.game.Field() {
		if (lurks(m) || m.Intent == goblins.Smash || m.Intent == goblins.Fuse && m.Fuse == 1) && s.game.Phase() == goblins.Fighting {
			s.Speaker.Play("goblins/warn")
			return
		}
	}
}

// logRows are the newest lines, with each that is too long for the panel wrapped.
func (s *screen) logRows() (rows []logLine) {
	for _, line := range s.log {
		for _, row := range line.rows {
			rows = append(rows, logLine{words: row, colour: line.colour})
		}
	}
	return rows[max(len(rows)-logLines, 0):]
}

func (s *screen) redrawLog() {
	b, rows := s.board, s.logRows()
	for i, text := range b.log {
		line := logLine{colour: widgets.Ink}
		if i < len(rows) {
			line = rows[i]
		}
		text.Color = line.colour
		b.fit(text, line.words, logSize, logWidth)
	}
}
