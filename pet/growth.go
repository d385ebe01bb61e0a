package pet

import (
	"cmp"
	"context"
	"slices"

	"foxling/pet/meadow"
)

var stages = []Stage{Kit, Young, Grown, Elder}

func (s Stage) before(other Stage) bool { return slices.Index(stages, s) < slices.Index(stages, other) }

func (f *Fox) stage() Stage { return f.life.stageOf(&f.now.self) }

func (l *Life) stageOf(s *self) Stage {
	if byAge := l.stage(s.Nights); !byAge.before(s.Reached) {
		return byAge
	}
	return s.Reached
}

// grow follows the waking that has left a stage behind. Its scene waits for the player.
func (f *Fox) grow(from Stage) {
	f.now.Reached, f.now.SeenAs = f.stage(), cmp.Or(f.now.SeenAs, from)
	f.note(meadow.EntryGrowth, string(f.stage()), 0)
	if !f.resident() || f.player.inPlainSight {
		f.showGrowth()
	}
}

func (f *Fox) showGrowth() {
	if f.now.SeenAs.before(f.stage()) { // unless a clock that was set back has undone it
		f.events = append(f.events, Event{Kind: Grew, From: f.now.SeenAs})
	}
	f.now.SeenAs = ""
}

func (f *Fox) grewUnseen(context.Context, ...any) bool { return f.now.SeenAs != "" }
