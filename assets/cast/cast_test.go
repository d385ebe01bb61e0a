package cast

import (
	"bytes"
	"testing"

	"foxling/assets/vector"
)

// poses are those that each kind must have, and whether they must move.
var poses = map[Kind][]struct {
	name  string
	moves bool
}{
	Visitor: {{"idle", true}, {"greet", true}, {"use", true}, {"trace", false}, {"memento", false}},
	Thing:   {{"idle", false}},
	Place:   {{"idle", false}},
	Prop:    {{"idle", false}},
}

func TestEveryDrawingHasItsPosesAndThoseThatShouldMoveDo(t *testing.T) {
	for kind := range poses {
		for _, id := range kind.IDs() {
			if _, err := (Drawing{Kind: kind, ID: id}).load(); err != nil {
				t.Errorf("%s: %v", id, err)
			}
			for _, pose := range poses[kind] {
				d := Drawing{Kind: kind, ID: id, Pose: pose.name}
				first, later := vector.Render(d, 0.25), vector.Render(d.At(d.Frames()/3), 0.25)
				if first.Rect.Empty() || pose.moves && bytes.Equal(first.Pix, later.Pix) {
					t.Errorf("%+v is missing or holds still", d)
				}
			}
		}
	}
}

func TestADrawingThatThisBuildLacksPaintsNothing(t *testing.T) {
	if d := (Drawing{Kind: Visitor, ID: "../dragon", Pose: "idle"}); d.Exists() || !vector.Render(d.At(3), 1).Rect.Empty() {
		t.Error("something was drawn")
	}
}

func TestAFileThatIsForgottenIsReadAgainWhenItIsShown(t *testing.T) {
	acorn := Prop.Idle("acorn")
	before := acorn.puppet()
	if Forget(); len(read.files) > 0 || !acorn.Exists() || acorn.puppet() == before {
		t.Error("it was kept, or is lost")
	}
}
