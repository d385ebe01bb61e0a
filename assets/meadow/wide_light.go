package meadow

import (
	"regexp"
	"slices"
	"strconv"
	"sync"

	"foxling/assets/vector"
)

var seasonColumn = map[string]int{spring: 1, summer: 2, autumn: 3, winter: 4}

// A sky is the colours of its zenith, its middle and its horizon.
type sky [3]uint32

// sheetSky is the sky as the sheet has it.
var sheetSky = sky{0x6FC3CF, 0xB4E2D8, 0xFFF1C9}

// An hour is the light of a time of day.
type hour struct {
	Dry, Wet                   sky
	White, Black, Cloud, Shade uint32
	Amount                     float64
}

func (w Wide) sky() sky {
	h := colours().Hours[w.Light]
	switch {
	case w.Wet && w.Season == winter:
		for i, c := range h.Wet {
			h.Wet[i] = vector.Mix(c, w.lit(0xE4E8FA), 0.3)
		}
		return h.Wet
	case w.Wet:
		return h.Wet
	case w.Light == day:
		return colours().Skies[w.Season]
	}
	return h.Dry
}

// lit is a daylight colour as it looks in this light and weather.
func (w Wide) lit(rgb uint32) uint32 {
	switch {
	case w.Wet && w.Season == winter:
		rgb = between(0x080C18, 0xE6EAF4, rgb)
	case w.Wet:
		rgb = between(0x040A16, 0xC0D6E0, vector.Mix(rgb, 0x8CA0A8, 0.06))
	}
	h := colours().Hours[w.Light]
	return between(h.Black, h.White, rgb)
}

// Shade is the tint for whatever stands in the meadow.
func (w Wide) Shade() (rgb uint32, amount float64) {
	h := colours().Hours[w.known().Light]
	if w.Wet {
		return vector.Mix(h.Shade, 0x34466C, 0.5), 0.12 + 0.8*h.Amount
	}
	return h.Shade, h.Amount
}

func (w Wide) dyes() vector.Dyes {
	dyes := vector.Dyes{}
	for _, drawn := range landColours() {
		dyes[drawn] = w.lit(drawn)
	}
	for _, row := range colours().Seasons {
		dyes[row[0]] = w.lit(row[seasonColumn[w.Season]])
	}
	sky := w.sky()
	for i, drawn := range sheetSky {
		dyes[drawn] = sky[i]
	}
	if w.Light != day {
		// Distance and water take on the colour of the sky.
		for drawn, share := range map[uint32]float64{0xC0DED3: 0.55, 0xA3CFCB: 0.35, 0x8FC1C4: 0.3, 0x8CC4A4: 0.2, 0x72B09A: 0.15} {
			dyes[drawn] = vector.Mix(dyes[drawn], vector.Mix(sky[0], sky[1], 0.7), share)
		}
		dyes[farWater] = vector.Mix(dyes[farWater], vector.Mix(sky[1], sky[2], 0.7), 0.75)
		dyes[nearWater] = vector.Mix(dyes[nearWater], sky[0], 0.5)
	}
	if w.lampLit() {
		dyes[lampGlass], dyes[wick] = 0xFFDC86, 0xFFEDB8
	}
	return dyes
}

const farWater, nearWater, lampGlass, wick = 0xBDE8DE, 0x5FB4C4, 0xFFE9B4, 0xFFC247

func cloudDyes(body, shade uint32) vector.Dyes { return vector.Dyes{0xFFFBEE: body, 0xDCEEE4: shade} }

// between goes from one colour to another, each channel as far as that channel of by is towards full.
func between(from, to, by uint32) (rgb uint32) {
	for shift := 0; shift < 24; shift += 8 {
		a, b, t := from>>shift&0xFF, to>>shift&0xFF, by>>shift&0xFF
		rgb |= (a*(0xFF-t) + b*t) / 0xFF << shift
	}
	return rgb
}

// landColours is every colour that the light falls on.
var landColours = sync.OnceValue(func() (all []uint32) {
	for _, name := range [...]string{"wide_land.svg", "wide_seasons.svg"} {
		svg, _ := files.ReadFile(name) // it is embedded
		for _, hex := range regexp.MustCompile(`#[0-9A-F]{6}`).FindAll(svg, -1) {
			rgb, _ := strconv.ParseUint(string(hex[1:]), 16, 32) // the pattern admits only what parses
			all = append(all, uint32(rgb))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
})
