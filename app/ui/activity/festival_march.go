package activity

import (
	"cmp"
	"math"
	"slices"

	"foxling/app/core"
	"foxling/assets/vector"
	"foxling/pet/play"
)

const (
	marchKeysTop = keysY - 17 // below this, the pointer is on the buttons
	marchWaist   = 20         // how far above its feet a marcher is pointed at
	shapeRGB     = 0x9A92B4   // of what is too far off to make out
	jostle       = 7          // how far a follower strays from the trail
)

// drawMarch shows a course that leads to the right, over ground that is the pose "track" and behind the pose "haze".
// The meadow slides by beyond it, and ends at the festival's camera.
func (st *steer) drawMarch(v core.View, s *Screen) {
	r := st.rules
	if !v.Settings.ReducedMotion {
		s.Camera *= r.Progress()
	}
	marchers := []vector.Placed{placedAt(st.leader().acted(v), st.onScreen(r.At))}
	for i := range r.Train {
		at := st.onScreen(r.Follower(i))
		at.Y += jostle * float64(i%3-1)
		marchers = append(marchers, placedAt(st.follower(i).shown(v), at))
	}
	for _, p := range st.inSight() {
		if picture := st.throughHaze(v, p); picture != nil {
			marchers = append(marchers, placedAt(picture, st.onScreen(p.At)))
		}
	}
	slices.SortStableFunc(marchers, func(a, b vector.Placed) int { return cmp.Compare(a.Y, b.Y) })
	keys := []vector.Placed{mark("up", 0.7, Side/2-keysGap, keysY+10), mark("middle", 0.7, Side/2, keysY+10), mark("down", 0.7, Side/2+keysGap, keysY+10)}
	s.Overlay = slices.Concat(st.track(v, "haze", 0.5), st.track(v, "track", 1), marchers, keys)
}

// throughHaze is a waypoint as it is seen: a mere shape until it is near, or the leader flourishes. Then it may answer.
func (st *steer) throughHaze(v core.View, p play.Pickup) vector.Picture {
	pose, shows := st.waypoint(p)
	age, called := st.rules.Flourishing()
	beyond := p.At.X - st.rules.At.X - st.rules.Sight
	switch {
	case !shows:
		return nil
	case called && !p.Met:
		return st.either(p.Kind+"_called", p.Kind, age).shown(v)
	case beyond <= 0 || st.rules.Sight == 0:
		return pose.shown(v)
	}
	const steps, depth = 3, 24 // few, so that few pictures are cached
	return vector.Tinted{Picture: pose.shown(v), RGB: shapeRGB, Amount: min(math.Ceil(steps*beyond/depth)/steps, 1)}
}
