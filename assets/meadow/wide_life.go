package meadow

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// A stretch gathers the props that show between two x.
type stretch struct {
	placed   []vector.Placed
	from, to float64
}

// add keeps a prop that paints no further than reach to either side of its origin.
func (s *stretch) add(p vector.Placed, reach float64) {
	if p.X+reach > s.from && p.X-reach < s.to {
		s.placed = append(s.placed, p)
	}
}

// smallReach holds every prop but the clouds, the birds and the weather.
const smallReach = 32

// Behind appends what moves behind the fox between two x, at a frame counted
// at 12 a second. The props are placed from the meadow's top left.
func (w Wide) Behind(dst []vector.Placed, frame int, from, to float64) []vector.Placed {
	w = w.known()
	s := stretch{dst, from, to}
	w.addSky(&s, frame)
	if w.lampLit() {
		lamp := flameAt(frame)
		lamp.X, lamp.Y = wideLanternX, wideLanternY
		s.add(lamp, smallReach)
	}
	w.addWater(&s, frame)
	return s.placed
}

func (w Wide) addSky(s *stretch, frame int) {
	body := colours().Hours[w.Light].Cloud
	if w.Wet {
		body = vector.Mix(w.sky()[1], w.sky()[2], 0.4)
	}
	puff := skyCloud{body, vector.Mix(body, w.sky()[1], 0.5)}
	for _, d := range [...]drift{{puff, 372, 84, 44, 1300}, {puff, 580, 66, -40, 1700}, {puff, 900, 74, 70, 2100}} {
		s.add(d.at(frame), 42)
	}
	switch {
	case w.Wet:
	case w.Light == night:
		s.add(starAt(frame, 41, 452, 56), smallReach)
		s.add(starAt(frame, 53, 984, 52), smallReach)
		meteor := shootingStarAt(frame)
		meteor.X = 800
		s.add(meteor, 100)
	case w.Light == dusk && w.Season != winter:
		s.add(vector.Placed{
			Picture: bat(rig.Wrap(frame, 4)),
			X:       600 + 190*wave(frame, 430) + 14*wave(frame, 41),
			Y:       84 + 18*wave(frame, 97) + 5*wave(frame, 19),
		}, smallReach)
	default:
		pair := birdsAt(frame)
		pair.X, pair.Y = 650+300*wave(frame, 1500), pair.Y-28
		s.add(pair, smallReach)
	}
}

func (w Wide) addWater(s *stretch, frame int) {
	switch {
	case w.Season == winter:
		if !w.Wet {
			for i, at := range [...][2]float64{{262, 246}, {436, 262}, {706, 250}, {986, 230}} {
				s.add(starAt(frame, 37+6*i, at[0], at[1]), smallReach)
			}
		}
	case w.Wet:
		for i, at := range [...][2]float64{{196, 302}, {452, 300}, {690, 304}, {950, 230}, {1000, 238}} {
			s.add(rippleAt(frame+5*i, at[0], at[1]), smallReach)
		}
	default:
		s.add(pondAt(frame, w.Light != night), smallReach)
		if w.Season != spring && w.Light == day {
			s.add(dragonflyAt(frame), smallReach)
		}
	}
}

// InFront is like Behind, for what moves in front of the fox.
func (w Wide) InFront(dst []vector.Placed, frame int, from, to float64) []vector.Placed {
	w = w.known()
	s := stretch{dst, from, to}
	switch {
	case w.Wet:
		w.addWeather(&s, frame)
	case w.Season == winter:
	case w.Season == summer && (w.Light == dusk || w.Light == night):
		for _, h := range wideFireflies {
			s.add(h.at(frame), smallReach)
		}
	case w.Season == summer:
		for _, x := range [...]float64{230, 560, 900} {
			s.add(rovingButterflyAt(frame, x), smallReach)
		}
	default:
		for _, f := range wideFalls {
			p := f.at(frame)
			if l, ok := p.Picture.(leaf); ok {
				p.Picture = windfall{w.Season, w.Light, l.rock / 2, (l.shown + 1) / 2}
			}
			s.add(p, smallReach)
		}
		if w.Season == spring && w.Light == day {
			s.add(rovingButterflyAt(frame, 600), smallReach)
		}
	}
	return s.placed
}

