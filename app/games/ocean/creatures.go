package ocean

import (
	"math"

	art "foxling/assets/games/ocean"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/stage"
)

var tempers = [...]art.Temper{ocean.AtEase: art.AtEase, ocean.Wary: art.Wary, ocean.Roused: art.Roused, ocean.Spent: art.Spent}

func (s *screen) creatureFrame() int { return int(10*s.Seconds) % art.CreatureFrames }

func (s *screen) drawCreature(surface *stage.Surface, c *ocean.Creature) {
	light := s.game.Light(c.Pos, c.Size)
	if light == 0 {
		return
	}
	picture := art.Creature{Kind: string(c.Kind), Temper: tempers[c.Temper], Frame: s.creatureFrame()}
	pose := stage.Sized(stage.Point(c.Pos), c.Size/art.Radius)
	pose.Faded = 1 - light
	switch c.Kind {
	case ocean.Log:
	case ocean.Jelly:
		if c.Temper == ocean.Wary { // it swells before it stings
			pose.ScaleX, pose.ScaleY = 1.15*pose.ScaleX, 0.9*pose.ScaleY
		}
	default:
		pose.Turn, pose.ScaleY = c.Heading.Angle(), math.Copysign(pose.ScaleY, c.Heading.X)
	}
	surface.DrawPosed(picture, pose)
}

// markCreature shows what a creature is to the player now, and the line that a pike will take.
func (s *screen) markCreature(surface *stage.Surface, c *ocean.Creature) {
	if c.Kind == ocean.Pike && c.Temper == ocean.Wary {
		const gap = 30
		for far := c.Pos.Dist(c.Aim); far > 1.5*c.Size; far -= gap {
			at := c.Pos.Add(c.Heading.Times(far))
			surface.DrawPosed(art.Dart{}, stage.Pose{At: stage.Point(at), ScaleX: 1, ScaleY: 1, Turn: c.Heading.Angle()})
		}
	}
	if c.Kind != ocean.Log && s.game.Light(c.Pos, c.Size) > 0 {
		at := above(c.Pos, c.Size)
		surface.Draw(marks[c.Standing], at.X, at.Y)
	}
}

// above is where a mark goes: over its owner, but on it where the top of the field is in the way.
func above(at games.Vec, size float64) games.Vec {
	return games.Vec{X: at.X, Y: max(at.Y-size-11, min(at.Y, 10))}
}
