package ocean

import (
	"math"

	art "foxling/assets/games/ocean"

	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/stage"
)

var (
	faces = map[ocean.Mood]art.Face{ocean.Wander: art.Calm, ocean.Flee: art.Scared, ocean.Chase: art.Fierce}
	marks = map[ocean.Standing]art.Mark{ocean.Edible: art.Edible, ocean.Harmless: art.Harmless, ocean.Catchable: art.Catchable, ocean.Deadly: art.Deadly}
)

func (s *screen) drawWater(surface *stage.Surface, dream ocean.Dream) {
	surface.Draw(art.Scene{Dream: int(dream)}, 0, 0)
	s.props = art.Behind(s.props[:0], int(dream), s.SceneryTime())
	surface.Place(s.props)
}

func (s *screen) drawWeeds(surface *stage.Surface, dream ocean.Dream) {
	s.props = art.InFront(s.props[:0], int(dream), s.SceneryTime())
	surface.Place(s.props)
}

func (s *screen) drawSea(surface *stage.Surface) {
	dream, school := s.game.Dream(), s.game.Fish()
	s.drawWater(surface, dream)
	for i := range school {
		s.drawFish(surface, &school[i])
	}
	creatures := s.game.Creatures()
	for i := range creatures {
		s.drawCreature(surface, &creatures[i])
	}
	s.drawWeeds(surface, dream)
	for i := range creatures {
		s.markCreature(surface, &creatures[i])
	}
	for i := range school {
		f := &school[i]
		if s.game.Light(f.Pos, f.Size) == 0 {
			continue
		}
		at := above(f.Pos, f.Size)
		if f.Dazed {
			s.drawDaze(surface, f.Pos, f.Size)
		}
		var mark vector.Picture = marks[f.Standing]
		if f.Startled {
			mark = art.Startle{}
		}
		surface.Draw(mark, at.X, at.Y)
	}
}

func (s *screen) drawDaze(surface *stage.Surface, at games.Vec, size float64) {
	surface.DrawPosed(art.Daze{Frame: s.creatureFrame()}, stage.Sized(stage.Point{X: at.X, Y: at.Y - 0.7*size}, max(size/art.Radius, 0.5)))
}

// drawPlayer comes after the score and the hints, so that neither hides the player, its ring or a warning.
func (s *screen) drawPlayer(surface *stage.Surface) {
	player := s.game.Player()
	if phase := s.game.Phase(); phase == ocean.Playing || phase == ocean.Paused {
		for _, w := range s.game.Warnings() {
			surface.DrawPosed(art.Warning{}, stage.Sized(stage.Point(w.Pos), 1+0.12*math.Sin(14*w.Left)))
		}
		// The ring fills out as the pounce comes ready.
		ready := player.Ready >= 1 || player.Flight > 0
		radius := max(player.Size, 17)
		if !ready {
			radius *= 0.35 + 0.65*player.Ready
		}
		if s.game.CanPounce() {
			surface.DrawPosed(art.Ring{Ready: ready}, stage.Sized(stage.Point(player.Aim), radius/art.Radius))
		}
	}
	if s.game.Phase() != ocean.GameOver {
		s.swimmer.draw(surface, player, s.Hero.Look)
		if player.Dazed {
			s.drawDaze(surface, player.Pos, player.Size)
		}
	}
	s.Ripples.Draw(surface)
}

// DrawOnTop implements cabinet.OnTop, so that the player swims over the buttons in the corner.
func (s *screen) DrawOnTop(surface *stage.Surface) {
	player, buttons := s.game.Player(), games.Box{Min: games.Vec{X: ocean.Width - 130}, Max: games.Vec{X: ocean.Width, Y: 50}}
	if s.Playing() && player.Flight == 0 && buttons.Inset(-2*player.Size).Holds(player.Pos) {
		s.swimmer.draw(surface, player, s.Hero.Look)
	}
}

func (s *screen) drawFish(surface *stage.Surface, f *ocean.Fish) {
	const gulpSeconds = 0.35
	light := s.game.Light(f.Pos, f.Size)
	if light == 0 {
		return
	}
	picture := art.Other{Species: art.Of(int(s.game.Dream()), f.BornSize, f.Look), Face: faces[f.Mood]}
	if f.SinceMeal < gulpSeconds {
		picture.Face = art.Gulp
	} else if f.Dazed {
		picture.Face = art.Scared
	}
	fps := 9.0
	if f.Mood != ocean.Wander {
		fps = 18
	}
	picture.Frame = int(s.Seconds*fps+float64(f.ID%16)) % art.SwimFrames
	// It points where it swims, and rolls over as it passes the vertical, so its back stays up.
	across := f.Vel.Unit().X
	roll := math.Copysign(min(0.6+2*math.Abs(across), 1), across)
	scale := f.Size / art.Radius
	surface.DrawPosed(picture, stage.Pose{At: stage.Point(f.Pos), ScaleX: scale, ScaleY: scale * roll, Turn: f.Vel.Angle(), Faded: 1 - light})
}
