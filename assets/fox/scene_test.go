package fox

import (
	"image"
	"math"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

func thingScene(stage, id, pose string, frame int) Scene {
	return Scene{Look: Look{Stage: stage}, Drawing: cast.Drawing{Kind: cast.Thing, ID: id, Pose: pose}.At(frame)}
}

func TestEveryStagesPawReachesThePointThatASceneGives(t *testing.T) {
	for _, stage := range []string{"kit", "young", "grown", "elder"} {
		probe := vector.Probe()
		if at := locate(probe, thingScene(stage, "drum", "used", 0).set(probe).fox.place(probe, "left")); at.distance(point{-40, -66}) > 0.01 {
			t.Errorf("the %s's paw is at %v", stage, at)
		}
	}
}

func TestTheBodyFollowsAFarPawButNotANearOne(t *testing.T) {
	height := Look{Stage: "kit"}.figure().Body.y
	near, far := thingScene("kit", "star_stone", "used", 0).set(vector.Probe()).fox, thingScene("kit", "star_stone", "used", 24).set(vector.Probe()).fox
	if near.st.lean != 0 || near.g.Body.y != height {
		t.Errorf("for a near paw it leans %v and is %v tall", near.st.lean, near.g.Body.y)
	}
	if far.st.lean >= 0 || far.g.Body.y <= height {
		t.Errorf("for a far paw it leans %v and is %v tall", far.st.lean, far.g.Body.y)
	}
}

func TestAnArmIsMeasuredToWhereverItsPawIsSent(t *testing.T) {
	for paw, tooLong := range map[string]bool{"up": false, "-70,-50": false, "-130,-50": true, "crown(0,-40)": true} {
		puppet, err := vector.NewPuppet([]byte(`<svg><g id="scene"><g data-slot="fox" data-left="` + paw + `"/></g></svg>`))
		if err != nil {
			t.Fatal(err)
		}
		st := thingScene("kit", "drum", "used", 0).set(vector.Probe())
		st.pose, st.fox = puppet.Pose("scene", vector.Clock{Frames: 1}), nil
		if length := st.longestArm(); length > longestReach != tooLong {
			t.Errorf("the arm to %s is %.1f long", paw, length)
		}
	}
}

func TestASceneTellsWhereItsFoxSitsAndHowLarge(t *testing.T) {
	scene := thingScene("elder", "drum", "used", 0)
	if x, y, zoom := scene.Seat(); x != 0 || y != -38 || math.Abs(zoom-scene.SceneZoom()) > 1e-9 {
		t.Errorf("seated at %v, %v with zoom %v", x, y, zoom)
	}
}

func TestASceneSoundsOnlyInTheFramesThatItNames(t *testing.T) {
	if at, after := thingScene("", "box", "joined", 16).Sound(), thingScene("", "box", "joined", 17).Sound(); at != "touch/boo" || after != "" {
		t.Errorf("played %q and then %q", at, after)
	}
}

func BenchmarkSceneFrame(b *testing.B) {
	img, frame := new(image.RGBA), 0
	for b.Loop() {
		frame++
		vector.RenderInto(img, thingScene("elder", "drum", "used", frame), 2)
	}
}

// unlike is the share of two pictures' painted pixels in which they clearly differ.
func unlike(a, b vector.Picture) float64 {
	first, second := vector.Render(a, 0.4), vector.Render(b, 0.4)
	var painted, differing float64
	box := first.Rect.Union(second.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p, q := first.RGBAAt(x, y), second.RGBAAt(x, y)
			if p.A > 0 || q.A > 0 {
				painted++
			}
			if math.Abs(float64(p.G)-float64(q.G)) > 60 || math.Abs(float64(p.A)-float64(q.A)) > 100 {
				differing++
			}
		}
	}
	return differing / painted
}

func TestEveryThingHasALoopWithTheFoxAndAGagThatLeavesFromItAndReturns(t *testing.T) {
	for _, id := range cast.Thing.IDs() {
		used, joined := thingScene("kit", id, "used", 0), thingScene("kit", id, "joined", 0)
		loop, gag := used.Drawing.Frames(), joined.Drawing.Frames()
		if !used.HasFox() || used.Drawing.Once() || loop < 24 || loop > 48 || !joined.HasFox() || !joined.Drawing.Once() || gag < 12 || gag > 30 {
			t.Errorf("%s lacks a fox, or has a loop of %d frames and a gag of %d", id, loop, gag)
		}
		start, middle, end := unlike(used, joined), unlike(used, thingScene("kit", id, "joined", gag/2)), unlike(used, thingScene("kit", id, "joined", 1000))
		if start > 0.1 || end > 0.1 || middle < 0.15 {
			t.Errorf("%s: the gag differs from the loop by %.2f at first, %.2f midway and %.2f at last", id, start, middle, end)
		}
	}
}
