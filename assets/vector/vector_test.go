package vector

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
)

var samples = Load([]byte(`<svg>
<defs><linearGradient id="dusk" x2="0" y2="1"><stop offset="0" stop-color="#000000"/><stop offset="1" stop-color="#FF0000"/></linearGradient>
<radialGradient id="glow"><stop offset="0" stop-color="#FFFFFF"/><stop offset="1" stop-color="#FFFFFF" stop-opacity="0"/></radialGradient></defs>
<g transform="translate(500 500)" fill="#FF0000"><rect id="block" x="-5" y="-10" width="10" height="10"/></g>
<use id="copy" href="#block" x="20" fill="#00FF00"/>
<path id="whisker" d="M0,0H20" fill="none" stroke="#0000FF" stroke-width="2"/>
<rect id="sky" width="10" height="200" fill="url(#dusk)"/>
<circle id="lamp" r="50" fill="url(#glow)"/>
</svg>`))

type sketch func(Pen)

func (s sketch) Paint(p Pen) { s(p) }

var red = color.RGBA{R: 255, A: 255}

func TestAPartIsDrawnAboutItsPivotAndCropped(t *testing.T) {
	img := Render(samples.Part("block"), 2)
	if want := image.Rect(-10, -20, 10, 0); img.Rect != want || img.RGBAAt(0, -1) != red {
		t.Errorf("got %v in %v, want red in %v", img.RGBAAt(0, -1), img.Rect, want)
	}
}

func TestAUsedShapeTakesThePlaceAndStyleOfItsUse(t *testing.T) {
	if got := Render(samples.Part("copy"), 1).RGBAAt(20, -5); got != (color.RGBA{G: 255, A: 255}) {
		t.Errorf("got %v, want green", got)
	}
}

func TestACircleOfTwoArcsIsWholeAtAnyRadius(t *testing.T) {
	for tenths := 10; tenths < 200; tenths++ {
		r := float64(tenths) / 10
		disc := Load(fmt.Appendf(nil, `<svg><path id="disc" fill="#FF0000" d="M-%v,0a%[1]v,%[1]v 0 0 0 %v,0A%[1]v %[1]v 0 0 0 -%[1]v,0Z"/></svg>`, r, 2*r))
		if img := Render(disc.Part("disc"), 4); img.RGBAAt(0, int(2*r)) != red || img.RGBAAt(0, -int(2*r)) != red {
			t.Errorf("half of the circle of radius %v is missing", r)
		}
	}
}

func TestStrokesScaleWithThePicture(t *testing.T) {
	if got := Render(samples.Part("whisker"), 5).Rect.Dy(); got < 10 || got > 12 {
		t.Errorf("a stroke of 2 at scale 5 is %d pixels wide", got)
	}
}

func TestGradientsRunAcrossTheShape(t *testing.T) {
	sky := Render(samples.Part("sky"), 1)
	if top, middle, bottom := sky.RGBAAt(5, 0).R, sky.RGBAAt(5, 100).R, sky.RGBAAt(5, 199).R; top > 2 || middle < 126 || middle > 130 || bottom < 253 {
		t.Errorf("sky runs %d, %d, %d", top, middle, bottom)
	}
	lamp := Render(samples.Part("lamp"), 1)
	if centre, half := lamp.RGBAAt(0, 0).A, lamp.RGBAAt(0, 25).A; centre < 248 || half < 120 || half > 130 {
		t.Errorf("glow runs %d, %d", centre, half)
	}
}

func TestThePenChangesWhatIsDrawn(t *testing.T) {
	block := samples.Part("block")
	for name, c := range map[string]struct {
		draw sketch
		want color.RGBA
	}{
		"a dye replaces a colour":  {func(p Pen) { p.Dye(Dyes{0xFF0000: 0x0000FF}).Draw(block) }, color.RGBA{B: 255, A: 255}},
		"a tint follows the dye":   {func(p Pen) { p.Dye(Dyes{0xFF0000: 0x0000FF}).Tint(0, 0.5).Draw(block) }, color.RGBA{B: 128, A: 255}},
		"a fade is premultiplied":  {func(p Pen) { p.Fade(0.5).Draw(block) }, color.RGBA{R: 128, A: 128}},
		"an eraser cuts a hole":    {func(p Pen) { p.Draw(block); p.Erase().Draw(block) }, color.RGBA{}},
		"a clip keeps ink out":     {func(p Pen) { p.Clip(-5, -10, 4, 10).Draw(block) }, color.RGBA{}},
		"a turn is about the move": {func(p Pen) { p.Move(0, -10).Turn(180).Draw(block) }, red},
	} {
		if got := Render(c.draw, 1).RGBAAt(2, -5); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestABadSheetNamesItsFault(t *testing.T) {
	for svg, want := range map[string]string{
		`<svg><text id="a"/></svg>`:                  "unsupported element",
		`<svg><use id="a" href="#b"/></svg>`:         "unknown reference",
		`<svg><g id="a"/><g id="a"/></svg>`:          "repeated id",
		`<svg><rect id="a" fill="teal"/></svg>`:      "bad colour",
		`<svg><g id="a" transform="spin(3)"/></svg>`: "bad transform",
	} {
		if _, err := parse([]byte(svg)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", svg, err, want)
		}
	}
}
