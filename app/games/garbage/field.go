package garbage

import (
	"cmp"
	"math"
	"slices"

	art "foxling/assets/games/garbage"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets"
	"foxling/widgets/stage"
)

// field is where the street's scene leaves room for play.
var field = games.Around(games.Vec{X: 480, Y: 332}, garbage.Width, garbage.Height)

func onScreen(p games.Vec) games.Vec { return p.Add(field.Min) }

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
	cycle := func() int { return int(r.stride) / art.Run.Frames() }
	before := cycle()
	r.stride += hero.Vel.Len() * games.Step / unitsAFrame
	return cycle() != before
}

// figure is something that stands on the street.
type figure struct {
	picture vector.Picture
	at      games.Vec
	facing  float64
}

func (s *screen) drawField(surface *stage.Surface) {
	hero, phase := s.game.Hero(), s.game.Phase()
	frozen := phase == garbage.Preview || phase == garbage.Playing && s.game.Daily().Twist == garbage.Statues && hero.Vel == games.Vec{}
	s.drawGround(surface)
	s.drawLead(surface)
	s.drawCan(surface) // first, as it hides nobody
	figures := []figure{
		{art.Cone{}, s.game.Cone(), 1},
		{s.heroPicture(hero), hero.Pos, s.runner.facing},
	}
	for _, piece := range s.game.Litter() {
		figures = append(figures, figure{items[piece.Item].picture, piece.Pos.Add(games.Vec{Y: 2 * math.Sin(5*s.Seconds)}), 1})
	}
	for i, rat := range s.game.Rats() {
		if !s.game.Sees(rat) {
			continue
		}
		if frozen && rat.Vel != (games.Vec{}) {
			from := onScreen(rat.Pos).Add(rat.Vel.Unit().Times(26 + 3*math.Sin(14*s.Seconds)))
			surface.DrawPosed(art.Arrow{}, stage.Pose{At: stage.Point(from), ScaleX: 1, ScaleY: 1, Turn: rat.Vel.Angle()})
		}
		figures = append(figures, s.ratFigure(i, rat))
	}
	// Nearer figures hide farther ones.
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(a.at.Y, b.at.Y) })
	for _, f := range figures {
		// On whole pixels, so that thin bright lines stay crisp.
		at := onScreen(f.at)
		surface.Draw(vector.Mirrored{Picture: f.picture, Mirror: f.facing < 0}, at.X, at.Y)
	}
	for _, at := range s.goals() {
		above := onScreen(at).Sub(games.Vec{Y: 62 + 4*math.Sin(6*s.SceneryTime())})
		surface.DrawPosed(art.Arrow{}, stage.Pose{At: stage.Point(above), ScaleX: 1, ScaleY: 1, Turn: math.Pi / 2})
	}
	s.Ripples.Draw(surface)
}

// goals are pointed out on the first stage, and when the can has turned the hero away:
// nothing else tells that a bottle or a chocolate is the litter.
func (s *screen) goals() (places []games.Vec) {
	if !s.Playing() || s.game.Status().Stage > 1 && s.Seconds-s.hinted >= hintSeconds {
		return nil
	}
	if s.game.Wanted() == 0 {
		return []games.Vec{s.game.Can().Sub(games.Vec{Y: 20})}
	}
	for _, piece := range s.game.Litter() {
		places = append(places, piece.Pos)
	}
	return places
}

// drawCan rocks a runaway can as it goes.
func (s *screen) drawCan(surface *stage.Surface) {
	can, at := art.Can{Open: s.game.Wanted() == 0}, onScreen(s.game.Can())
	if s.game.Daily().Twist != garbage.Runaway {
		surface.Draw(can, at.X, at.Y)
		return
	}
	pose := stage.Sized(stage.Point(at), 1)
	pose.Turn = 0.25 * math.Sin(12*s.game.Status().Seconds)
	surface.DrawPosed(can, pose)
}

// drawGround lays a twist's ice or darkness on the street.
func (s *screen) drawGround(surface *stage.Surface) {
	if s.game.Daily().Twist == garbage.Ice {
		surface.Draw(art.Frost{}, field.Centre().X, field.Centre().Y)
	}
	if sight := s.game.Sight(); sight < garbage.Width {
		surface.Plate(0, 52, float64(window.Width), 488, 0, widgets.Faded(dark, 0.8))
		at := onScreen(s.game.Hero().Pos)
		surface.Draw(art.Torch{Radius: sight}, at.X, at.Y)
	}
}

func (s *screen) heroPicture(hero garbage.Hero) art.Hero {
	move, frames := art.Stand, 10*s.Seconds
	switch {
	case hero.Health == 0:
		move = art.Faint
	case s.game.Phase() == garbage.Cleared:
		move = art.Cheer
	case hero.Vel != games.Vec{}:
		move, frames = art.Run, s.runner.stride
	}
	return art.Hero{Outfit: s.outfit, Look: s.Hero.Look, Move: move, Frame: int(frames) % move.Frames(), Sack: hero.Carrying > 0 && move != art.Cheer}
}

func (s *screen) ratFigure(i int, rat garbage.Rat) figure {
	// Feet move with the rats' own clock, so they stop when the rats do.
	fps := 20.0
	if rat.Slowed || rat.Ben {
		fps = 11
	}
	frame := (int(s.game.RatSeconds()*fps) + i) % art.ScurryFrames
	f := figure{art.Rat{Frame: frame, Wet: rat.Slowed}, rat.Pos, math.Copysign(1, rat.Vel.X)}
	if rat.Ben {
		f.picture = art.Ben{Frame: frame, Wet: rat.Slowed, Stunned: rat.Stunned}
		f.facing = math.Copysign(1, s.game.Hero().Pos.X-rat.Pos.X+8)
	}
	return f
}
