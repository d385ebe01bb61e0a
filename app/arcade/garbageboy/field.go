package garbageboy

import (
	"cmp"
	"math"
	"slices"

	"foxling/assets/street"
	"foxling/assets/vector"
	"foxling/pet/play"
	"foxling/pet/play/garbage"
	"foxling/widgets/stage"
)

// field is where the street's scene leaves room for play.
var field = play.Around(play.Vec{X: 480, Y: 332}, garbage.Width, garbage.Height)

func onScreen(p play.Vec) play.Vec { return p.Add(field.Min) }

// runner is how the hero carries himself. It follows him and changes nothing.
type runner struct {
	facing float64 // 1 to the right, −1 to the left
	stride float64 // frames of running so far
}

// follow reports whether a foot has just struck the ground.
func (r *runner) follow(hero garbage.Hero) bool {
	const unitsAFrame = 11
	if hero.Vel.X != 0 {
		r.facing = math.Copysign(1, hero.Vel.X)
	}
	cycle := func() int { return int(r.stride) / street.Run.Frames() }
	before := cycle()
	r.stride += hero.Vel.Len() * play.Step / unitsAFrame
	return cycle() != before
}

// figure is something that stands on the street.
type figure struct {
	picture vector.Picture
	at      play.Vec
	facing  float64
}

func (s *screen) drawField(surface *stage.Surface) {
	hero, phase := s.game.Hero(), s.game.Phase()
	figures := []figure{
		{street.Can{Open: hero.Carrying > 0}, s.game.Can(), 1},
		{street.Cone{}, s.game.Cone(), 1},
		{s.heroPicture(hero), hero.Pos, s.runner.facing},
	}
	for _, piece := range s.game.Litter() {
		figures = append(figures, figure{items[piece.Item].picture, piece.Pos.Add(play.Vec{Y: 2 * math.Sin(5*s.Seconds)}), 1})
	}
	for i, rat := range s.game.Rats() {
		if phase == garbage.Preview && rat.Vel != (play.Vec{}) {
			from := onScreen(rat.Pos).Add(rat.Vel.Unit().Times(26 + 3*math.Sin(14*s.Seconds)))
			surface.DrawPosed(street.Arrow{}, stage.Pose{At: stage.Point(from), ScaleX: 1, ScaleY: 1, Turn: rat.Vel.Angle()})
		}
		figures = append(figures, s.ratFigure(i, rat))
	}
	// Nearer figures hide farther ones, but the can hides nobody.
	slices.SortStableFunc(figures[1:], func(a, b figure) int { return cmp.Compare(a.at.Y, b.at.Y) })
	for _, f := range figures {
		// On whole pixels, so that thin bright lines stay crisp.
		at := onScreen(f.at)
		surface.Draw(vector.Mirrored{Picture: f.picture, Mirror: f.facing < 0}, at.X, at.Y)
	}
	s.Ripples.Draw(surface)
}

func (s *screen) heroPicture(hero garbage.Hero) street.Hero {
	move, frames := street.Stand, 10*s.Seconds
	switch {
	case hero.Health == 0:
		move = street.Faint
	case s.game.Phase() == garbage.Cleared:
		move = street.Cheer
	case hero.Vel != play.Vec{}:
		move, frames = street.Run, s.runner.stride
	}
	return street.Hero{Outfit: s.outfit, Move: move, Frame: int(frames) % move.Frames(), Sack: hero.Carrying > 0 && move != street.Cheer}
}

func (s *screen) ratFigure(i int, rat garbage.Rat) figure {
	// Feet move with the clock of the try, so they stop when the game does.
	fps := 20.0
	if rat.Slowed || rat.Ben {
		fps = 11
	}
	frame := (int(s.game.Status().Seconds*fps) + i) % street.ScurryFrames
	f := figure{street.Rat{Frame: frame, Wet: rat.Slowed}, rat.Pos, math.Copysign(1, rat.Vel.X)}
	if rat.Ben {
		f.picture = street.Ben{Frame: frame, Wet: rat.Slowed, Stunned: rat.Stunned}
		f.facing = math.Copysign(1, s.game.Hero().Pos.X-rat.Pos.X+8)
	}
	return f
}
