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
