package goblins

import (
	"slices"

	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/widgets"
)

// mostIntroduced is how many the log's panel has room for. Any more wait for their next wave.
const mostIntroduced = 3

// meetWave notes one monster of each kind that this run has not introduced yet.
func (s *screen) meetWave() {
	for _, m := range s.game.Field() {
		if !slices.Contains(s.met, m.Kind) && len(s.newcomers) < mostIntroduced {
			s.met, s.newcomers = append(s.met, m.Kind), append(s.newcomers, m)
		}
	}
}

// redrawIntroduction tells of the newcomers in the place of the log, until the player's next move.
func (s *screen) redrawIntroduction() {
	b, box := s.board, s.board.introduction
	forgetSprites(box)
	box.Objects = nil
	if widgets.SetVisible(b.log, s.newcomers == nil); s.newcomers == nil {
		return
	}
	box.Add(b.SpriteAt(lozenge{widgets.Gold, logWidth + 8, 22}, 18, panelsY+6))
	box.Add(b.heading(lang.Say("goblins.newcomers"), 14, widgets.Ink, 22+logWidth/2, panelsY+17, logWidth-16))
	height := 132 / float32(max(len(s.newcomers), 2))
	for i, m := range s.newcomers {
		words, y := s.game.KindWords(m), panelsY+29+height*(float32(i)+0.5)+(132-height*float32(len(s.newcomers)))/2
		left, size := 24+height, height/11+8
		box.Add(b.SpriteAt(vector.Zoomed{Picture: figureOf(m), Zoom: float64(height) / 132}, 20+height/2, y+0.42*height))
		box.Add(b.label(titleOf(words), size+1, widgets.Teal, left, y-0.31*height, logWidth+24-left))
		box.Add(b.prose(aboutOf(words), widgets.Style{Size: size, Ink: widgets.Ink, Left: true}, left, y+0.16*height, logWidth+24-left, 0.62*height))
	}
}
