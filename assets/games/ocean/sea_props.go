package ocean

import (
	"math"
	"sync"

	"foxling/assets/vector"
)

// prop is a part of the water in a dream's light.
type prop struct {
	id             string
	light          uint32
	size, strength float64
}

func (p prop) Paint(pen vector.Pen) {
	pen.Zoom(p.size).Tint(p.light, 1).Fade(p.strength).Draw(seaPart(p.id))
}

// weed is a clump of a dream's plant, bent by lean, from -1 to 1.
type weed struct {
	dream      int
	size, lean float64
	near       bool // in shadow
}

func (w weed) Paint(pen vector.Pen) {
	l := &sea().Dreams[w.dream]
	pen = pen.Scale(w.size, math.Abs(w.size)).Dye(vector.Swap([]uint32{0x4E9E6C, 0x2F7A5C}, l.Leaves[:]))
	if w.near {
		pen = pen.Tint(l.Shadow, 0.93)
	}
	bend := w.lean*0.8 + math.Copysign(l.Current/16, w.size)
	paintStem(pen.Move(-9, 0).Turn(-17), l.Weed, 6, bend+1.5)
	paintStem(pen.Move(10, 0).Turn(19), l.Weed, 5, bend-1)
	paintStem(pen, l.Weed, 9, bend)
}

// paintStem chains ever smaller joints, each turned by bend degrees about a gentle S.
func paintStem(pen vector.Pen, id string, joints int, bend float64) {
	const length, taper = 26, 0.92
	for i := range joints {
		pen = pen.Turn(bend + 6*math.Cos(float64(i)*0.9+1))
		pen.Draw(seaPart(id))
		pen = pen.Move(0, -length).Zoom(taper)
	}
	pen.Draw(seaPart(id + "-tip"))
}

// poses are the pictures of one prop, from one extreme to the other.
type poses []vector.Picture

func loopOf(count int, at func(share float64) vector.Picture) poses {
	p := make(poses, count)
	for i := range p {
		p[i] = at(float64(i) / float64(count-1))
	}
	return p
}

// at picks the pose for a swing from -1 to 1.
func (p poses) at(swing float64) vector.Picture {
	return p[int(math.Round((swing+1)/2*float64(len(p)-1)))]
}

// cast holds every picture that moves in a dream, so that a frame allocates nothing.
type cast struct {
	shafts, bubbles, motes   poses
	tall, short, left, right poses
	ripple                   vector.Picture
}

var casts = sync.OnceValue(func() (all []cast) {
	for dream, l := range sea().Dreams {
		sway := func(count int, size, reach float64, near bool) poses {
			return loopOf(count, func(t float64) vector.Picture { return weed{dream, size, reach * (2*t - 1), near} })
		}
		c := cast{
			bubbles: loopOf(3, func(t float64) vector.Picture { return prop{"bubble", l.Light, 0.5 + 0.6*t, 1} }),
			motes:   loopOf(5, func(t float64) vector.Picture { return prop{l.Mote, l.Light, 0.6 + 0.4*t, 0.4 + 0.6*t} }),
			tall:    sway(15, 1.1, 0.8, false),
			short:   sway(11, -0.55, 1.2, false),
			left:    sway(11, 0.85, 0.7, true),
			right:   sway(11, -0.75, 0.8, true),
			ripple:  prop{"ripple", l.Light, 1, 1},
		}
		for _, s := range l.Shafts {
			c.shafts = append(c.shafts, prop{"shaft", l.Light, 0.6 + 0.4*s[2], s[2]})
		}
		all = append(all, c)
	}
	return all
})
