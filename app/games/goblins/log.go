package goblins

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/text"
)

const logLines, logWidth, logSize = 7, 300, 13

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

// eventLines give each event its sound, and the colour and message of its line. The name
// comes last in a message, so that a right-to-left one turns nothing round.
var eventLines = map[goblins.EventKind]eventLine{
	goblins.Hit:          {"goblins/hit", widgets.Ink, "goblins.log.hit"},
	goblins.Missed:       {"goblins/miss", widgets.Bark, "goblins.log.missed"},
	goblins.Slain:        {"goblins/slain", widgets.Teal, "goblins.log.slain"},
	goblins.Struck:       {"goblins/struck", widgets.Berry, "goblins.log.struck"},
	goblins.Dodged:       {"goblins/dodged", widgets.Bark, "goblins.log.dodged"},
	goblins.Ambushed:     {"goblins/ambush", widgets.Berry, "goblins.log.ambushed"},
	goblins.AmbushDodged: {"goblins/dodged", widgets.Bark, "goblins.log.ambush_dodged"},
	goblins.Challenged:   {"goblins/challenge", widgets.Ink, "goblins.log.challenged"},
	goblins.Healed:       {"toy/cheer", widgets.Teal, "goblins.log.healed"},
	goblins.BoonsOffered: {"goblins/offer", widgets.Teal, "goblins.log.offered"},
	goblins.BoonTaken:    {"goblins/boon", widgets.Teal, "goblins.log.boon"},
	goblins.Swept:        {"goblins/sweep", widgets.Ink, "goblins.log.swept"},
	goblins.Riposted:     {"goblins/riposte", widgets.Ink, "goblins.log.riposted"},
	goblins.Pricked:      {"goblins/riposte", widgets.Ink, "goblins.log.pricked"},
	goblins.Burned:       {"goblins/burn", widgets.Ink, "goblins.log.burned"},
	goblins.Rallied:      {"goblins/rally", widgets.Teal, "goblins.log.rallied"},
	goblins.Fed:          {"goblins/mend", widgets.Teal, "goblins.log.fed"},
	goblins.Interrupted:  {"goblins/stop", widgets.Teal, "goblins.log.interrupted"},
	goblins.Mended:       {"goblins/mend", plum, "goblins.log.mended"},
	goblins.Summoned:     {"goblins/challenge", plum, "goblins.log.summoned"},
	goblins.Cursed:       {"goblins/curse", plum, "goblins.log.cursed"},
	goblins.Smashed:      {"goblins/smash", widgets.Berry, "goblins.log.smashed"},
	goblins.Blasted:      {"goblins/blast", widgets.Berry, "goblins.log.blasted"},
	goblins.WaveCame:     {"goblins/wave", widgets.Ink, "goblins.log.wave"},
	goblins.Ended:        {"goblins/fall", widgets.Berry, "goblins.knocked_out"},
}

type eventLine struct {
	cue     score.Cue
	colour  color.NRGBA
	message string
}

func (s *screen) describe(e goblins.Event) (line eventLine, words string) {
	line, with := eventLines[e.Kind], lang.With{"Name": e.Monster.Name}
	switch boss, leads := s.boss(); {
	case e.Kind == goblins.WaveCame && leads:
		line, with["Name"] = eventLine{"goblins/boss", plum, "goblins.log.boss"}, boss.Name
	case e.Kind == goblins.Ended && s.game.Phase() == goblins.Won:
		line = eventLine{"goblins/win", widgets.Teal, "goblins.won"}
	case e.Kind == goblins.Ended && s.Hero.Name != "":
		line.message, with["Name"] = "goblins.hero_knocked_out", s.Hero.Name
	case e.Kind == goblins.BoonTaken:
		with["Boon"] = titleOf(s.game.BoonWords(s.newestBoon()))
	}
	return line, lang.Count(line.message, e.Amount, with)
}

// logEvent gives an event its rows in the log and, if it is live, its sound.
func (s *screen) logEvent(e goblins.Event, live bool) {
	line, words := s.describe(e)
	if live {
		s.Speaker.Play(line.cue)
	}
	s.log = append(s.log[max(len(s.log)-logLines+1, 0):], logLine{words, line.colour,
		text.Wrap(words, func(row string) bool { return fyne.MeasureText(row, logSize-1, fyne.TextStyle{}).Width <= logWidth })})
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

// redrawLog shows the newest rows that the panel has room for.
func (s *screen) redrawLog() {
	b := s.board
	var rows []*canvas.Text
	for _, line := range s.log {
		for _, row := range line.rows {
			rows = append(rows, b.Line(row, logSize, logWidth, line.colour))
		}
	}
	b.log.Objects = nil
	for i, row := range rows[max(len(rows)-logLines, 0):] {
		b.log.Add(b.Anchor(row, 23, panelsY+19+21*float32(i)))
	}
}
