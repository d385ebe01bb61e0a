package fox

import (
	"image"
	"testing"

	"foxling/assets/vector"
)

// habits returns each habit, and growing up in either weather, at every stage.
func habits() (poses []Pose) {
	was := Look{Stage: "kit"}
	for _, look := range []Look{was, {Stage: "young"}, {Stage: "grown", Coat: "arctic"}, {Stage: "elder", Coat: "moss"}} {
		poses = append(poses, Pose{Look: look, Act: Chase}, Pose{Look: look, Act: Nap}, Pose{Look: look, Act: Play, Toy: "float"})
		if look != was {
			poses = append(poses, Pose{Look: look, Act: Grow, Was: was}, Pose{Look: look, Act: Grow, Was: was, Rain: true})
		}
		was = look
	}
	return poses
}

func TestHabitsAndGrowingStartAndEndInIdlesFirstFrame(t *testing.T) {
	for _, pose := range habits() {
		idle := Pose{Look: pose.Look, Act: Idle, Rain: pose.Rain}
		before, last := idle, pose
		if pose.Act == Grow {
			before.Look = pose.Was
		}
		last.Frame = pose.Act.Frames() - 1
		for _, pair := range [][2]Pose{{pose, before}, {last, idle}} {
			if got := overlap(vector.Render(pair[0], draft), vector.Render(pair[1], draft)); got < 0.995 {
				t.Errorf("%+v shares %.3f of Idle's outline", pair[0], got)
			}
		}
	}
}

func TestHabitsAndGrowingStayBetweenTheStatusBarAndTheIcons(t *testing.T) {
	free := image.Rect(-44, -63, 50, 3)
	var img image.RGBA
	for _, pose := range habits() {
		for pose.Frame = range pose.Act.Frames() {
			if pose.Plain() != pose {
				continue
			}
			vector.RenderInto(&img, pose, draft)
			if box := inked(&img); !box.In(free) {
				t.Errorf("%+v covers %v, want it within %v", pose, box, free)
			}
		}
	}
}

func TestPlainPosesAreFewerAndLookTheSame(t *testing.T) {
	naps := map[Pose]bool{}
	for frame := range Nap.Frames() {
		naps[Pose{Act: Nap, Frame: frame}.Plain()] = true
	}
	if len(naps) != napFrames-napBreath {
		t.Errorf("a nap has %d pictures", len(naps))
	}
	for act := Chase; act <= Grow; act++ {
		for _, frame := range []int{5, napDeep + napBreath, napStirs - 1} {
			pose := Pose{Act: act, Frame: frame, Rain: true, Toy: "tin", Was: Look{Stage: "kit"}}
			plain := pose.Plain()
			if differ(pose, plain) || (plain.Toy != "") != (act == Play) || (plain.Was != Look{}) != (act == Grow) {
				t.Errorf("%+v becomes %+v", pose, plain)
			}
		}
	}
}
