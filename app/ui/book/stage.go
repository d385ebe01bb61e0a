package book

import (
	"foxling/app/scene"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// The room that a scene needs about its origin, which is at the middle of the bottom edge.
const sceneWidth, sceneHeight = 330, 245

// sceneNow is the frame to show. There must be a scene.
func (s *sheet) sceneNow() fox.Scene {
	now, look := s.shows[0], scene.Seen(s.view.Fox)
	frame := now.At(look, min(s.played, now.Frames()-1))
	if s.view.Settings.ReducedMotion {
		frame = now.Still(look)
	}
	frame.Foxless = now.Deed.Kind == meadow.DeedMuddle && !takesPart(s.view.Fox)
	return frame
}

// scene prints the one that is under way, as large as fits a box and standing on its bottom edge. It reports whether there is one.
func (s *sheet) scene(at box) bool {
	if _, is := s.playing(); !is {
		return false
	}
	sprite, zoom := s.picture(nil, at.midX(), at.y+at.h), float64(min(at.w/sceneWidth, at.h/sceneHeight))
	s.onStage = func(frame fox.Scene) {
		sprite.SetPicture(vector.Fleeting{Picture: vector.Zoomed{Picture: frame, Zoom: zoom}})
	}
	s.onStage(s.sceneNow())
	return true
}

// restingFox prints the fox where a scene in that box would have it.
func (s *sheet) restingFox(at box) {
	v := s.view.Fox
	look := scene.Seen(v)
	zoom := float64(min(at.w/sceneWidth, at.h/sceneHeight)) * look.SceneZoom()
	var picture vector.Picture = fox.Pose{Look: look, Move: scene.Moves[v.State], Rain: v.Weather == pet.Rain}.Plain()
	if v.State == pet.Travelling {
		picture = scene.Signpost{Place: v.Trip.To}
	}
	s.picture(vector.Zoomed{Picture: picture, Zoom: zoom}, at.midX(), at.y+at.h)
}

// outdoors prints a piece of the meadow with the scene that is playing, or else the fox at rest.
func (s *sheet) outdoors(at box) (stage box, playing bool) {
	s.scenery(at, meadowart.Day)
	stage = box{at.midX() - 150, at.y + 2, 300, min(at.h-22, at.h/2+104)}
	if playing = s.scene(stage); !playing {
		s.restingFox(stage)
	}
	return stage, playing
}
