package activity

import (
	"foxling/app/core"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/play"
)

// anchor is where an element lies in one of the festival's poses.
func (s stage) anchor(pose, element string) games.Vec {
	origin := vector.Probe()
	x, y := origin.Locate(fox.Scene{Drawing: s.skit(pose, 0).drawing()}.Riding(origin, "#"+element))
	return games.Vec{X: x, Y: y}
}

// nearest is the one of some places that is nearest to another, and how far away it is.
func nearest(places []games.Vec, to games.Vec) (index int, away float64) {
	for i, at := range places {
		if at.Dist(to) < places[index].Dist(to) {
			index = i
		}
	}
	return index, places[index].Dist(to)
}

// nearestBeyond is the nearest free place that lies above one (down is -1) or below it (1).
func nearestBeyond(places []games.Vec, from, down int, free func(int) bool) (index int, found bool) {
	const leastRise = 12
	for i, at := range places {
		if free(i) && (at.Y-places[from].Y)*float64(down) > leastRise && (!found || at.Dist(places[from]) < places[index].Dist(places[from])) {
			index, found = i, true
		}
	}
	return index, found
}

// onStage places a scene that shares its origin with the opening and the finale.
func onStage(scene fox.Scene) vector.Placed {
	return vector.Placed{Picture: scene, X: Side / 2, Y: stageY}
}

// onlooker is the fox beside a game. It acts the pose that is named for the last moment, and then the pose "watch".
type onlooker struct {
	stage
	moment play.Moment
}

// follow takes up a game's latest moment, and plays its sound once.
func (o *onlooker) follow(m play.Moment) {
	if m != o.moment {
		o.moment = m
		o.acting().sound(o.Toy)
	}
}

func (o *onlooker) acting() skit {
	if s := o.skit(o.moment.Name, o.moment.Age); s.drawing().Exists() && !s.ended() {
		return s
	}
	return o.skit("watch", o.moment.Age)
}

// hint is one of the festival's own, unless the fox has just taken a turn.
func (o *onlooker) hint(v core.View, key string, helping bool) string {
	if helping {
		return lang.Say("festival_craft.helping", lang.With{"Name": v.Fox.Name})
	}
	return o.say(v, key)
}

func (o *onlooker) scenery(core.View) []vector.Placed { return nil }
