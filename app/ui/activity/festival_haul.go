package activity

import (
	"strconv"

	"foxling/app/core"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/play"
)

// hauling is what the mechanics that have a play.Haul share: its sounds, and the words and pictures of each act.
type hauling struct {
	stage
	haul     *play.Haul
	age      int // beats of play
	heard    int // of its Won
	sinceWon int // beats
}

const (
	chimes    = 8 // notes, which climb with a streak
	gladBeats = 5
)

func newHauling(s stage, haul *play.Haul) hauling {
	return hauling{stage: s, haul: haul, sinceWon: gladBeats}
}

// listen follows a beat. It sounds what has been won, the poses of what has been met, and that of the act.
func (h *hauling) listen(act skit, pickups []play.Pickup) {
	h.age++
	if h.sinceWon++; h.haul.Won > h.heard {
		h.heard, h.sinceWon = h.haul.Won, 0
		h.Sound(score.Cue("haul/chime_" + strconv.Itoa(1+max(h.haul.Streak-1, 0)%chimes)))
	}
	for _, p := range pickups {
		if p.Met {
			h.met(p).sound(h.Toy)
		}
	}
	act.sound(h.Toy)
}

// met is the pose of a thing that has been met: its own, or else the one that the festival has for all.
func (h *hauling) met(p play.Pickup) skit { return h.either(p.Kind+"_met", "met", p.Age) }

func (h *hauling) either(pose, otherwise string, age int) skit {
	if s := h.skit(pose, age); s.drawing().Exists() {
		return s
	}
	return h.skit(otherwise, age)
}

// act is the pose, if there is one, that opens a wave or a stretch, from 0. It plays once, from the top left of the screen.
func (h *hauling) act(number, age int) skit { return h.skit("act_"+strconv.Itoa(number+1), age) }

// announce gives a screen an act's hint and picture, and has the outer buttons bob until the player steers.
func (h *hauling) announce(v core.View, s *Screen, act skit, helm play.Helm) {
	s.Hint, s.Bob = h.say(v, act.pose), [3]bool{!helm.Steered, false, !helm.Steered}
	if act.drawing().Exists() && !act.ended() && !v.Settings.ReducedMotion {
		s.Overlay = append(s.Overlay, vector.Placed{Picture: act.drawing()})
	}
}

func (h *hauling) scenery(core.View) []vector.Placed { return nil }

func placedAt(p vector.Picture, at games.Vec) vector.Placed {
	return vector.Placed{Picture: p, X: at.X, Y: at.Y}
}
