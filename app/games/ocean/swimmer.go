package ocean

import (
	"math"

	"foxling/assets/fox"
	art "foxling/assets/games/ocean"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/stage"
)

// swimmer is how the fox-fish carries itself. It follows the player and changes nothing.
type swimmer struct {
	facing  float64 // 1 to the right, −1 to the left
	pitch   float64 // radians, nose down
	turning float64 // seconds left of a turn
	stroke  float64 // frames of swimming so far
}

const (
	turnSeconds = 0.16
	biteSeconds = 0.24
	smearDash   = 0.85 // the share of top speed from which it smears
	leapHeight  = 80
)

func (w *swimmer) follow(p ocean.Player) {
	w.turning = max(w.turning-games.Step, 0)
	w.stroke += (8 + 14*p.Dash) * games.Step
	const sureSpeed = 14 // units a second; slower than this has no heading worth turning for
	if p.Flight > 0 {
		w.facing, w.turning = math.Copysign(1, p.Aim.X-p.From.X), 0
	} else if p.Vel.X*w.facing < -sureSpeed {
		w.facing, w.turning = -w.facing, turnSeconds
	}
	w.pitch += 0.25 * (math.Atan2(p.Vel.Y, math.Abs(p.Vel.X)+3*sureSpeed) - w.pitch)
}

// through is the frame of a move that is a share of the way through.
func through(move art.Move, share float64) art.Fox {
	return art.Fox{Move: move, Frame: min(int(share*float64(move.Frames())), move.Frames()-1)}
}

func looping(move art.Move, frames float64) art.Fox {
	return art.Fox{Move: move, Frame: int(frames) % move.Frames()}
}

func (w *swimmer) draw(s *stage.Surface, p ocean.Player, look fox.Look) {
	scale := p.Size / art.Radius
	pose := stage.Pose{At: stage.Point(p.Pos), ScaleX: w.facing * scale, ScaleY: scale, Turn: w.facing * w.pitch}
	picture := looping(art.Swim, w.stroke)
	switch {
	case p.Flight > 0:
		// Up towards the viewer, and down nose first.
		lift, fall := math.Sincos(math.Pi * p.Flight)
		way := p.Aim.Sub(p.From)
		pose.At = stage.Point(p.From.Towards(p.Aim, p.Flight).Sub(games.Vec{Y: leapHeight * lift}))
		pose.At.Y = max(pose.At.Y, min(p.Size, p.From.Y, p.Aim.Y)) // it stays in view
		pose.ScaleX, pose.ScaleY = pose.ScaleX*(1+0.6*lift), pose.ScaleY*(1+0.6*lift)
		pose.Turn = w.facing * math.Atan2(way.Y/2-leapHeight*math.Pi*fall, math.Abs(way.X)+40)
		picture = through(art.Pounce, p.Flight)
	case w.turning > 0:
		picture, pose.ScaleX, pose.Turn = through(art.Turn, 1-w.turning/turnSeconds), -pose.ScaleX, 0
	case p.SinceMeal < biteSeconds:
		picture = through(art.Bite, p.SinceMeal/biteSeconds)
	case p.Dash > smearDash:
		picture = looping(art.Smear, w.stroke)
	}
	s.DrawPosed(art.Hero{Fox: picture, Look: look}, pose)
}
