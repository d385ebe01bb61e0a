package room

import (
	"image"
	"math"

	"foxling/app/scene"
	"foxling/assets/cast"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

// How much darker each of these gets than what stands in the meadow.
const wallsDarken, thingsDarken, foxDarkens = 1.55, 1.2, 0.55

// light is what falls on the room.
type light struct {
	sky   meadowart.Wide
	dark  scene.Shade
	lamps []lamp // those that are lit
}

func lightOf(sky meadowart.Wide, r meadow.Room) light {
	const darkest, plum = 0.36, 0x1E0E34
	l := light{sky: sky}
	l.dark.RGB, l.dark.Amount = sky.Shade()
	l.dark = scene.Shade{RGB: vector.Mix(l.dark.RGB, plum, 0.55), Amount: min(l.dark.Amount, darkest)}
	for _, p := range r.Placed {
		if glow := artOf(p.ID).glow; glow.radius > 0 && l.dark.Amount > 0 {
			if p.Flipped {
				glow.x = -glow.x
			}
			l.lamps = append(l.lamps, lamp{float64(p.X) + glow.x, float64(p.Y) + glow.y, glow.radius, l.dark.Amount / darkest})
		}
	}
	return l
}

func (l light) onWalls() scene.Shade {
	return scene.Shade{RGB: l.dark.RGB, Amount: l.dark.Amount * wallsDarken}
}

// on is the shade of something, which is less near a lamp. It goes by steps, so that few pictures are needed of what moves.
func (l light) on(box image.Rectangle, darkens float64) scene.Shade {
	const steps, reach = 3, 2.2
	x, y, unlit := float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2, 1.0
	for _, lamp := range l.lamps {
		unlit = min(unlit, math.Hypot(x-lamp.x, y-lamp.y)/(reach*lamp.radius))
	}
	return scene.Shade{RGB: l.dark.RGB, Amount: l.dark.Amount * darkens * math.Round(unlit*steps) / steps}
}

// lamp is a pool of light on the wall and the floor, from the room's top left.
type lamp struct{ x, y, radius, strength float64 }

func (l lamp) Paint(pen vector.Pen) {
	const drawnRadius, spread = 100, 1.6
	cast.Prop.Idle(effects).Paint(pen.Clip(0, 0, Width, Height).Move(l.x, l.y).Zoom(l.radius * spread / drawnRadius).Fade(l.strength))
}
