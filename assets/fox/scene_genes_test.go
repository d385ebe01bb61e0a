package fox

import (
	"bytes"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

func TestAGagWithTheTailShowsTheFoxsOwn(t *testing.T) {
	// In each of these frames the scene has put the fox's tail away and draws one itself.
	for _, d := range []cast.Drawing{
		{Kind: cast.Wish, ID: "tail_knot", Pose: "scene", Frame: 24},
		{Kind: cast.Wish, ID: "barber", Pose: "scene", Frame: 80},
		{Kind: cast.Wish, ID: "submarine", Pose: "scene", Frame: 60},
		{Kind: cast.Story, ID: "deer", Pose: "chapter2", Frame: 170},
		{Kind: cast.Story, ID: "rabbit", Pose: "chapter2", Frame: 10},
	} {
		with := func(tail string) []byte {
			return vector.Render(Scene{Look: Look{Stage: "grown", Genes: Genes{Tail: tail}}, Drawing: d}, 0.25).Pix
		}
		plain, curl, bob := with(""), with("curl"), with("bob")
		if bytes.Equal(plain, curl) || bytes.Equal(plain, bob) || bytes.Equal(curl, bob) {
			t.Errorf("%s shows the same tail for different genes", d.ID)
		}
	}
}
