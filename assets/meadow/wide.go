package meadow

import (
	"strconv"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// WideWidth is the width of the companion's meadow, which is as high as the screen.
const WideWidth = 3 * size

// Wide is all that stands still in the companion's meadow. It is opaque.
// A season or a light that it does not know is drawn as summer or as day.
type Wide struct {
	Season string // spring, summer, autumn or winter
	Light  string // dawn, day, dusk or night
	Wet    bool   // rain, or in winter snow
	Moon   int    // in eighths: 0 is new and 4 full
	Bare   bool   // there is no high sun and no moon, for a scene that may draw its own
}

// Spots are the points of plain ground where things and visitors stand, left to right.
var Spots = [8]struct{ X, Y float64 }{
	{110, 270}, {238, 258}, {366, 264}, {494, 252}, {622, 254}, {750, 264}, {878, 270}, {1006, 272},
}

const (
	spring, summer, autumn, winter = "spring", "summer", "autumn", "winter"
	dawn, day, dusk, night         = "dawn", "day", "dusk", "night"

	wideLanternX, wideLanternY = 160, 132
)

func (w Wide) known() Wide {
	if _, ok := seasonColumn[w.Season]; !ok {
		w.Season = summer
	}
	if _, ok := colours().Hours[w.Light]; !ok {
		w.Light = day
	}
	return w
}

func (w Wide) lampLit() bool { return w.Wet || w.Light == dusk || w.Light == night }

// Paint draws the meadow.
func (w Wide) Paint(pen vector.Pen) {
	w = w.known()
	pen = pen.Clip(0, 0, WideWidth, size)
	dyed := pen.Dye(w.dyes())
	// A backing overlaps the edges, which may fall within a pixel.
	dyed.Draw(wideLand.Part("backing"))
	dyed.Draw(wideLand.Part("sky"))
	w.paintHeavens(pen)
	dyed.Draw(wideLand.Part("mountains"))
	if w.Season == winter || w.Season == spring {
		dyed.Draw(wideLand.Part("snowcaps"))
	}
	if w.Light == dawn || w.Wet {
		pen.Tint(w.sky()[2], 1).Fade(0.7).Move(0, -14).Draw(wideAir.Part("mist"))
	}
	for _, layer := range [...]string{"hills", "ground", "pond", "trees", "oak"} {
		dyed.Draw(wideLand.Part(layer))
	}
	if w.Wet && w.Season != winter {
		dyed.Draw(wideLand.Part("puddles"))
	}
	dyed.Draw(wideSeasons.Part(w.Season))
	w.paintLights(pen)
	dyed.Draw(wideLand.Part("verge"))
	dyed.Draw(wideSeasons.Part(w.Season + "-verge"))
	dyed.Draw(wideLand.Part("foreground"))
}

// paintHeavens keeps the sun and the moon to either side of a fox in the clearing.
func (w Wide) paintHeavens(pen vector.Pen) {
	bright := pen
	if w.Wet {
		bright = pen.Fade(0.4)
	}
	sun := wideAir.Part("sun")
	switch w.Light {
	case dawn:
		glow(bright.Move(424, 156).Scale(1.8, 1), 120, 0xFFEDB8, 0.8)
		bright.Move(424, 154).Dye(vector.Dyes{0xFFE9A0: 0xFFFADC}).Draw(sun)
	case day:
		if !w.Wet && !w.Bare {
			pen.Move(684, 78).Draw(sun)
		}
	case dusk:
		if !w.Wet {
			pen.Clip(0, 0, WideWidth, 56).Fade(0.5).Draw(wideAir.Part("stars"))
		}
		glow(bright.Move(700, 152).Scale(1.8, 1), 120, 0xFFC078, 0.8)
		bright.Move(700, 148).Zoom(1.1).Draw(sun)
	case night:
		if !w.Wet {
			pen.Draw(wideAir.Part("stars"))
		}
		if !w.Bare {
			w.paintMoon(bright.Move(684, 76))
		}
	}
	if w.Wet {
		w.paintOvercast(pen)
	}
}

// moonlit is how much of the moon is lit, from 0 to 4 quarters.
func (w Wide) moonlit() int {
	eighths := rig.Wrap(w.Moon, 8)
	return min(eighths, 8-eighths)
}

func (w Wide) paintMoon(pen vector.Pen) {
	lit := w.moonlit()
	glow(pen, 70, 0xC9C4FF, 0.12*float64(lit))
	pen.Draw(wideAir.Part("moon-0"))
	if rig.Wrap(w.Moon, 8) > 4 {
		pen = pen.Scale(-1, 1)
	}
	if lit > 0 {
		pen.Turn(16).Draw(wideAir.Part("moon-" + strconv.Itoa(lit)))
	}
}

func (w Wide) paintOvercast(pen vector.Pen) {
	sky := w.sky()
	for i, c := range [...]struct{ x, y, zoom float64 }{
		{300, 78, 1.5}, {400, 44, 1.9}, {540, 72, 1.7}, {650, 38, 1.7}, {800, 80, 1.6}, {900, 42, 2}, {1030, 66, 1.5},
	} {
		body := vector.Mix(sky[0], sky[1], 0.6)
		if i%2 == 1 {
			body = vector.Mix(sky[0], 0x20284A, 0.14)
		}
		pen.Dye(cloudDyes(body, vector.Mix(body, 0x20284A, 0.1))).Move(c.x, c.y).Zoom(c.zoom).Draw(air.Part("cloud"))
	}
}

func (w Wide) paintLights(pen vector.Pen) {
	if w.Light == night {
		glow(pen.Move(WideWidth/2, 272).Scale(1, 0.25), 230, 0xA8E0E8, 0.12+0.03*float64(w.moonlit()))
		glow(pen.Move(130, 256).Scale(1, 0.35), 130, lamplight, 0.3)
	}
	if w.Light != day && !w.Wet {
		pen.Fade(0.25 + 0.08*float64(w.moonlit())).Draw(wideAir.Part("glimmer"))
	}
	if w.lampLit() {
		glow(pen.Move(wideLanternX, wideLanternY), 56, lamplight, 0.5)
		glow(pen.Move(66, 211), 30, lamplight, 0.45)
		pen.Draw(wideAir.Part("window"))
	}
}
