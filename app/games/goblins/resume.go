package goblins

import (
	"foxling/pet/games"
	"foxling/pet/games/goblins"
)

// A run at a rank and one of a daily challenge are kept side by side, under these names.
const rankRun, dailyRun = "goblins", "goblins daily"

func (s *screen) runName() string {
	if s.game.Status().Twist != "" {
		return dailyRun
	}
	return rankRun
}

// keepRun follows every move, so that not even a kill loses one.
func (s *screen) keepRun() { s.KeepRun(s.runName(), s.game.Run()) }

// giveUp is the only way to end a run but by losing it.
func (s *screen) giveUp() {
	s.KeepRun(s.runName(), games.Run{})
	s.toTitle()
}

// resumeKept goes on with the run that was kept under a name, behind the menu, and reports whether there was one.
func (s *screen) resumeKept(name string) bool {
	run := s.KeptRun(name)
	if run.Level == "" {
		return false
	}
	s.endRun()
	if !s.game.Resume(run, func(events []goblins.Event) { s.follow(events, false) }) {
		return false
	}
	s.inMenu, s.resumed = true, true
	s.diverged = run.Outcome == "" || s.game.Run().Outcome != run.Outcome
	s.keepRun()
	s.began()
	s.show()
	return true
}