var (
	wideFireflies = [...]haunt{{84, 176, 170}, {262, 232, 210}, {410, 196, 230}, {452, 272, 200}, {706, 226, 150}, {850, 200, 190}, {1010, 214, 240}}
	wideFalls     = [...]leafFall{{110, 80, 190, 284, 40}, {220, 60, 310, 296, 130}, {340, 150, 440, 292, 190}, {780, 150, 690, 286, 85}, {1060, 110, 960, 270, 10}}
)

type skyCloud struct{ body, shade uint32 }

func (c skyCloud) Paint(pen vector.Pen) {
	pen.Dye(cloudDyes(c.body, c.shade)).Zoom(0.62).Draw(air.Part("cloud"))
}

// windfall is a petal or a leaf on its way down.
type windfall struct {
	season, light string
	rock          int8 // -2 to 2
	shown         int8 // in thirds
}

func (f windfall) Paint(pen vector.Pen) {
	part := "red-leaf"
	if f.season == spring {
		part = "petal"
	}
	pen.Tint(Wide{Light: f.light}.Shade()).Turn(-22 * float64(f.rock)).Fade(float64(f.shown) / 3).Draw(wideAir.Part(part))
}

func rovingButterflyAt(frame int, x float64) vector.Placed {
	frame += int(x) // out of step with the others
	const period = 520
	return vector.Placed{
		Picture: butterfly{fold: [...]int8{0, 2, 3, 2}[rig.Wrap(frame, 4)], lean: notch(wave(frame+period/4, period))},
		X:       x + 150*wave(frame, period) + 6*wave(frame, 37),
		// It rises in the middle of its round, over the ears of a fox that sits there.
		Y: 150 - 70*wave(frame+period/8, period/2) + 4*wave(frame, 13) + 5*wave(frame, 29),
	}
}

// bat is by the frame of its wingbeat.
type bat int8

func (b bat) Paint(pen vector.Pen) {
	lift := 30 * wave(int(b), 4)
	pen.Turn(-lift).Move(-0.5, 0).Draw(wideAir.Part("bat-wing"))
	pen.Scale(-1, 1).Turn(-lift).Move(-0.5, 0).Draw(wideAir.Part("bat-wing"))
}

type dragonfly struct{ left, wingsDown bool }

func (d dragonfly) Paint(pen vector.Pen) {
	if d.left {
		pen = pen.Scale(-1, 1)
	}
	wings := pen
	if d.wingsDown {
		wings = pen.Scale(1, 0.5)
	}
	wings.Draw(wideAir.Part("dragonfly-wings"))
	pen.Draw(wideAir.Part("dragonfly"))
}

// dragonflyAt hovers over the pond, and darts from one place to the next.
func dragonflyAt(frame int) vector.Placed {
	const hover, dart = 34, 14
	stops := [...][2]float64{{850, 196}, {930, 208}, {1010, 184}, {920, 176}}
	n := rig.Wrap(frame, len(stops)*(hover+dart))
	leg := n / (hover + dart)
	a, b := stops[leg], stops[(leg+1)%len(stops)]
	t := rig.Ease(float64(n%(hover+dart)-hover) / dart)
	return vector.Placed{
		Picture: dragonfly{b[0] < a[0], n%2 == 0},
		X:       a[0] + (b[0]-a[0])*t,
		Y:       a[1] + (b[1]-a[1])*t + 2*wave(frame, 17),
	}
}

// leap is a fish in the air, by the frame; it lands at the origin.
type leap int8

const leapFrames = 9

func (l leap) Paint(pen vector.Pen) {
	t := (float64(l) + 0.5) / leapFrames
	pen.Clip(-smallReach, -40, 2*smallReach, 41).Move(-22*(1-t), -24*math.Sin(math.Pi*t)).Turn(140*t - 70).Zoom(0.85).Draw(wideAir.Part("fish"))
}

// pondAt is slow rings on the water, from which a fish that is awake now and then leaps.
func pondAt(frame int, awake bool) vector.Placed {
	p := rippleAt(frame/2, 966, 239)
	if n := rig.Wrap(frame+leapFrames, 12*rippleFrames); awake && n < leapFrames {
		p.Picture = leap(n)
	}
	return p
}
