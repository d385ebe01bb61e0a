package desktop

import (
	"time"

	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/pet/roam"
)

// situation is all that the fox's rules are told, besides the desk.
func (f *Fox) situation() roam.Situation {
	v := f.core.View()
	s := f.shared(v)
	s.Calls, s.Engaged, s.Ball = v.Calls(), f.engaged() || f.pocket.isOpen(), f.ball.body
	s.Reach, s.BallReach, s.SceneScale = actor.ReachOf(v.Fox), fox.BigBallReach, f.actor.SceneScale(v.Fox)
	return s
}

// animate moves the fox and all that is its on by a beat.
func (f *Fox) animate(passed time.Duration, s roam.Situation) {
	f.roam(s)
	v := f.core.View()
	for i, t := range f.things {
		t.beat(v.DeskThings[i])
	}
	f.guest.beat(passed, v)
	f.ball.beat()
	f.think(passed)
}
