package vector

import (
	"math"
	"testing"
)

func posed(t *testing.T, inside string, c Clock) *Node {
	t.Helper()
	p, err := NewPuppet([]byte(`<svg>` + inside + `</svg>`))
	if err != nil {
		t.Fatal(err)
	}
	return p.Pose("a", c)
}

func TestAValueFollowsItsListKeysOrWiggle(t *testing.T) {
	for rule, c := range map[string]struct {
		track string
		clock Clock
		want  float64
	}{
		"a list is spread over the loop":    {"0 10 30 0", Clock{10, 20, false}, 30},
		"the first key holds until it":      {"5:7 10:9", Clock{2, 20, false}, 7},
		"a range holds":                     {"0:0 4-12:8 16:0", Clock{9, 20, true}, 8},
		"a slash is an even speed":          {"0:0 8/8", Clock{2, 20, true}, 2},
		"a caret slows":                     {"0:0 8^8", Clock{4, 20, true}, 6},
		"an exclamation mark speeds up":     {"0:0 8!8", Clock{4, 20, true}, 2},
		"an equals sign waits":              {"0:0 8=8", Clock{7, 20, true}, 0},
		"a loop eases back to its start":    {"0:0 10:8", Clock{15, 20, false}, 4},
		"what plays once holds its end":     {"0:0 10:8", Clock{15, 20, true}, 8},
		"a wiggle turns at half its period": {"0:0 2-18:-5~5@6", Clock{9, 20, true}, 5},
	} {
		if got := posed(t, `<g id="a" data-x="`+c.track+`"/>`, c.clock).Number("x", 99); math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%s: got %v", rule, got)
		}
	}
}

func TestAWordHoldsFromItsKey(t *testing.T) {
	for frame, want := range map[float64]string{3: "", 4: "happy", 9: "happy", 12: "full", 14: "smile"} {
		if got := posed(t, `<g id="a" data-face="4:happy 10:full~smile@4"/>`, Clock{frame, 20, true}).Word("face"); got != want {
			t.Errorf("frame %v has %q", frame, got)
		}
	}
}

func TestAPuppetWithAFaultIsRefused(t *testing.T) {
	for _, bad := range []string{
		`<g id="a" data-x="0:0 5"/>`, `<g id="a" data-x="8:0 4:1"/>`, `<g id="a" data-x="1~2"/>`, `<g id="a" data-x="0:far"/>`,
		`<g id="a" data-during="9-3"/>`, `<g id="a" data-clip="1 2"/>`, `<g id="a"><use href="#a"/></g>`,
	} {
		if _, err := NewPuppet([]byte(`<svg>` + bad + `</svg>`)); err == nil {
			t.Errorf("%s was taken", bad)
		}
	}
}

type nodePicture struct{ *Node }

func (n nodePicture) Paint(pen Pen) { n.Node.Paint(pen, Director{}) }

func TestWhatIsBelowALineIsHiddenAtAnyAngle(t *testing.T) {
	for transform, shown := range map[string][2]int{"": {0, -5}, "scale(-1 1)": {0, -5}, "rotate(90)": {5, 0}, "scale(1 -1)": {0, 5}} {
		img := Render(nodePicture{posed(t, `<g id="a" transform="`+transform+`"><circle r="10" data-above="0"/></g>`, Clock{Frames: 1})}, 1)
		if img.RGBAAt(shown[0], shown[1]).A != 255 || img.RGBAAt(-shown[0], -shown[1]).A != 0 {
			t.Errorf("under %q the wrong half shows", transform)
		}
	}
}

func TestACheckNamesAnUnknownAttributeABadValueAndALateKey(t *testing.T) {
	known := map[string]func(string) bool{"lean": IsNumber}
	for attribute, fine := range map[string]bool{`data-lean="0:1 20:2"`: true, `data-leen="1"`: false, `data-lean="far"`: false, `data-x="0:0 21:1"`: false} {
		if err := posed(t, `<g id="a" `+attribute+`/>`, Clock{Frames: 20}).Check(known); (err == nil) != fine {
			t.Errorf("%s: %v", attribute, err)
		}
	}
}
