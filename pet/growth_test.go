package pet

import "testing"

func TestAFoxKeepsItsStageUnderASlowerTuning(t *testing.T) {
	quick := DefaultTuning()
	for _, life := range []*Life{&quick.Life, &quick.Companion.Life} {
		life.YoungAfter, life.GrownAfter, life.ElderAfter = 1, 2, 3
	}
	for _, pace := range []Pace{Classic, Companion} {
		f := egg(pace, quick, 1)
		for _, want := range []Stage{Young, Grown, Elder} {
			playUntil(t, f, Asleep)
			playUntil(t, f, Idle)
			again, err := restore(f.now, DefaultTuning())
			check(t, err)
			if got := again.stage(); got != want || f.stage() != want {
				t.Errorf("a %s fox that was saved as %s opens as %s, and should be %s", pace, f.stage(), got, want)
			}
		}
	}
}
